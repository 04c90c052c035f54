//! One token that a response names, with its logprob.

use crate::tree::Node;
use std::borrow::Cow;

/// JSON has no -inf, so servers write this or less.
const NO_PROBABILITY: f64 = -9999.0;

pub const TEXT: [&str; 6] = ["token_str", "decoded_token", "token", "tok_str", "text", "content"];
pub const LOGPROB: [&str; 2] = ["logprob", "log_probability"];

#[derive(Clone)]
pub struct Candidate<'a> {
    pub id: Option<u32>,
    /// `None` when the response gives only the id.
    pub bytes: Option<Cow<'a, [u8]>>,
    /// NaN when the response gives none.
    pub logprob: f64,
    /// Counted from 1. Only vLLM gives it.
    pub rank: Option<u32>,
}

impl<'a> Candidate<'a> {
    /// From an object, or from SGLang's `[logprob, id, text]`.
    pub fn of(node: &Node<'a>) -> Self {
        if node.is_list() {
            return Self::new(node.item(1).whole(), node.item(2).bytes(), logprob(node.item(0)));
        }
        let id = ["id", "token_id", "token"].iter().find_map(|name| node.get(name).whole());
        let text = TEXT.iter().find_map(|name| node.get(name).bytes());
        // A special token has a name but no bytes.
        let bytes = node.get("bytes").bytes().filter(|bytes| !bytes.is_empty());
        let written = LOGPROB.iter().map(|name| node.get(name)).find(|field| field.is_present());
        let logprob =
            written.map_or_else(|| node.get("prob").number().map_or(f64::NAN, f64::ln), logprob);
        Self { rank: node.get("rank").whole(), ..Self::new(id, bytes.or(text), logprob) }
    }

    /// From a member of a map by token or by id.
    pub fn keyed(key: &Node<'a>, value: &Node<'a>) -> Self {
        if value.is_map() {
            return Self { id: key.written().parse().ok(), ..Self::of(value) };
        }
        Self::new(key.whole(), key.whole().is_none().then(|| key.label()), logprob(value))
    }

    pub fn new(id: Option<u32>, text: Option<Cow<'a, [u8]>>, logprob: f64) -> Self {
        // vLLM's `return_tokens_as_token_ids` puts the id where the text was.
        let named_id =
            |text: &[u8]| str::from_utf8(text.strip_prefix(b"token_id:")?).ok()?.parse().ok();
        match text.as_deref().and_then(named_id) {
            Some(id) => Self { id: Some(id), bytes: None, logprob, rank: None },
            None => {
                let bytes = text.map(|text| unescape(&text).map_or(text, Cow::Owned));
                Self { id, bytes, logprob, rank: None }
            }
        }
    }

    /// Its bytes, or else its id.
    pub fn label(&self) -> Cow<'_, [u8]> {
        let by_id = || self.id.map(|id| format!("#{id}")).unwrap_or_default().into_bytes().into();
        self.bytes.as_deref().map_or_else(by_id, Cow::Borrowed)
    }
}

fn logprob(field: &Node) -> f64 {
    match field.number() {
        Some(number) if number <= NO_PROBABILITY => f64::NEG_INFINITY,
        Some(number) => number,
        // What most JSON writers make of -inf.
        None if field.is_present() && field.is_null() => f64::NEG_INFINITY,
        None => f64::NAN,
    }
}

/// Part of a character is named `bytes:\xe2\x80` by OpenAI, and `byte: \x89` by older llama.cpp.
fn unescape(token: &[u8]) -> Option<Vec<u8>> {
    let escaped = token.strip_prefix(b"bytes:").or_else(|| token.strip_prefix(b"byte: "))?;
    let (literal, escapes) = str::from_utf8(escaped).ok()?.split_once("\\x")?;
    let mut bytes = literal.as_bytes().to_vec();
    for escape in escapes.split("\\x") {
        let (digits, literal) = escape.split_at_checked(2)?;
        bytes.extend(hex::decode(digits).ok()?);
        bytes.extend(literal.bytes());
    }
    Some(bytes)
}
