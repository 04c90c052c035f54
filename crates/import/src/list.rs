//! Numbers typed on one line, or in brackets with decimal commas. A program's lists are literals.

use crate::job::Job;
use crate::problem;
use crate::values::{Entries, Entry};
use nucleus_data::{Imported, Message, Unread, is_number};

fn in_brackets(text: &str) -> Option<&str> {
    text.trim().strip_prefix('[')?.strip_suffix(']')
}

fn has_decimal_commas(body: &str) -> bool {
    body.contains(", ") && body.split(", ").all(|item| item.matches(',').count() == 1)
}

fn items(body: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let body = body.trim();
    match [';', ','].into_iter().find(|&separator| body.contains(separator)) {
        _ if body.contains('\t') && !body.contains(",\t") => Box::new(body.split('\t')),
        Some(',') if has_decimal_commas(body) => Box::new(body.split(", ")),
        Some(separator) => Box::new(body.split_terminator(separator).map(str::trim)),
        None => Box::new(body.split_whitespace()),
    }
}

pub fn is_list(text: &str) -> bool {
    let body = match in_brackets(text) {
        Some(body) if body.contains(';') || has_decimal_commas(body) => body,
        None if !text.trim().contains(['\n', '\r']) => text,
        _ => return false,
    };
    items(body).take(2).filter(|item| is_number(item)).count() == 2
}

pub fn read(text: &str, job: &mut Job) -> Result<Imported, Unread> {
    let mut entries = Entries::new(text, None, Message::new("import.format.list"));
    entries.has_decimal_points = !text.contains([';', '\t']);
    for value in items(in_brackets(text).unwrap_or(text)) {
        entries.push(
            Entry { value, offset: problem::offset_in(text, value), ..Entry::default() },
            job,
        )?;
    }
    entries.finish(job.answers)
}
