//! CSV, TSV and cells pasted from a spreadsheet.

mod heading;
mod layout;
mod rows;

use crate::column::{Column, Source};
use crate::{number::Number, problem, progress::Progress};
use layout::Layout;
use nucleus_data::{Imported, Message, ValueKind, Vocabulary};
use rows::{Row, Rows};

pub fn read(
    text: &str,
    kind: Option<ValueKind>,
    progress: &mut Progress,
) -> Result<Imported, Message> {
    let layout = Layout::of(text)?;
    let at = |key, row: &Row| Message::new(key).with("line", problem::line_at(text, row.offset));
    let mut column = Column::new(text, layout.kind);
    let mut source = Source::default();
    source.notes.push(Message::new("import.format.table").with("column", layout.value + 1));
    let (mut has_labels, mut has_ids, mut has_commas) = (false, true, false);

    let mut rows = Rows::new(text, layout.delimiter);
    let (mut row, mut next) = (Row::default(), Row::default());
    let mut more = (0..=layout.skipped).all(|_| rows.read(&mut next));
    if layout.kind.is_none() && layout.skipped > 0 {
        source.notes.push(at("import.first_row", &next));
    }
    while more {
        std::mem::swap(&mut row, &mut next);
        more = rows.read(&mut next);
        let value = row.cell(layout.value);
        if layout.header.as_ref().is_some_and(|header| header.cells == row.cells) {
            continue;
        }
        if !more && is_total(&row, &layout, column.numbers()) {
            source.notes.push(at("import.total_row", &row));
            break;
        }
        if row.cells.len() > layout.width && row.filled().any(|index| index >= layout.width) {
            return Err(at("import.extra_cells", &row));
        }
        column.push(value, row.offset)?;
        has_commas |= value.contains(',');

        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        if let Some(digits) = cell(layout.bytes).trim().strip_prefix("0x") {
            source.labels.push(&hex::decode(digits).map_err(|_| at("import.bad_bytes", &row))?);
            has_labels = true;
        } else {
            let token = layout.token_in(&row);
            source.labels.push(token.as_bytes());
            has_labels |= !token.is_empty();
        }
        match cell(layout.id).trim().parse() {
            Ok(id) => source.token_ids.push(id),
            Err(_) => has_ids = false,
        }
        source.partial |= !cell(layout.unlisted).trim().is_empty();
        progress.reached(row.offset, text.len());
    }

    if !has_labels {
        source.labels = Vocabulary::default();
    }
    if !has_ids {
        source.token_ids = Vec::new();
    }
    // Where points group thousands, spreadsheets do not separate cells with commas.
    if layout.delimiter == b',' && !has_commas {
        column.assume_decimal_point();
    }
    column.finish(kind, source)
}

/// Whether `row` is a spreadsheet's sum of the values `above` it, rather than a token.
fn is_total(row: &Row, layout: &Layout, above: &[f64]) -> bool {
    let label = layout.token_in(row).to_lowercase();
    let named = matches!(&*label, "total" | "total:" | "sum" | "grand total");
    if !named || above.len() < 2 || layout.bytes.is_some() {
        return false;
    }
    let sum: f64 = above.iter().sum();
    Number::parse(row.cell(layout.value)).is_some_and(|total| {
        let as_share = total.percent && layout.kind == Some(ValueKind::Probability);
        let total = if as_share { total.value / 100.0 } else { total.value };
        (total - sum).abs() <= 0.01 * sum.abs()
    })
}
