//! A bare list of numbers, as Python, NumPy or PyTorch prints it.

use crate::column::{Column, Source};
use crate::{number::is_number, problem, progress::Progress};
use nucleus_data::{Imported, Message, ValueKind};

fn is_opener(character: char) -> bool {
    character == '[' || character.is_whitespace()
}

/// What follows the opening brackets, and how many there are. A call, an assignment or a label may
/// come first: `tensor([[`, `logits = [`, `Out[3]: [`.
fn after_brackets(text: &str) -> Option<(&str, usize)> {
    let text = text.trim_start();
    let text = text
        .strip_prefix("Out[")
        .and_then(|rest| rest.split_once("]:"))
        .map_or(text, |(_, rest)| rest);
    let (lead, list) = text.split_at(text.find('[')?);
    let lead = lead.trim();
    let body = list.trim_start_matches(is_opener);
    (lead.is_empty() || (lead.ends_with(['(', '=', ':']) && !lead.contains(['\n', '\r', '\t'])))
        .then(|| (body, list[..list.len() - body.len()].matches('[').count()))
}

fn items(body: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let body = body.trim();
    let tabbed = body.contains('\t') && !body.contains('\n');
    let decimal_commas =
        body.contains(", ") && body.split(", ").all(|item| item.matches(',').count() == 1);
    match [';', ','].into_iter().find(|&separator| body.contains(separator)) {
        _ if tabbed && !body.contains(",\t") => Box::new(body.split('\t')),
        Some(',') if decimal_commas => Box::new(body.split(", ")),
        Some(separator) => Box::new(body.split_terminator(separator).map(str::trim)),
        None => Box::new(body.split_whitespace()),
    }
}

/// NumPy prints the items of a Python list as `np.float32(0.5)`.
fn unwrap_scalar(item: &str) -> &str {
    let inside = item.strip_suffix(')').and_then(|call| call.split_once('('));
    inside.map_or(item, |(_, number)| number)
}

pub fn is_list(text: &str) -> bool {
    let is_item = |item| is_number(unwrap_scalar(item));
    match after_brackets(text) {
        // A table may start with a token such as [CLS].
        Some((body, _)) => {
            let ends = |character: char| ",;]".contains(character) || character.is_whitespace();
            body.is_empty() || body.starts_with([']', '.']) || body.split(ends).take(1).all(is_item)
        }
        None => {
            !text.trim().contains(['\n', '\r'])
                && items(text).take(2).filter(|item| is_item(item)).count() == 2
        }
    }
}

pub fn read(
    text: &str,
    kind: Option<ValueKind>,
    progress: &mut Progress,
) -> Result<Imported, Message> {
    // The dots of a shortened list always trip something up, and they are the real cause.
    read_items(text, kind, progress).map_err(|error| {
        let dots = ["...", "…"].iter().find_map(|dots| text.find(dots));
        dots.map_or(error, |offset| at("import.shortened", text, offset))
    })
}

fn at(key: &str, text: &str, offset: usize) -> Message {
    Message::new(key).with("line", problem::line_at(text, offset))
}

fn read_items(
    text: &str,
    kind: Option<ValueKind>,
    progress: &mut Progress,
) -> Result<Imported, Message> {
    let body = match after_brackets(text) {
        None => text,
        Some((rest, depth)) => {
            let cut_off = || at("import.list_cut_off", text, text.trim_end().len());
            let (body, tail) = rest.split_at(rest.find(']').ok_or_else(cut_off)?);
            // A call's other arguments, such as dtype, hold neither brackets nor values.
            let arguments = tail.contains(')') && !tail.contains('[');
            if !arguments && tail.contains(|character: char| character.is_ascii_digit()) {
                return Err(at("import.several_lists", text, problem::offset_in(text, tail)));
            }
            if tail.matches(']').count() < depth {
                return Err(cut_off());
            }
            body
        }
    };

    let mut column = Column::new(text, None);
    if !body.contains(';') && !body.contains('\t') {
        column.assume_decimal_point();
    }
    for item in items(body) {
        let offset = problem::offset_in(text, item);
        column.push(unwrap_scalar(item), offset)?;
        progress.reached(offset, text.len());
    }
    let notes = vec![Message::new("import.format.list")];
    column.finish(kind, Source { notes, ..Source::default() })
}
