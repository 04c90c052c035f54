//! A value in the tree. Its leaves are slices of the file, so they know their line and their digits.

use super::escapes::unescape;
use crate::problem;
use std::borrow::Cow;

pub enum Node<'a> {
    /// A number, or a bare word such as `null`, `True` or a JavaScript key.
    Word(&'a str),
    /// A string as written, with its quotation marks.
    Text(&'a str),
    /// A list or a tuple.
    List(Box<[Node<'a>]>),
    /// An object, a dict or a call's named arguments, in the order written and with any duplicates.
    Map(Box<[(Node<'a>, Node<'a>)]>),
    /// Where the printer left something out: `...` or `[Object]`.
    Gap(&'a str),
    /// What looking up a missing member gives.
    Absent,
}

/// A larger map is by token, and has no fields to look for.
const MOST_FIELDS: usize = 200;

static ABSENT: Node = Node::Absent;

impl<'a> Node<'a> {
    /// A list's items; none for anything else.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// A map's keys and values; none for anything else.
    pub fn members(&self) -> &[(Self, Self)] {
        if let Self::Map(members) = self { members } else { &[] }
    }

    pub fn item(&self, index: usize) -> &Self {
        self.items().get(index).unwrap_or(&ABSENT)
    }

    /// The member called `name`, in snake case or camel case.
    pub fn get(&self, name: &str) -> &Self {
        let mut fields = self.members().iter().take(MOST_FIELDS);
        fields.find(|(key, _)| key.is_name(name)).map_or(&ABSENT, |member| &member.1)
    }

    /// The first of these members that is not null.
    pub fn first_of(&self, names: &[&str]) -> &Self {
        names.iter().map(|name| self.get(name)).find(|value| !value.is_null()).unwrap_or(&ABSENT)
    }

    /// Whether it has a member called `name` that is not a number. Field names are also words, which
    /// a map of token to value gives a number.
    pub fn has_field(&self, name: &str) -> bool {
        let value = self.get(name);
        value.is_present() && !nucleus_data::is_number(value.written())
    }

    pub fn is_name(&self, name: &str) -> bool {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
        }
        letters(self.written()).eq(letters(name))
    }

    pub fn is_present(&self) -> bool {
        !matches!(self, Self::Absent)
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Absent | Self::Word("null" | "None" | "undefined"))
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Word("true" | "True"))
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_))
    }

    pub fn is_map(&self) -> bool {
        matches!(self, Self::Map(_))
    }

    pub fn nests(&self) -> bool {
        self.is_list() || self.is_map()
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }

    /// A leaf as it stands in the file, without quotation marks.
    pub fn written(&self) -> &'a str {
        match self {
            Self::Word(word) | Self::Gap(word) => word,
            Self::Text(quoted) => &quoted[1..quoted.len() - 1],
            _ => "",
        }
    }

    /// Where its first leaf is in `file`.
    pub fn offset_in(&self, file: &str) -> usize {
        match self {
            Self::Word(leaf) | Self::Text(leaf) | Self::Gap(leaf) => problem::offset_in(file, leaf),
            _ => {
                let first = self.items().first().or(self.members().first().map(|member| &member.0));
                first.map_or(0, |first| first.offset_in(file))
            }
        }
    }

    /// A string's bytes, or a list of byte values. They need not be valid UTF-8.
    pub fn bytes(&self) -> Option<Cow<'a, [u8]>> {
        match self {
            Self::Text(_) => Some(unescape(self.written())),
            Self::List(items) => {
                items.iter().map(|item| item.written().parse::<u8>().ok()).collect()
            }
            _ => None,
        }
    }

    /// A key's bytes, whether it is quoted or bare.
    pub fn label(&self) -> Cow<'a, [u8]> {
        self.bytes().unwrap_or(self.written().as_bytes().into())
    }

    /// A string that is not empty.
    pub fn string(&self) -> Option<String> {
        let bytes = self.bytes().filter(|bytes| self.is_text() && !bytes.is_empty())?;
        Some(String::from_utf8_lossy(&bytes).into())
    }

    /// A number, which JSON must quote if it is not finite.
    pub fn number(&self) -> Option<f64> {
        self.written().parse().ok()
    }

    /// A bare whole number, such as an id.
    pub fn whole(&self) -> Option<u32> {
        if let Self::Word(word) = self { word.parse().ok() } else { None }
    }

    /// The first place where something that matters was left out. A token's bytes repeat its text.
    pub fn first_gap(&self) -> Option<&'a str> {
        match self {
            Self::Gap(place) => Some(place),
            Self::List(items) => items.iter().find_map(Self::first_gap),
            _ => self.members().iter().find_map(|(key, value)| {
                key.first_gap().or_else(|| value.first_gap().filter(|_| !key.is_name("bytes")))
            }),
        }
    }
}
