//! A JSON object of token to value.

use crate::column::{Column, Source};
use crate::json::{self, Members};
use crate::{problem, progress::Progress};
use nucleus_data::{Imported, Message, ValueKind};
use serde::de::IgnoredAny;

/// `members` are those of the object that `text` starts with.
pub fn read(
    text: &str,
    members: &Members,
    kind: Option<ValueKind>,
    progress: &mut Progress,
) -> Result<Imported, Message> {
    if members.0.iter().any(|(_, value)| value.get().starts_with(['{', '['])) {
        return Err(Message::new("import.unknown_json"));
    }
    // A second object after the first would otherwise go unnoticed.
    serde_json::from_str::<IgnoredAny>(text).map_err(json::explain)?;

    let mut column = Column::new(text, None);
    if members.0.iter().all(|(_, value)| !value.get().starts_with('"')) {
        column.assume_decimal_point();
    }
    for (_, value) in &members.0 {
        let offset = problem::offset_in(text, value.get());
        column.push(value.get().trim_matches('"'), offset)?;
        progress.reached(offset, text.len());
    }
    let source = Source {
        notes: vec![Message::new("import.format.object")],
        labels: members.0.iter().map(|(token, _)| &token.0).collect(),
        ..Source::default()
    };
    column.finish(kind, source)
}
