//! Tokens as text that a reader can see.

use std::borrow::Cow;
use std::fmt::Write;

/// No real token is this long, and laying out a megabyte of one would hold up the page.
const MOST_BYTES: usize = 256;

/// Characters that reorder the text around them, or that XML forbids.
fn is_disruptive(character: char) -> bool {
    (character.is_control() && !matches!(character, '\n' | '\t'))
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Characters that draw nothing, or that reorder the text around them.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || character.is_whitespace()
        || matches!(
            character,
            '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
}

fn spell_code(text: &mut String, character: char) {
    _ = write!(text, "‹U+{:04X}›", character as u32);
}

/// A user's text as it is, but for the characters that would disturb what is around it.
pub fn harmless(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if is_disruptive(character) {
            spell_code(&mut safe, character);
        } else {
            safe.push(character);
        }
    }
    safe
}

/// The start of a token that is too long to show.
pub fn clipped(token: &[u8]) -> Cow<'_, [u8]> {
    let is_boundary = |&end: &usize| token[end] & 0xc0 != 0x80;
    match token.len() > MOST_BYTES {
        true => {
            [&token[..(0..MOST_BYTES).rfind(is_boundary).unwrap_or(MOST_BYTES)], "…".as_bytes()]
                .concat()
                .into()
        }
        false => token.into(),
    }
}

/// In running text, the characters that join letters or style an emoji do their work unseen.
fn spell(token: &[u8], is_running: bool) -> String {
    let mut text = String::new();
    for chunk in token.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                ' ' | '\u{200c}' | '\u{200d}' | '\u{fe0f}' if is_running => text.push(character),
                ' ' => text.push('␣'),
                '\n' => text.push_str(if is_running { "↵\n" } else { "↵" }),
                '\t' => text.push('⇥'),
                _ if is_invisible(character) => spell_code(&mut text, character),
                _ => text.push(character),
            }
        }
        chunk.invalid().iter().for_each(|&byte| _ = write!(text, "‹{:02X}›", u32::from(byte)));
    }
    if text.is_empty() { "‹›".into() } else { text }
}

/// One token on its own, with its whitespace and any partial character spelled out.
pub fn visible(token: &[u8]) -> String {
    visible_in_full(&clipped(token))
}

/// The same however long it is, for a file.
pub fn visible_in_full(token: &[u8]) -> String {
    spell(token, false)
}

/// A token within running text, where spaces are spaces.
pub fn readable(token: &[u8]) -> String {
    spell(&clipped(token), true)
}

#[cfg(test)]
mod tests {
    use super::visible;

    #[test]
    fn nothing_is_invisible() {
        let cases: [(&[u8], &str); 6] = [
            (b" man", "␣man"),
            (b"\r\n\t", "‹U+000D›↵⇥"),
            (b"\xe2\x80", "‹E2›‹80›"),
            ("æ\u{a0}\u{202e}".as_bytes(), "æ‹U+00A0›‹U+202E›"),
            (b"</text>", "</text>"),
            (b"", "‹›"),
        ];
        for (token, shown) in cases {
            assert_eq!(visible(token), shown);
        }
    }
}
