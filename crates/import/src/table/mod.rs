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
    let layout = &Layout::of(text)?;
    let mut body = Body::new(text, layout);
    let mut rows = Rows::new(text, layout.delimiter);
    let (mut row, mut next) = (Row::default(), Row::default());
    let mut more = (0..=layout.skipped).all(|_| rows.read(&mut next));
    if layout.kind.is_none() && layout.skipped > 0 {
        body.source.notes.push(body.at("import.first_row", &next));
    }
    while more {
        std::mem::swap(&mut row, &mut next);
        more = rows.read(&mut next);
        if !more && body.is_total(&row) {
            body.source.notes.push(body.at("import.total_row", &row));
        } else {
            body.add(&row)?;
        }
        progress.reached(row.offset, text.len());
    }
    body.finish(kind)
}

/// What the rows under the header have held so far.
struct Body<'a> {
    text: &'a str,
    layout: &'a Layout,
    column: Column<'a>,
    source: Source,
    has_labels: bool,
    has_commas: bool,
}

impl<'a> Body<'a> {
    fn new(text: &'a str, layout: &'a Layout) -> Self {
        let notes = vec![Message::new("import.format.table").with("column", layout.value + 1)];
        Self {
            text,
            layout,
            column: Column::new(text, layout.kind),
            source: Source { notes, ..Source::default() },
            has_labels: false,
            has_commas: false,
        }
    }

    fn at(&self, key: &str, row: &Row) -> Message {
        Message::new(key).with("line", problem::line_at(self.text, row.offset))
    }

    // Browsers swap in optimised wasm only between calls, so a long loop's work must be a call.
    #[inline(never)]
    fn add(&mut self, row: &Row) -> Result<(), Message> {
        let layout = self.layout;
        let value = row.cell(layout.value);
        let repeats =
            |header: &Row| header.cell(layout.value) == value && header.cells == row.cells;
        if layout.header.as_ref().is_some_and(repeats) {
            return Ok(());
        }
        if row.cells.len() > layout.width && row.filled().any(|index| index >= layout.width) {
            return Err(self.at("import.extra_cells", row));
        }
        self.column.push(value, row.offset)?;
        self.has_commas |= value.bytes().any(|byte| byte == b',');

        let cell = |column: Option<usize>| column.map(|column| row.cell(column).trim());
        if let Some(digits) = cell(layout.bytes).and_then(|cell| cell.strip_prefix("0x")) {
            let bytes = hex::decode(digits).map_err(|_| self.at("import.bad_bytes", row))?;
            self.source.labels.push(&bytes);
            self.has_labels = true;
        } else {
            let token = layout.token_in(row);
            self.source.labels.push(token.as_bytes());
            self.has_labels |= !token.is_empty();
        }
        self.source.token_ids.extend(cell(layout.id).and_then(|id| id.parse::<u32>().ok()));
        self.source.partial |= cell(layout.unlisted).is_some_and(|mass| !mass.is_empty());
        Ok(())
    }

    /// Whether `row` is a spreadsheet's sum of the values above it, rather than a token.
    fn is_total(&self, row: &Row) -> bool {
        let (layout, above) = (self.layout, self.column.numbers());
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

    fn finish(mut self, kind: Option<ValueKind>) -> Result<Imported, Message> {
        if !self.has_labels {
            self.source.labels = Vocabulary::default();
        }
        if self.source.token_ids.len() < self.column.numbers().len() {
            self.source.token_ids = Vec::new();
        }
        // Where points group thousands, spreadsheets do not separate cells with commas.
        if self.layout.delimiter == b',' && !self.has_commas {
            self.column.assume_decimal_point();
        }
        self.column.finish(kind, self.source)
    }
}
