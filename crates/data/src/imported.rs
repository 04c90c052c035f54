//! A user's file, once read.

use crate::{Condensed, Message, Vocabulary};
use nucleus_sampling::Distribution;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One or more next-token distributions with their labels.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Imported {
    /// At least one, unless there is a `bare_text`.
    pub positions: Vec<Position>,
    /// For a large tensor, each position's whole distribution; `positions` then has only the heads.
    pub condensed: Vec<Arc<Condensed>>,
    /// Successive tokens for which the file lists no alternatives, so that nothing can be cut.
    pub bare_text: Vec<Chosen>,
    /// Token `id` of a position is labelled `labels[position.first_label + id]`, if that exists.
    pub labels: Vocabulary,
    /// The file's own token ids, indexed like `labels`; empty when it gave none.
    pub token_ids: Vec<u32>,
    /// What the file was taken to be, then anything else that the user should know about it.
    pub notes: Vec<Message>,
    /// The model that the file names.
    pub model: Option<String>,
    /// The name of the engine that the response came from, when it shows.
    pub engine: Option<String>,
    /// Present for everything but responses and bare texts.
    pub table: Option<Table>,
}

impl Imported {
    /// Whether it lists only the likeliest tokens.
    pub fn is_partial(&self) -> bool {
        self.condensed.is_empty()
            && self.positions.iter().any(|position| position.distribution.is_partial())
    }

    /// Whether it has labels of its own, so that the vocabulary given with it went unused.
    pub fn ignores_vocabulary(&self) -> bool {
        self.notes.iter().any(|note| note.key == "import.vocabulary_unused")
    }
}

/// One place in a text where a token was, or is to be, picked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    /// The candidates.
    pub distribution: Distribution,
    /// Where this position's tokens start in [`Imported::labels`].
    pub first_label: u32,
    /// The token that the response went on with.
    pub chosen: Option<Chosen>,
}

/// The token that a response went on with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chosen {
    /// Its bytes, or `#` and its id where the file gives only that.
    pub token: Vec<u8>,
    /// Its id in the file.
    pub id: Option<u32>,
    /// Its rank; `None` when it is among the unlisted tokens.
    pub rank: Option<u32>,
    /// Its probability as the response gave it, if it did.
    pub probability: Option<f64>,
}

/// How the values of a table, object, list or tensor were read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// What they were taken to be.
    pub kind: ValueKind,
    /// No header named the kind, so the user may choose another.
    pub guessed: bool,
    /// Nothing in the file settles whether it lists every token, so the user may say.
    pub may_be_top: bool,
    /// The rows as written; none for a tensor or beyond [`Table::EDITABLE_ROWS`].
    pub rows: Vec<TableRow>,
}

/// A row for the table editor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableRow {
    /// Its label; empty if it has none.
    pub token: Vec<u8>,
    /// The file's id for it.
    pub id: Option<u32>,
    /// In the unit of the table's kind.
    pub value: f64,
    /// The place of the value's last digit, which says how far it may have been rounded.
    pub decimals: u8,
}

impl Table {
    /// The most rows that the table editor takes.
    pub const EDITABLE_ROWS: usize = 50;
}

/// What a column of numbers means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ValueKind {
    /// Raw model output.
    Logit,
    /// Natural logarithms of probabilities.
    Logprob,
    /// From 0 to 1.
    Probability,
    /// From 0 to 100.
    Percent,
    /// How often each token occurred.
    Count,
}

impl ValueKind {
    /// Every kind.
    pub const ALL: [Self; 5] =
        [Self::Logit, Self::Logprob, Self::Probability, Self::Percent, Self::Count];
    /// Their names in headers and links, in the same order.
    pub const NAMES: [&str; 5] = ["logit", "logprob", "probability", "percent", "count"];

    /// Its name in headers and links.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The kind with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}
