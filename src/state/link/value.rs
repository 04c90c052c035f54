//! The kinds of value that a key can have, and their spelling.

use super::named_list;
use crate::browser::js::parse_decimal;
use nucleus_data::{Answers, ModelInfo, ValueKind};
use nucleus_recipes::Target;
use nucleus_sampling::{Engine, Scale, Stage};
use std::marker::PhantomData;
use std::sync::Arc;

/// One of a few named things.
pub trait Choice: Copy + Send + Sync + 'static {
    const ALL: &[Self];

    /// Its name in links, and the end of its key in the catalogue.
    fn name(self) -> &'static str;

    fn index(self) -> usize {
        Self::ALL.iter().position(|other| other.name() == self.name()).unwrap_or(0)
    }

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|choice| choice.name()).collect()
    }
}

/// Declares an enum that is a [`Choice`].
macro_rules! choice {
    ($(#[$doc:meta])* $visibility:vis $type:ident { $($variant:ident $name:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $type { $($variant),* }

        impl $crate::state::link::Choice for $type {
            const ALL: &[Self] = &[$(Self::$variant),*];

            fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}
pub(crate) use choice;

impl Choice for bool {
    const ALL: &[Self] = &[false, true];

    fn name(self) -> &'static str {
        if self { "1" } else { "0" }
    }
}

impl Choice for &'static ModelInfo {
    const ALL: &[Self] = ModelInfo::LIVE;

    #[expect(clippy::misnamed_getters, reason = "its `name` is the one on the Hub")]
    fn name(self) -> &'static str {
        self.live_name
    }
}

impl Choice for Engine {
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        self.name
    }
}

impl Choice for Target {
    const ALL: &[Self] = &Self::ALL;

    fn name(self) -> &'static str {
        self.engine().name
    }
}

impl Choice for Stage {
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        Self::name(self)
    }
}

impl Choice for ValueKind {
    const ALL: &[Self] = &Self::ALL;

    fn name(self) -> &'static str {
        Self::name(self)
    }
}

/// Any number of a [`Choice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subset<T>(u64, PhantomData<T>);

impl<T: Choice> Subset<T> {
    pub const EMPTY: Self = Self(0, PhantomData);

    pub fn has(self, member: T) -> bool {
        self.0 >> member.index() & 1 == 1
    }

    #[must_use]
    pub fn with(self, member: T, present: bool) -> Self {
        Self(self.0 & !(1 << member.index()) | u64::from(present) << member.index(), PhantomData)
    }
}

/// Every key is stored as this one type, so that Leptos's signals are compiled once for all.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    /// An index into a choice's names.
    One(Option<usize>),
    /// A bit for each of them.
    Several(u64),
    /// Token ids, or the indices of stages.
    List(Arc<[u32]>),
    Text(Arc<str>),
}

/// What a key can hold.
pub trait KeyType {
    fn from_value(value: &Value) -> Self;
    fn into_value(self) -> Value;
}

macro_rules! key_type {
    ($(impl$(<$generic:ident>)? for $type:ty: $variant:ident, |$held:ident| $from:expr, |$own:ident| $into:expr;)*) => {$(
        impl$(<$generic: Choice>)? KeyType for $type {
            fn from_value(value: &Value) -> Self {
                let Value::$variant($held) = value else { unreachable!("a key keeps its type") };
                $from
            }

            fn into_value(self) -> Value {
                let $own = self;
                Value::$variant($into)
            }
        }
    )*};
}

key_type! {
    impl for f64: Number, |number| *number, |number| number;
    impl for usize: Number, |number| *number as usize, |number| number as f64;
    impl for String: Text, |text| text.to_string(), |text| text.into();
    impl for Vec<u32>: List, |ids| ids.to_vec(), |ids| ids.into();
    impl for Vec<Stage>: List, |list| list.iter().map(|&index| Stage::ALL[index as usize]).collect(),
        |stages| stages.into_iter().map(|stage| stage as u32).collect();
    impl<T> for T: One, |index| T::ALL[index.unwrap_or(0)], |choice| Some(choice.index());
    impl<T> for Option<T>: One, |index| index.map(|index| T::ALL[index]), |choice| choice.map(T::index);
    impl<T> for Subset<T>: Several, |bits| Self(*bits, PhantomData), |set| set.0;
}

