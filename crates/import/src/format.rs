//! Tells the formats apart by content.

use crate::{json, list, problem, records, response};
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
        let text = unfenced(&text).or_else(|| without_http_headers(&text)).map_or(text, Cow::Owned);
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
        } else if is_python_object(start) {
            Err(Message::new("import.python_object"))
        } else if after('[').is_some_and(|rest| rest.starts_with('{')) {
            Self::of_objects(json::quote_non_finite(text))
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

    /// A JSON list of objects, by its first one.
    fn of_objects(text: Cow<'a, str>) -> Result<Self, Message> {
        Ok(match json::first_object(&text.trim_start()[1..]) {
            Ok(first) if response::is_position(&first) => {
                Self::Events(response::around_logprobs(&text).into())
            }
            Ok(first) if records::is_record(&first) => {
                Self::Table(records::as_table(&text)?.into())
            }
            _ => Self::Events(text),
        })
    }
}

/// The inside of a Markdown code block, on the same lines.
fn unfenced(text: &str) -> Option<String> {
    let opened = text.trim_start().strip_prefix("```")?;
    let inside = opened.trim_end().strip_suffix("```")?.trim_start_matches(char::is_alphanumeric);
    Some(text[..text.len() - text.trim_start().len()].to_owned() + inside)
}

/// The body of what `curl -i` prints, on the same lines.
fn without_http_headers(text: &str) -> Option<String> {
    let is_header = |line: &&str| !line.starts_with(['{', '[']) && !line.starts_with("data:");
    let headers =
        text.strip_prefix("HTTP/").map(|_| text.split_inclusive('\n').take_while(is_header))?;
    let (lines, length) =
        headers.fold((0, 0), |(lines, length), line| (lines + 1, length + line.len()));
    Some("\n".repeat(lines) + &text[length..])
}

/// A dict, a list of dicts or pairs, or an SDK's response, as `print` shows them.
fn is_python_object(text: &str) -> bool {
    let class = text.split_once("(id='").map(|(name, _)| name);
    ["{'", "[{'", "[('"].iter().any(|opening| text.starts_with(opening))
        && text.trim_end().ends_with(['}', ']'])
        || class.is_some_and(|name| name.chars().all(char::is_alphanumeric))
}

/// JSON after something else is broken JSON rather than a table.
fn ends_in_object(text: &str) -> bool {
    let opens = |line: &str| line.trim_end() == "{" || line.starts_with("{\"");
    text.trim_end().ends_with('}') && text.lines().any(opens)
}
