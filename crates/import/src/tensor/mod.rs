//! Saved arrays of logits, or of `topk`'s values and indices.

mod array;
mod files;
mod sampled;

pub use array::Array;
pub use files::arrays_in;

use crate::values::{Matrix, Values};
use crate::{job::Job, limits, problem};
use nucleus_data::{Answers, Imported, Message, Unread};

/// A file with more arrays than this to choose from is a model's weights.
const MOST_OPTIONS: usize = 12;

pub fn read(arrays: &[Array], job: &mut Job) -> Result<Imported, Unread> {
    let parts = holding_values(arrays, job.answers)?;
    let mut rows = Vec::new();
    for part in &parts {
        let axes = part.axes()?;
        rows.extend((0..axes[0].length).map(|position| (part, axes, position)));
        limits::check_positions(rows.len())?;
    }
    if let Some(only) = job.only_row {
        rows = vec![*rows.get(only).ok_or_else(|| Message::new("import.no_values"))?];
    }
    let row = |index: usize| -> Values {
        let (part, axes, position) = rows[index];
        let decimals = part.element.as_ref().map_or(0, |element| element.decimals());
        part.row(axes, position).map(|value| (value, decimals)).collect()
    };

    let indices = arrays
        .iter()
        .find(|other| other.holds_ids() && parts.len() == 1 && other.shape == parts[0].shape);
    let mut ids = Vec::new();
    if let Some(indices) = indices {
        let axes = indices.axes()?;
        ids.extend(
            (0..rows.len()).flat_map(|position| indices.row(axes, position)).map(|id| id as u32),
        );
    }

    let shape = match &parts[..] {
        [only] => only.shape_text(),
        _ => format!("[{}, {}]", rows.len(), rows[0].1[1].length),
    };
    let mut notes = vec![Message::new("import.format.array").with("shape", shape)];
    let others: Vec<&Array> = arrays
        .iter()
        .filter(|&array| indices.is_none_or(|indices| !std::ptr::eq(array, indices)))
        .collect();
    let (sampled, note) = sampled::among(&others, rows.len()).unzip();
    let unused = others.len() - parts.len() - usize::from(sampled.is_some());
    notes.extend(note);
    if unused > 0 {
        let name = problem::excerpt(&parts[0].name, 40);
        notes.push(Message::new("import.other_arrays").with("name", name).with("count", unused));
    }
    Matrix {
        rows: rows.len(),
        row: &row,
        ids,
        sampled: sampled.unwrap_or_default(),
        kind: None,
        notes,
    }
    .read(job)
}

/// The array of values, or a numbered series of them such as `logits_0`, `logits_1`.
fn holding_values<'a>(
    arrays: &'a [Array<'a>],
    answers: Answers,
) -> Result<Vec<&'a Array<'a>>, Unread> {
    let floats: Vec<&Array> = arrays.iter().filter(|array| array.holds_floats()).collect();
    let Some(first) = floats.first() else {
        let name = arrays.first().map(|array| array.element.clone().err().unwrap_or("int".into()));
        let refusal = name.map(|name| Message::new("import.array_type").with("type", name));
        return Err(refusal.unwrap_or(Message::new("import.no_values")).into());
    };
    let stem = |array: &'a Array| array.name.trim_end_matches(|last: char| last.is_ascii_digit());
    // NumPy numbers the arrays that were given no name.
    let follows_first = |array: &&'a Array| {
        stem(array) == stem(first) && array.shape == first.shape && stem(array) != "arr_"
    };
    if floats.len() == 1 || floats.iter().all(follows_first) {
        return Ok(floats);
    }
    if let Some(&picked) = answers.column.and_then(|number| floats.get(number - 1)) {
        return Ok(vec![picked]);
    }
    if floats.len() > MOST_OPTIONS {
        return Err(Message::new("import.many_arrays").with("count", floats.len()).into());
    }
    let option = |(array, number): (&&Array, usize)| {
        let name = format!("{} {}", problem::excerpt(&array.name, 40), array.shape_text());
        (
            Message::new("import.as.array").with("name", name),
            Answers { column: Some(number), ..answers },
        )
    };
    Err(problem::ask(Message::new("import.ask.array"), floats.iter().zip(1..).map(option)))
}