/// How a key's values are written.
#[derive(Clone, Copy)]
pub enum Syntax {
    Number(Scale),
    OneOf(fn() -> Vec<&'static str>),
    /// Like `OneOf`, or empty.
    OptionalOf(fn() -> Vec<&'static str>),
    SomeOf(fn() -> Vec<&'static str>),
    Stages,
    /// What the user has said about their data.
    ImportAnswers,
    TokenIds,
    FreeText,
    /// `name: text | name: text`, whose items must pass this check.
    NamedList(fn(&str, &str) -> bool),
}

const NO_MEMBERS: &str = "none";

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([' ', ',']).filter(|item| !item.is_empty())
}

/// Names take `top-p` and `top_p` alike, and any letter case.
pub fn same_name(a: &str, b: &str) -> bool {
    let plain = |byte: u8| if byte == b'-' { b'_' } else { byte.to_ascii_lowercase() };
    a.bytes().map(plain).eq(b.bytes().map(plain))
}

/// "49,152" and "49.152" are whole numbers; "2.5" is not.
pub fn ungrouped(text: &str) -> Option<String> {
    let groups: Vec<&str> = text.split([',', '.']).collect();
    let grouped = groups[1..].iter().all(|group| group.len() == 3) && !groups[0].starts_with('0');
    (groups.len() == 1 || grouped).then(|| groups.concat())
}

impl Syntax {
    /// The names that it takes, if it takes them from a list.
    pub fn options(self) -> Vec<&'static str> {
        match self {
            Self::OneOf(names) | Self::OptionalOf(names) | Self::SomeOf(names) => names(),
            Self::Stages => Stage::names(),
            Self::ImportAnswers => ValueKind::names(),
            Self::Number(_) | Self::TokenIds | Self::FreeText | Self::NamedList(_) => Vec::new(),
        }
    }

    pub fn parse(self, text: &str) -> Option<Value> {
        let (trimmed, options) = (text.trim(), self.options());
        let index = |name| options.iter().position(|option| same_name(option, name));
        Some(match self {
            Self::FreeText => Value::Text(text.into()),
            Self::NamedList(is_valid) => {
                let are_valid =
                    named_list::parse(text).iter().all(|item| is_valid(&item.0, &item.1));
                are_valid.then(|| Value::Text(trimmed.into()))?
            }
            Self::ImportAnswers => Answers::parse(trimmed).map(|_| Value::Text(trimmed.into()))?,
            Self::Number(scale) => {
                let number = match scale.whole {
                    true => ungrouped(trimmed)?.parse::<u32>().ok()?.into(),
                    false => parse_decimal(&trimmed.replace(',', "."))?,
                };
                // Adding 0 turns -0 into 0.
                Value::Number(scale.holds(number).then_some(number + 0.0)?)
            }
            Self::OptionalOf(_) if trimmed.is_empty() => Value::One(None),
            Self::OneOf(_) | Self::OptionalOf(_) => Value::One(Some(index(trimmed)?)),
            Self::SomeOf(_) => {
                let mut named = items(text).filter(|item| !same_name(item, NO_MEMBERS));
                Value::Several(named.try_fold(0, |bits, item| Some(bits | 1 << index(item)?))?)
            }
            Self::Stages => {
                let mut stages = Vec::new();
                for item in items(text) {
                    stages.push(
                        index(item)
                            .map(|stage| stage as u32)
                            .filter(|stage| !stages.contains(stage))?,
                    );
                }
                Value::List(stages.into())
            }
            Self::TokenIds => Value::List(
                items(text).map(|id| id.parse().ok()).collect::<Option<Vec<_>>>()?.into(),
            ),
        })
    }

    pub fn print(self, value: &Value) -> String {
        let options = self.options();
        match value {
            Value::Number(number) => number.to_string(),
            Value::Text(text) => text.to_string(),
            Value::One(index) => index.map_or("", |index| options[index]).into(),
            Value::Several(0) => NO_MEMBERS.into(),
            Value::Several(bits) => {
                let members =
                    options.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
                members.map(|(_, name)| name.replace('_', "-")).collect::<Vec<_>>().join(" ")
            }
            Value::List(list) => {
                let item = |&item: &u32| {
                    options.get(item as usize).map_or(item.to_string(), |&name| name.into())
                };
                list.iter().map(item).collect::<Vec<_>>().join(",")
            }
        }
    }
}
