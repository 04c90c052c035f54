//! Tells the formats apart by content.

use crate::{json, list, problem, response};
use nucleus_data::Message;
use std::borrow::Cow;

pub enum Format<'a> {
    Npy(&'a [u8]),
    /// Starts with an object: values by token, a vocabulary, or a response.
    Json(Cow<'a, str>),
    /// A streamed response, as JSON.
    Events(Cow<'a, str>),
    List(Cow<'a, str>),
    Table(Cow<'a, str>),
}

impl<'a> Format<'a> {
    pub fn of(file: &'a [u8]) -> Result<Self, Message> {
        if file.starts_with(b"\x93NUMPY") {
            return Ok(Self::Npy(file));
        }
        if file.starts_with(b"PK\x03\x04") {
            return Err(Message::new("import.archive"));
        }
        let (text, _, damaged) = encoding_rs::UTF_8.decode(file);
        let text = unfenced(&text).map_or(text, Cow::Owned);
        let start = text.trim_start();
        let after = |opener: char| start.strip_prefix(opener).map(str::trim_start);
        let starts_a_row = |rest: &str| {
            rest.starts_with(|next: char| ",;-".contains(next) || next.is_ascii_digit())
        };

        if start.is_empty() {
            Err(Message::new("import.empty"))
        } else if response::is_event_stream(start) {
            // Servers cut characters in two in a response's text, which is not what we read.
            Ok(Self::Events(json::quote_non_finite(response::event_data(&text).into())))
        } else if after('[').is_some_and(|rest| rest.starts_with('{')) {
            Ok(Self::Events(json::quote_non_finite(text)))
        } else if damaged {
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            Err(Message::new("import.not_text").with("line", problem::line_at(&text, offset)))
        } else if after('{').is_some_and(|rest| !starts_a_row(rest)) || ends_in_object(start) {
            Ok(Self::Json(json::quote_non_finite(text)))
        } else if list::is_list(start) {
            Ok(Self::List(text))
        } else if after('[').is_some() && json::is_valid(start) {
            Err(Message::new("import.unknown_json"))
        } else {
            Ok(Self::Table(text))
        }
    }
}

/// The inside of a Markdown code block, on the same lines.
fn unfenced(text: &str) -> Option<String> {
    let opened = text.trim_start().strip_prefix("```")?;
    let inside = opened.trim_end().strip_suffix("```")?.trim_start_matches(char::is_alphanumeric);
    Some(text[..text.len() - text.trim_start().len()].to_owned() + inside)
}

/// JSON after something else, such as HTTP headers, is broken JSON rather than a table.
fn ends_in_object(text: &str) -> bool {
    let opens = |line: &str| line.trim_end() == "{" || line.starts_with("{\"");
    text.trim_end().ends_with('}') && text.lines().any(opens)
}
