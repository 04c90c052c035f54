//! Pieces for reading JSON without building a tree.

use crate::problem;
use nucleus_data::Message;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{error::Category, value::RawValue};
use std::{borrow::Cow, fmt, marker::PhantomData};

/// A string or a list of bytes. Unlike `String`, it takes half a surrogate pair.
#[derive(Clone, Default)]
pub struct Bytes<'a>(pub Cow<'a, [u8]>);

impl<'de: 'a, 'a> Deserialize<'de> for Bytes<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct BytesVisitor;
        impl<'de> Visitor<'de> for BytesVisitor {
            type Value = Cow<'de, [u8]>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a string or a list of bytes")
            }
            fn visit_borrowed_bytes<E>(self, bytes: &'de [u8]) -> Result<Self::Value, E> {
                Ok(bytes.into())
            }
            fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Self::Value, E> {
                Ok(bytes.to_vec().into())
            }
            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(list)).map(Cow::Owned)
            }
        }
        deserializer.deserialize_bytes(BytesVisitor).map(Self)
    }
}

/// An object's members in the order written, duplicate keys included.
pub struct Members<'a, T = &'a RawValue>(pub Vec<(Bytes<'a>, T)>);

impl<'de: 'a, 'a, T: Deserialize<'de>> Deserialize<'de> for Members<'a, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct MembersVisitor<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for MembersVisitor<T> {
            type Value = Vec<(Bytes<'de>, T)>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an object")
            }
            fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
                std::iter::from_fn(|| object.next_entry().transpose()).collect()
            }
        }
        deserializer.deserialize_map(MembersVisitor(PhantomData)).map(Self)
    }
}

impl<'a> Members<'a> {
    /// The JSON text of the member called `name`.
    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|(key, _)| *key.0 == *name.as_bytes()).map(|(_, value)| value.get())
    }
}

/// A field whose type differs between servers. An untagged enum would buffer all of it.
#[derive(Default)]
pub enum Shape<Object, Item = IgnoredAny> {
    Object(Object),
    List(Vec<Item>),
    Text(String),
    Number(f64),
    Flag(bool),
    Null,
    #[default]
    Absent,
}

/// A field that matters only as text, a number, a flag, or by being there.
pub type Scalar = Shape<IgnoredAny>;

impl<Object, Item> Shape<Object, Item> {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) if !text.is_empty() => Some(text),
            _ => None,
        }
    }

    pub fn is_present(&self) -> bool {
        !matches!(self, Self::Absent)
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Flag(true))
    }

    pub fn into_list(self) -> Vec<Item> {
        if let Self::List(items) = self { items } else { Vec::new() }
    }
}

impl<'de, O: Deserialize<'de>, I: Deserialize<'de>> Deserialize<'de> for Shape<O, I> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct ShapeVisitor<O, I>(PhantomData<(O, I)>);
        impl<'de, O: Deserialize<'de>, I: Deserialize<'de>> Visitor<'de> for ShapeVisitor<O, I> {
            type Value = Shape<O, I>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("any value")
            }
            fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<Self::Value, A::Error> {
                O::deserialize(MapAccessDeserializer::new(object)).map(Shape::Object)
            }
            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(list)).map(Shape::List)
            }
            fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
                Ok(Shape::Text(text.into()))
            }
            fn visit_f64<E>(self, number: f64) -> Result<Self::Value, E> {
                Ok(Shape::Number(number))
            }
            fn visit_i64<E>(self, number: i64) -> Result<Self::Value, E> {
                Ok(Shape::Number(number as f64))
            }
            fn visit_u64<E>(self, number: u64) -> Result<Self::Value, E> {
                Ok(Shape::Number(number as f64))
            }
            fn visit_bool<E>(self, flag: bool) -> Result<Self::Value, E> {
                Ok(Shape::Flag(flag))
            }
            fn visit_unit<E>(self) -> Result<Self::Value, E> {
                Ok(Shape::Null)
            }
        }
        deserializer.deserialize_any(ShapeVisitor(PhantomData))
    }
}

/// The object that `text` starts with. More may follow it, as in JSON Lines.
pub fn first_object(text: &str) -> Result<Members<'_>, Message> {
    Members::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(explain)
}

pub fn is_valid(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

pub fn explain(error: serde_json::Error) -> Message {
    let description = error.to_string();
    let cause = description.rsplit_once(" at line ").map_or(&*description, |(cause, _)| cause);
    let located = |key| Message::new(key).with("line", error.line()).with("column", error.column());
    match error.classify() {
        Category::Eof => located("import.json_cut_off"),
        Category::Data => located("import.json_field").with("cause", problem::excerpt(cause, 200)),
        Category::Syntax | Category::Io => located("import.json_broken").with("cause", cause),
    }
}

/// Python writes `NaN` and `-Infinity` bare, which is not JSON. As strings they are.
pub fn quote_non_finite(text: Cow<str>) -> Cow<str> {
    const WORDS: [&str; 3] = ["-Infinity", "Infinity", "NaN"];
    if !WORDS[1..].iter().any(|word| text.contains(word)) {
        return text;
    }
    let mut quoted = String::with_capacity(text.len());
    let (mut copied, mut in_string, mut escaped) = (0, false, false);
    for (offset, character) in text.char_indices() {
        if !in_string
            && offset >= copied
            && let Some(word) = WORDS.iter().find(|&word| text[offset..].starts_with(word))
        {
            quoted.extend([&text[copied..offset], "\"", word, "\""]);
            copied = offset + word.len();
        }
        in_string ^= character == '"' && !escaped;
        escaped = character == '\\' && !escaped;
    }
    (quoted + &text[copied..]).into()
}
