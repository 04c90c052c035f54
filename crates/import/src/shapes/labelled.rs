//! Literals that give tokens a number each: records, pairs, columns and maps.

use crate::table::{self, Heading, Row};
use crate::values::{Entries, Entry};
use crate::{job::Job, problem::unknown_shape, tree::Node};
use nucleus_data::{Imported, Message, Unread, ValueKind};

/// One token and its number, as named fields.
pub fn is_record(node: &Node) -> bool {
    let headed =
        || node.members().iter().take(32).map(|(name, value)| (Heading::of(name.written()), value));
    let names_token = headed().any(|(heading, value)| match heading {
        Heading::Token => value.is_text(),
        Heading::Id => value.whole().is_some() && node.get("logprob").is_present(),
        _ => false,
    });
    names_token
        && (headed().any(|(heading, _)| heading.kind().is_some()) || node.get("score").is_present())
}

fn row<'n>(file: &str, place: &Node, cells: impl IntoIterator<Item = &'n Node<'n>>) -> Row {
    let cell = |node: &Node| match node.is_null() || node.nests() {
        true => String::new(),
        false => String::from_utf8_lossy(&node.label()).into(),
    };
    let bytes = place.get("bytes").bytes().filter(|bytes| !bytes.is_empty()).map(Vec::from);
    Row { cells: cells.into_iter().map(cell).collect(), offset: place.offset_in(file), bytes }
}

pub fn read_pairs(file: &str, pairs: &[Node], job: &mut Job) -> Result<Imported, Unread> {
    let rows = pairs.iter().map(|pair| row(file, pair, pair.items()));
    table::read_literal(file, rows, job)
}

/// Objects with the same fields are a table under the `first` one's names.
pub fn read_records(
    file: &str,
    first: &Node,
    records: &[Node],
    job: &mut Job,
) -> Result<Imported, Unread> {
    let names: Vec<&Node> =
        first.members().iter().map(|(name, _)| name).take(table::MOST_COLUMNS).collect();
    let header = || row(file, first, names.iter().copied());
    let record =
        |record| row(file, record, names.iter().map(|name| Node::get(record, name.written())));
    table::read_literal(file, [header()].into_iter().chain(records.iter().map(record)), job)
}

/// So are named lists of the same length.
pub fn read_columns(
    file: &str,
    columns: &[(Node, Node)],
    job: &mut Job,
) -> Result<Imported, Unread> {
    let length = columns[0].1.items().len();
    if columns.iter().any(|(_, column)| column.items().len() != length || column.item(0).nests()) {
        return Err(unknown_shape().into());
    }
    let header = || row(file, &columns[0].0, columns.iter().map(|(name, _)| name));
    let line = |index| {
        row(file, columns[0].1.item(index), columns.iter().map(|(_, column)| column.item(index)))
    };
    table::read_literal(file, [header()].into_iter().chain((0..length).map(line)), job)
}

pub fn read_map(
    file: &str,
    members: &[(Node, Node)],
    kind: Option<ValueKind>,
    job: &mut Job,
) -> Result<Imported, Unread> {
    let mut entries = Entries::new(file, kind, Message::new("import.format.object"));
    entries.has_decimal_points = !members.iter().any(|(_, value)| value.is_text());
    entries.signs.is_map = true;
    // Python's bare keys are ids. JavaScript's are bare whenever they can be.
    let by_id = members.iter().all(|(key, _)| key.whole().is_some());
    for (key, value) in members {
        let (token, id) =
            if by_id { (Default::default(), key.whole()) } else { (key.label(), None) };
        let offset = value.offset_in(file);
        entries.push(
            Entry { token: &token, id, value: value.written(), offset, ..Entry::default() },
            job,
        )?;
    }
    entries.finish(job.answers)
}
