//! Reads users' files as next-token distributions: API responses, tables, JSON objects, printed
//! lists and `.npy` tensors. Formats are recognised by content.
//!
//! ```
//! let table = b"token;percent\ncat;62,5\ndog;25";
//! let imported = nucleus_import::read(&[table], None, &mut |_| {}).unwrap();
//! let unlisted = imported.positions[0].distribution.unlisted().unwrap();
//! assert!((unlisted - 0.125).abs() < 1e-12);
//! ```

mod column;
mod format;
mod json;
mod list;
mod meaning;
mod npy;
mod number;
mod object;
mod problem;
mod progress;
mod records;
mod response;
mod table;
mod tokenizer;

use format::Format;
use nucleus_data::{Imported, Message, ValueKind};
use progress::Progress;

/// The most bytes that the files may hold together.
pub const MAX_BYTES: usize = 64 << 20;

/// Reads one file, or unlabelled values and a `vocab.json` or `tokenizer.json` in either order.
///
/// `kind` is the user's choice for values that no header names. `progress` hears the share of the
/// work that is done, rising to 1.
///
/// # Errors
/// A message that names the cause, and the line or field.
pub fn read(
    files: &[&[u8]],
    kind: Option<ValueKind>,
    progress: &mut dyn FnMut(f64),
) -> Result<Imported, Message> {
    check_size(files.iter().map(|file| file.len() as f64).sum())?;
    let progress = &mut Progress::new(progress);
    let imported = match files {
        [] => Err(Message::new("import.empty")),
        [file] => read_values(Format::of(file)?, kind, progress),
        [first, second] => match (Format::of(first)?, Format::of(second)?) {
            (Format::Json(vocabulary), values) | (values, Format::Json(vocabulary))
                if matches!(values, Format::Npy(_) | Format::List(_) | Format::Table(_)) =>
            {
                tokenizer::label(read_values(values, kind, progress)?, &vocabulary)
            }
            _ => Err(Message::new("import.files")),
        },
        _ => Err(Message::new("import.files")),
    }?;
    progress.finish();
    Ok(imported)
}

/// Lets a caller refuse files by their total size in bytes, before it reads them.
///
/// # Errors
/// Beyond [`MAX_BYTES`].
pub fn check_size(bytes: f64) -> Result<(), Message> {
    if bytes <= MAX_BYTES as f64 {
        return Ok(());
    }
    let megabytes = (bytes * 10.0 / f64::from(1 << 20)).ceil() / 10.0;
    Err(Message::new("import.too_large").with("size", megabytes).with("limit", MAX_BYTES >> 20))
}

fn read_values(
    format: Format,
    kind: Option<ValueKind>,
    progress: &mut Progress,
) -> Result<Imported, Message> {
    match format {
        Format::Npy(bytes) => npy::read(bytes, kind, progress),
        Format::List(text) => list::read(&text, kind, progress),
        Format::Table(text) => table::read(&text, kind, progress),
        Format::Events(text) => response::read(&text, progress),
        Format::Json(text) => {
            let members = json::first_object(&text)?;
            if tokenizer::is_tokenizer(&members) || tokenizer::is_vocabulary(&members) {
                Err(Message::new("import.vocabulary_alone"))
            } else if response::is_response(&members) {
                response::read(&text, progress)
            } else if response::is_position(&members) {
                response::read(&response::around_logprobs(&["[", &text, "]"].concat()), progress)
            } else if response::is_logprobs(&members) {
                response::read(&response::around_logprobs(&text), progress)
            } else if records::is_record(&members) && !json::is_valid(&text) {
                table::read(&records::as_table(&text)?, kind, progress)
            } else {
                object::read(&text, &members, kind, progress)
            }
        }
    }
}
