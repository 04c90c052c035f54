//! What the importer asks when two readings fit a file, and what the user answers.

use crate::{Message, Preset, ValueKind};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Why a file gave nothing to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unread {
    /// No reading accounts for all of it.
    Refused(Message),
    /// More than one does.
    Ask(Question),
    /// It is a vocabulary, which labels the values that are given before or after it.
    Vocabulary,
    /// It holds sampling settings.
    Settings(Preset),
}

impl From<Message> for Unread {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

impl Unread {
    /// What to tell the user.
    pub fn message(&self) -> Message {
        match self {
            Self::Refused(message) | Self::Ask(Question { message, .. }) => message.clone(),
            Self::Settings(_) => Message::new("import.settings_alone"),
            Self::Vocabulary => Message::new("import.vocabulary_alone"),
        }
    }
}

/// A choice between readings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The question itself.
    pub message: Message,
    /// Each reading's name, and all the answers to read the file again with.
    pub options: Vec<(Message, Answers)>,
}

/// What the user has said about a file. In a link it is the words of `kind`, such as `logit,top`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    /// What the values are, if the file does not say.
    pub kind: Option<ValueKind>,
    /// Take the likeliest kind rather than ask: a link or a script that names none expects that.
    pub guess_kind: bool,
    /// Only the likeliest tokens are listed.
    pub only_top: Option<bool>,
    /// The rows are a text's tokens one after another, not one position's alternatives.
    pub successive: Option<bool>,
    /// The mark in 1,234 groups thousands.
    pub thousands: Option<bool>,
    /// The column of a table, or the array of a file, that holds the values; counted from 1.
    pub column: Option<usize>,
}

impl Answers {
    /// The words for no and yes to each question of that form.
    fn flags(&mut self) -> [(&mut Option<bool>, [&'static str; 2]); 3] {
        [
            (&mut self.only_top, ["whole", "top"]),
            (&mut self.successive, ["alternatives", "text"]),
            (&mut self.thousands, ["decimals", "thousands"]),
        ]
    }

    /// From words with commas between them; `None` if one of them is not an answer.
    pub fn parse(words: &str) -> Option<Self> {
        let mut answers = Self::default();
        let words = words.to_ascii_lowercase();
        for word in words.split(',').map(str::trim).filter(|word| !word.is_empty()) {
            let flag = answers.flags().into_iter().find(|(_, words)| words.contains(&word));
            if let Some((flag, [_, yes])) = flag {
                *flag = Some(word == yes);
            } else if let Some(number) = word.strip_prefix("column") {
                answers.column = Some(number.parse().ok().filter(|&number| number > 0)?);
            } else if word == "guess" {
                answers.guess_kind = true;
            } else {
                answers.kind = Some(ValueKind::named(word)?);
            }
        }
        Some(answers)
    }
}

impl fmt::Display for Answers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let column = self.column.map(|number| format!("column{number}"));
        let kind = self.kind.map(ValueKind::name).or(self.guess_kind.then_some("guess"));
        let flags = { *self }.flags().map(|(flag, words)| flag.map(|yes| words[usize::from(yes)]));
        let words: Vec<&str> =
            [kind, column.as_deref()].into_iter().chain(flags).flatten().collect();
        f.write_str(&words.join(","))
    }
}
