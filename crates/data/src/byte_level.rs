//! The alphabet in which byte-level BPE vocabularies spell their tokens.

/// The bytes that `spelling` stands for; `None` when it has a letter outside the alphabet.
pub fn byte_level_bytes(spelling: &str) -> Option<Vec<u8>> {
    spelling.chars().map(byte_written_as).collect()
}

/// Printable bytes are written as in Latin-1, and the others, in order, from U+0100 on.
fn byte_written_as(letter: char) -> Option<u8> {
    match u32::from(letter) {
        code @ (0x21..=0x7e | 0xa1..=0xac | 0xae..=0xff) => Some(code as u8),
        code => (0..=0x20).chain(0x7f..=0xa0).chain([0xad]).nth(code.checked_sub(0x100)? as usize),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_byte_has_one_letter() {
        let mut bytes: Vec<u8> = ('\0'..='\u{fff}').filter_map(byte_written_as).collect();
        bytes.sort_unstable();
        assert!(bytes.into_iter().eq(0..=u8::MAX));
        assert_eq!(byte_level_bytes("ĠrÃ¸dĊ").as_deref(), Some(" rød\n".as_bytes()));
    }
}
