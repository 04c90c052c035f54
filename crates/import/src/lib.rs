//! Reads users' files as next-token distributions: API responses, tables, tensors, and objects and
//! lists as JSON, Python or JavaScript prints them. Formats are recognised by content.
//!
//! A reading accounts for all of a file, or the file is refused. Where two fit, the result is a
//! question, and the file is read again with the answer.
//!
//! ```
//! let table = b"token;percent\ncat;62,5\ndog;25";
//! let imported = nucleus_import::read(&[table], Default::default(), &mut |_| {}).unwrap();
//! let unlisted = imported.positions[0].distribution.unlisted().unwrap();
//! assert!((unlisted - 0.125).abs() < 1e-12);
//! ```

mod format;
mod job;
mod limits;
mod list;
mod problem;
mod response;
mod settings;
mod shapes;
mod spelling;
mod storage;
mod table;
mod tensor;
mod tokenizer;
mod tree;
mod values;

pub use limits::{MAX_BYTES, check_size};
pub use storage::{File, Storage};

use format::{Content, Format};
use job::Job;
use nucleus_data::{Answers, Imported, Message, Unread};
use nucleus_sampling::Distribution;
use storage::is_tensor_file;

/// Enough of a file to tell which limit applies to it.
const START: std::ops::Range<usize> = 0..64;

/// Reads one file, or values and a `vocab.json` or `tokenizer.json` in either order. A tensor may
/// come with another that holds the sampled ids.
///
/// `progress` hears the share of the work that is done, rising to 1.
///
/// # Errors
/// A refusal that names the cause and its place, a question, or the settings that the file held.
pub fn read(
    files: &[&[u8]],
    answers: Answers,
    progress: &mut dyn FnMut(f64),
) -> Result<Imported, Unread> {
    read_stored(
        &files.iter().map(|&file| File::in_memory(file)).collect::<Vec<_>>(),
        answers,
        progress,
    )
}

/// The exact distribution at one position of the tensor in `files`, which [`read`] condensed.
/// `None` when the files no longer hold it.
pub fn read_row(files: &[File], answers: Answers, row: usize) -> Option<Distribution> {
    let tensors = files.iter().filter(|file| is_tensor_file(&file.bytes(START)));
    let arrays: Vec<_> =
        tensors.filter_map(|file| tensor::arrays_in(file).ok()).flatten().collect();
    let mut unheard = |_| {};
    let mut job = Job::new(answers, &mut unheard);
    job.only_row = Some(row);
    Some(tensor::read(&arrays, &mut job).ok()?.positions.pop()?.distribution)
}

/// Like [`read`], for files that are not in memory. Of a tensor, only one row at a time will be.
///
/// # Errors
/// As for [`read`].
pub fn read_stored(
    files: &[File],
    answers: Answers,
    progress: &mut dyn FnMut(f64),
) -> Result<Imported, Unread> {
    let starts: Vec<_> = files.iter().map(|file| file.bytes(START)).collect();
    check_size(files.iter().zip(&starts).map(|(file, start)| (file.len() as f64, &**start)))?;
    let job = &mut Job::new(answers, progress);
    let needed = files.iter().zip(starts).map(|(file, start)| {
        if is_tensor_file(&start) { start } else { file.bytes(0..file.len()) }
    });
    let needed: Vec<_> = needed.collect();
    let contents: Vec<Content> =
        files.iter().zip(&needed).map(|(file, bytes)| Content::of(file, bytes)).collect();
    if let [Content::Text { text, .. }] = &contents[..] {
        settings::in_text(text)?;
    }
    let formats = with_ids_joined(contents.iter().map(Format::of).collect::<Result<_, _>>()?);
    let imported = match &formats[..] {
        [] => Err(Message::new("import.empty").into()),
        [values] => read_values(values, job),
        // A later vocabulary replaces an earlier one.
        [Format::Vocabulary(vocabulary), values]
        | [values, Format::Vocabulary(vocabulary)]
        | [Format::Vocabulary(_), values, Format::Vocabulary(vocabulary)]
        | [values, Format::Vocabulary(_), .., Format::Vocabulary(vocabulary)] => {
            Ok(tokenizer::label(read_values(values, job)?, vocabulary)?)
        }
        // A small vocabulary cannot be told from typed counts, except by its company.
        [Format::Literal(_, documents), values] | [values, Format::Literal(_, documents)]
            if tokenizer::gives_ids(&documents[0]) =>
        {
            Ok(tokenizer::label(read_values(values, job)?, &documents[0])?)
        }
        _ => Err(Message::new("import.files").into()),
    }?;
    job.finish();
    Ok(imported)
}

/// A file that holds only token ids belongs to the tensor beside it.
fn with_ids_joined(mut formats: Vec<Format>) -> Vec<Format> {
    let holds_only_ids = |format: &Format| matches!(format, Format::Tensors(arrays) if arrays.iter().all(|array| array.holds_ids()));
    formats.sort_by_key(|format| (matches!(format, Format::Tensors(_)), holds_only_ids(format)));
    if let [.., Format::Tensors(values), Format::Tensors(ids)] = &mut formats[..]
        && ids.iter().all(|array| array.holds_ids())
    {
        values.append(ids);
        formats.pop();
    }
    formats
}

fn read_values(format: &Format, job: &mut Job) -> Result<Imported, Unread> {
    match format {
        Format::Tensors(arrays) => tensor::read(arrays, job),
        Format::Literal(file, documents) => shapes::read(file, documents, job),
        Format::KoboldLog(text) => Ok(response::read_kobold_log(text)?),
        Format::List(text) => list::read(text, job),
        Format::Table(text) => table::read(text, job),
        Format::Vocabulary(_) => Err(Unread::Vocabulary),
    }
}
