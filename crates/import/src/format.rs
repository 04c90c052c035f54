//! Tells the formats apart by content.

use crate::storage::{File, is_tensor_file};
use crate::tensor::{self, Array};
use crate::tree::{self, Node};
use crate::{list, problem, response, tokenizer};
use nucleus_data::Message;
use std::borrow::Cow;

/// A file's bytes or text, for its [`Format`] to borrow from.
pub enum Content<'a> {
    Tensors(File<'a>),
    Text { text: Cow<'a, str>, damaged: bool },
}

pub enum Format<'a> {
    Tensors(Vec<Array<'a>>),
    /// A text, and the one or more values that it spells in JSON, Python or JavaScript.
    Literal(&'a str, Vec<Node<'a>>),
    Vocabulary(Node<'a>),
    KoboldLog(&'a str),
    List(&'a str),
    Table(&'a str),
}

impl<'a> Content<'a> {
    /// `bytes` are all of `file`, or for a tensor its start.
    pub fn of(file: &File<'a>, bytes: &'a [u8]) -> Self {
        if is_tensor_file(bytes) {
            return Self::Tensors(file.clone());
        }
        let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
        let text = unfenced(&text).or_else(|| without_http_headers(&text)).map_or(text, Cow::Owned);
        Self::Text { text, damaged }
    }
}

impl<'a> Format<'a> {
    pub fn of(content: &'a Content<'a>) -> Result<Self, Message> {
        let (text, damaged) = match content {
            Content::Tensors(file) => return tensor::arrays_in(file).map(Self::Tensors),
            Content::Text { text, damaged } => (&**text, *damaged),
        };
        if text.trim().is_empty() {
            Err(Message::new("import.empty"))
        } else if response::is_event_stream(text) {
            let events = response::event_data(text).map(|data| tree::parse(text, data));
            let events: Vec<Vec<Node>> = events.collect::<Result<_, _>>()?;
            Ok(Self::Literal(text, events.into_iter().flatten().collect()))
        } else if list::is_list(text) {
            Ok(Self::List(text))
        } else if tree::is_literal(text) {
            // Damage is let through: servers cut characters in two in text that we do not read.
            let mut documents = tree::parse(text, text)?;
            Ok(match &documents[..] {
                [only] if tokenizer::is_vocabulary(only) => Self::Vocabulary(documents.remove(0)),
                _ => Self::Literal(text, documents),
            })
        } else if damaged {
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            Err(problem::at("import.not_text", text, offset))
        } else if response::is_kobold_log(text) {
            Ok(Self::KoboldLog(text))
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

/// The body of what `curl -i` prints, on the same lines.
fn without_http_headers(text: &str) -> Option<String> {
    let is_header = |line: &&str| !line.starts_with(['{', '[']) && !line.starts_with("data:");
    let headers =
        text.strip_prefix("HTTP/").map(|_| text.split_inclusive('\n').take_while(is_header))?;
    let (lines, length) =
        headers.fold((0, 0), |(lines, length), line| (lines + 1, length + line.len()));
    Some("\n".repeat(lines) + &text[length..])
}
