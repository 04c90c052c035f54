//! What several formats' messages have in common.

use nucleus_data::Message;
use nucleus_sampling::MAX_TOKENS;

/// Each position has a fixed cost in memory, however few tokens it has.
pub const MAX_POSITIONS: usize = 100_000;

pub fn too_many_tokens() -> Message {
    Message::new("import.too_many_tokens").with("limit", MAX_TOKENS / 1_000_000)
}

pub fn too_many_positions() -> Message {
    Message::new("import.too_many_positions").with("limit", MAX_POSITIONS)
}

/// The line, counted from 1, that holds byte `offset`. It takes a pass, so call it only to report.
pub fn line_at(text: &str, offset: usize) -> usize {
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
