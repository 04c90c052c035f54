//! Backslash escapes, as JSON, Python and JavaScript write them.

use std::borrow::Cow;
use winnow::Parser;
use winnow::combinator::{alt, preceded};
use winnow::error::EmptyError;
use winnow::token::{any, take};

/// The bytes that the inside of a string stands for. An escape that means nothing stays as written.
pub fn unescape(mut text: &str) -> Cow<'_, [u8]> {
    if !text.contains('\\') {
        return text.as_bytes().into();
    }
    let mut bytes = Vec::with_capacity(text.len());
    while let Some((plain, escaped)) = text.split_once('\\') {
        let (rest, code) = escape.parse_peek(escaped).unwrap_or((escaped, '\\'.into()));
        bytes.extend(plain.bytes());
        match char::from_u32(code) {
            Some(character) => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            // Half a surrogate pair keeps the bytes that it would have, so tokens stay distinct.
            None => {
                bytes.extend([0xed, 0x80 | (code >> 6 & 0x3f) as u8, 0x80 | (code & 0x3f) as u8]);
            }
        }
        text = rest;
    }
    bytes.extend(text.bytes());
    bytes.into()
}

fn hex<'a>(digits: usize) -> impl Parser<&'a str, u32, EmptyError> {
    take(digits).verify_map(|digits| u32::from_str_radix(digits, 16).ok())
}

fn escape(input: &mut &str) -> Result<u32, EmptyError> {
    let high = hex(4).verify(|code| (0xd800..0xdc00).contains(code));
    let low = hex(4).verify(|code| (0xdc00..0xe000).contains(code));
    let pair =
        (high, "\\u", low).map(|(high, _, low)| 0x10000 + ((high & 0x3ff) << 10 | low & 0x3ff));
    let single = any.verify_map(|letter| match letter {
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'b' => Some('\x08'),
        'f' => Some('\x0c'),
        'v' => Some('\x0b'),
        '\\' | '/' | '"' | '\'' | '`' => Some(letter),
        _ => None,
    });
    alt((
        preceded('u', alt((pair, hex(4)))),
        preceded('U', hex(8).verify(|&code| code <= char::MAX.into())),
        preceded('x', hex(2)),
        single.map(u32::from),
    ))
    .parse_next(input)
}
