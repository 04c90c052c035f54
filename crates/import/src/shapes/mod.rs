//! Finds what a literal holds by its shape, and hands it to the reader for that.

mod labelled;
mod numbers;

use crate::{job::Job, problem::unknown_shape, response, settings, table::Heading, tree::Node};
use labelled::{is_record, read_columns, read_map, read_pairs, read_records};
use nucleus_data::{Imported, Message, Unread, ValueKind};
use numbers::{are_ids_for, read_numbers};

/// The name that PyTorch gives the ids beside `topk`'s values.
const IDS: [&str; 3] = ["indices", "ids", "token_ids"];

pub fn read(file: &str, documents: &[Node], job: &mut Job) -> Result<Imported, Unread> {
    let [only] = documents else { return read_items(file, documents, None, job) };
    read_value(file, only, None, job)
}

/// `kind` is what the name that the value stands under says about it.
fn read_value(
    file: &str,
    node: &Node,
    kind: Option<ValueKind>,
    job: &mut Job,
) -> Result<Imported, Unread> {
    let (alone, members) = (std::slice::from_ref(node), node.members());
    if !response::has_result(node) {
        settings::in_object(node)?;
    }
    match members {
        _ if node.is_list() => read_items(file, node.items(), kind, job),
        _ if response::is_response(node) || response::is_position(node) || is_record(node) => {
            read_items(file, alone, kind, job)
        }
        [(name, inner)] if inner.nests() => {
            read_value(file, inner, Heading::of(name.written()).kind(), job)
        }
        [(name, values), _] | [_, (name, values)]
            if node.first_of(&IDS).is_list()
                && values.is_list()
                && !IDS.iter().any(|ids| name.is_name(ids)) =>
        {
            let kind = Heading::of(name.written()).kind();
            read_numbers(file, values.items(), Some(node.first_of(&IDS).items()), kind, job)
        }
        [_, ..] if members.iter().all(|(_, column)| column.is_list()) => {
            read_columns(file, members, job)
        }
        _ if node.is_map() && !members.iter().any(|(_, value)| value.nests()) => {
            read_map(file, members, kind, job)
        }
        _ => Err(unknown_shape().into()),
    }
}

/// A list's items, or several documents in a row.
fn read_items(
    file: &str,
    items: &[Node],
    kind: Option<ValueKind>,
    job: &mut Job,
) -> Result<Imported, Unread> {
    let Some(first) = items.iter().find(|item| !item.is_null()) else {
        return Err(Message::new("import.no_values").into());
    };
    let is_pair =
        |row: &Node| row.items().iter().any(Node::is_text) && !row.items().iter().any(Node::nests);
    if items.iter().take_while(|item| item.is_map()).any(response::is_response) {
        Ok(response::read(items, job)?)
    } else if response::is_position(first) || (!is_record(first) && response::is_top_list(first)) {
        Ok(response::read_positions(items)?)
    } else if first.is_map() {
        read_records(file, first, items, job)
    } else if is_pair(first) {
        read_pairs(file, items, job)
    } else if let [values, ids] = items
        && are_ids_for(values, ids)
    {
        read_numbers(file, values.items(), Some(ids.items()), kind, job)
    } else if first.is_text() && first.number().is_none() {
        Err(unknown_shape().into())
    } else {
        read_numbers(file, items, None, kind, job)
    }
}
