//! What several formats' messages have in common.

use nucleus_data::{Answers, Message, Question, Unread};

/// Asks which of several readings is right.
pub fn ask(message: Message, options: impl IntoIterator<Item = (Message, Answers)>) -> Unread {
    Unread::Ask(Question { message, options: options.into_iter().collect() })
}

pub fn unknown_shape() -> Message {
    Message::new("import.unknown_shape")
}

/// A message about the line of `file` that holds byte `offset`.
pub fn at(key: &str, file: &str, offset: usize) -> Message {
    Message::new(key).with("line", line_at(file, offset))
}

/// The line, counted from 1, that holds byte `offset`. It takes a pass, so call it only to report.
fn line_at(text: &str, offset: usize) -> usize {
    let before = &text.as_bytes()[..offset.min(text.len())];
    let count = |end: u8| before.iter().filter(|&&byte| byte == end).count();
    1 + count(b'\n').max(count(b'\r'))
}

/// Where `part`, a slice of `text`, starts in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// At most `most` characters of `text`, to quote.
pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// A share as a percentage, with digits enough to tell it from 100.
pub fn percent(share: f64) -> String {
    let decimals = (1.0 - (100.0 * (share - 1.0).abs()).log10().floor()).clamp(1.0, 6.0);
    let digits = format!("{:.*}", decimals as usize, 100.0 * share);
    excerpt(digits.trim_end_matches('0').trim_end_matches('.'), 16)
}
