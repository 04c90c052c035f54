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
mod table;
mod tensor;
mod tokenizer;
mod tree;
mod values;

pub use limits::{MAX_BYTES, check_size};

use format::{Content, Format};
use job::Job;
use nucleus_data::{Answers, Imported, Message, Unread};

/// Reads one file, or values and a `vocab.json` or `tokenizer.json` in either order.
///
/// `progress` hears the share of the work that is done, rising to 1.
///
/// # Errors
/// A refusal that names the cause and its place, or a question.
pub fn read(
    files: &[&[u8]],
    answers: Answers,
    progress: &mut dyn FnMut(f64),
) -> Result<Imported, Unread> {
    check_size(files.iter().map(|&file| (file.len() as f64, file)))?;
    let job = &mut Job::new(answers, progress);
    let contents: Vec<Content> = files.iter().map(|file| Content::of(file)).collect();
    let formats: Vec<Format> = contents.iter().map(Format::of).collect::<Result<_, _>>()?;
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
