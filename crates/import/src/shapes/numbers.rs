//! Literals of bare numbers: a list, a list of lists, or what `topk` returns.

use crate::values::{Entries, Entry, Matrix, Values};
use crate::{job::Job, limits, problem::unknown_shape, tree::Node};
use nucleus_data::{Imported, Message, Number, Unread, ValueKind};

/// Whether two lists are what `topk` returns: falling values with decimals, then whole numbers.
pub fn are_ids_for(values: &Node, ids: &Node) -> bool {
    match (values.items(), ids.items()) {
        ([values, ..], [ids, ..]) if values.is_list() => are_ids_for(values, ids),
        (values, ids) => {
            values.len() == ids.len()
                && values.iter().any(|value| value.whole().is_none())
                && values.is_sorted_by(|a, b| a.number() >= b.number())
                && ids.iter().all(|id| id.whole().is_some())
        }
    }
}

/// The rows of a list of numbers, or of a list of such lists. Outer lists of one mean nothing.
fn rows_in<'n, 'a>(items: &'n [Node<'a>]) -> Vec<&'n [Node<'a>]> {
    match items {
        [only] if only.is_list() => rows_in(only.items()),
        [first, ..] if first.is_list() => items.iter().map(|row| unwrapped(row).items()).collect(),
        _ => vec![items],
    }
}

fn unwrapped<'n, 'a>(row: &'n Node<'a>) -> &'n Node<'a> {
    match row.items() {
        [only] if only.is_list() => unwrapped(only),
        _ => row,
    }
}

pub fn read_numbers(
    file: &str,
    items: &[Node],
    ids: Option<&[Node]>,
    kind: Option<ValueKind>,
    job: &mut Job,
) -> Result<Imported, Unread> {
    let rows = rows_in(items);
    let (width, cells) = (rows[0].len(), || rows.iter().copied().flatten());
    let ids = ids.map(|ids| rows_in(ids).into_iter().flatten().map(Node::whole).collect());
    let ids: Vec<u32> = ids.unwrap_or(Some(Vec::new())).ok_or_else(unknown_shape)?;
    let is_even =
        rows.iter().all(|row| row.len() == width) && [0, rows.len() * width].contains(&ids.len());
    if !is_even || cells().any(Node::nests) {
        return Err(unknown_shape().into());
    }
    let format = Message::new("import.format.list");
    if rows.len() == 1 || width <= 1 {
        let mut entries = Entries::new(file, kind, format);
        entries.has_decimal_points = true;
        entries.signs.is_top_k = !ids.is_empty();
        for (index, node) in cells().enumerate() {
            let (value, id, offset) =
                (node.written(), ids.get(index).copied(), node.offset_in(file));
            entries.push(Entry { value, id, offset, ..Entry::default() }, job)?;
        }
        return entries.finish(job.answers);
    }
    limits::check_positions(rows.len())?;
    let row = |index: usize| -> Values {
        let number = |node: &Node| {
            Number::parse(node.written()).map_or((f64::NAN, 0), |n| (n.value, n.decimals))
        };
        rows[index].iter().map(number).collect()
    };
    let shape = format!("[{}, {width}]", rows.len());
    let notes = vec![Message::new("import.format.array").with("shape", shape)];
    Matrix { rows: rows.len(), row: &row, ids, sampled: Vec::new(), kind, notes }.read(job)
}
