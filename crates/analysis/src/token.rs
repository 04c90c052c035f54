//! Tokens as text that a reader can see.

use std::fmt::Write;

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

fn spell(token: &[u8], space: &str, line_break: &str) -> String {
    let mut text = String::new();
    for chunk in token.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                ' ' => text.push_str(space),
                '\n' => text.push_str(line_break),
                '\t' => text.push('⇥'),
                _ if is_invisible(character) => _ = write!(text, "‹U+{:04X}›", character as u32),
                _ => text.push(character),
            }
        }
        chunk.invalid().iter().for_each(|&byte| _ = write!(text, "‹{:02X}›", u32::from(byte)));
    }
    if text.is_empty() { "‹›".into() } else { text }
}

/// One token on its own, with its whitespace and any partial character spelled out.
pub fn visible(token: &[u8]) -> String {
    spell(token, "␣", "↵")
}

/// A token within running text, where spaces are spaces.
pub fn readable(token: &[u8]) -> String {
    spell(token, " ", "↵\n")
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
