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
        } else if after('{').is_some_and(|rest| !starts_a_row(rest)) {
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
