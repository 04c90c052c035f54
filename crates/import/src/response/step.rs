//! One generated token with its alternatives, in the same form whichever server sent it.

use super::wire::{Logprobs, Token, TopCandidates};
use crate::json::{Bytes, Scalar, Shape};
use std::borrow::Cow;

/// JSON has no -inf, so servers write this or less.
const NO_PROBABILITY: f64 = -9999.0;

pub struct Step<'a> {
    pub sampled: Option<Candidate<'a>>,
    pub listed: Vec<Candidate<'a>>,
    pub listing: Listing,
}

pub struct Candidate<'a> {
    pub id: Option<u32>,
    pub bytes: Cow<'a, [u8]>,
    /// NaN when the response gives none.
    pub logprob: f64,
}

/// The way that a server lists alternatives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Top,
    /// Legacy completions: the top tokens and the sampled one, wherever that ranks.
    TopAndSampled,
    AfterSampling,
    /// Older llama.cpp, which lists after sampling under most settings and does not say.
    PerhapsAfterSampling,
}

impl<'a> Step<'a> {
    pub fn all_in(logprobs: Logprobs<'a>) -> Vec<Self> {
        let Shape::Object(lists) = logprobs else {
            return logprobs.into_list().into_iter().map(Self::from).collect();
        };
        if let Some(tokens) = lists.content.or(lists.refusal) {
            return tokens.into_iter().map(Self::from).collect();
        }
        if let Some(tokens) = lists.tokens {
            let mut logprobs = lists.token_logprobs.into_iter().flatten();
            let mut tops = lists.top_logprobs.into_iter().flatten();
            let step = |token| Self {
                sampled: Some(Candidate::named(token, &logprobs.next().unwrap_or_default())),
                listed: (tops.next().flatten().into_iter().flat_map(|members| members.0))
                    .map(|(token, logprob)| Candidate::named(token, &logprob))
                    .collect(),
                listing: Listing::TopAndSampled,
            };
            return tokens.into_iter().map(step).collect();
        }
        let mut chosen = lists.chosen_candidates.into_iter().flatten();
        let step = |top: TopCandidates<'a>| Self {
            sampled: chosen.next().map(Candidate::from),
            listed: top.candidates.into_iter().flatten().map(Candidate::from).collect(),
            listing: Listing::Top,
        };
        lists.top_candidates.into_iter().flatten().map(step).collect()
    }
}

impl<'a> From<Token<'a>> for Step<'a> {
    fn from(mut token: Token<'a>) -> Self {
        let (listed, listing) = match (token.top_probs.take(), token.probs.take()) {
            (Some(listed), _) => (listed, Listing::AfterSampling),
            (_, Some(listed)) => (listed, Listing::PerhapsAfterSampling),
            _ => (token.top_logprobs.take().unwrap_or_default(), Listing::Top),
        };
        let listed = listed.into_iter().map(Candidate::from).collect();
        Self { sampled: Some(token.into()), listed, listing }
    }
}

impl<'a> Candidate<'a> {
    fn named(token: Bytes<'a>, logprob: &Scalar) -> Self {
        let logprob = match logprob {
            // What most JSON writers make of -inf.
            Shape::Null => f64::NEG_INFINITY,
            _ if number(logprob) <= NO_PROBABILITY => f64::NEG_INFINITY,
            _ => number(logprob),
        };
        Self { id: None, bytes: unescape(&token.0).map_or(token.0, Cow::Owned), logprob }
    }
}

impl<'a> From<Token<'a>> for Candidate<'a> {
    fn from(token: Token<'a>) -> Self {
        let named = Self::named(token.token.unwrap_or_default(), &token.logprob);
        Self {
            id: token.id,
            // A special token has a name but no bytes.
            bytes: token.bytes.filter(|bytes| !bytes.0.is_empty()).map_or(named.bytes, |b| b.0),
            logprob: if named.logprob.is_nan() { number(&token.prob).ln() } else { named.logprob },
        }
    }
}

fn number(field: &Scalar) -> f64 {
    match field {
        Shape::Number(number) => *number,
        _ => field.text().and_then(|text| text.parse().ok()).unwrap_or(f64::NAN),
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
