//! How much may be read.

use crate::storage::is_tensor_file;
use nucleus_data::Message;
use nucleus_sampling::MAX_TOKENS;

/// The most bytes that the files may hold together.
pub const MAX_BYTES: usize = 64 << 20;
/// The app's CSV export spells out some 200 bytes for each of up to [`MAX_TOKENS`] tokens.
const MAX_EXPORT_BYTES: usize = 1536 << 20;
/// Tensors are read a row at a time.
const MAX_TENSOR_BYTES: usize = 2000 << 20;
/// A compressed or column-major array has to be held whole.
const MAX_HELD_BYTES: usize = 320 << 20;
/// The most values that are ranked one by one, in rows that cannot be condensed.
pub const MAX_RANKED: usize = 16_000_000;
/// Each position has a fixed cost in memory, however few tokens it has.
pub const MAX_POSITIONS: usize = 100_000;

/// Lets a caller refuse files before it reads them, by each one's size and first 32 bytes or more.
///
/// # Errors
/// Beyond [`MAX_BYTES`], unless the app itself saved one of the files. Tensors have their own limit.
pub fn check_size<'a>(files: impl IntoIterator<Item = (f64, &'a [u8])>) -> Result<(), Message> {
    let (mut bytes, mut tensor_bytes, mut limit) = (0.0, 0.0, MAX_BYTES);
    for (size, start) in files {
        *(if is_tensor_file(start) { &mut tensor_bytes } else { &mut bytes }) += size;
        if start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(start).starts_with(b"rank,id,token,bytes,")
        {
            limit = MAX_EXPORT_BYTES;
        }
    }
    check("import.too_large", bytes, limit).and(check(
        "import.too_large",
        tensor_bytes,
        MAX_TENSOR_BYTES,
    ))
}

pub fn check_held(bytes: f64) -> Result<(), Message> {
    check("import.array_too_large", bytes, MAX_HELD_BYTES)
}

fn check(key: &str, bytes: f64, limit: usize) -> Result<(), Message> {
    if bytes <= limit as f64 {
        return Ok(());
    }
    let megabytes = (bytes * 10.0 / f64::from(1 << 20)).ceil() / 10.0;
    Err(Message::new(key).with("size", megabytes).with("limit", limit >> 20))
}

pub fn too_many_tokens() -> Message {
    Message::new("import.too_many_tokens").with("limit", MAX_TOKENS / 1_000_000)
}

pub fn check_positions(count: usize) -> Result<(), Message> {
    if count <= MAX_POSITIONS {
        return Ok(());
    }
    Err(Message::new("import.too_many_positions").with("limit", MAX_POSITIONS))
}
