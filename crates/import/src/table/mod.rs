//! CSV, TSV and cells pasted from a spreadsheet.

mod heading;
mod layout;
mod respell;
mod rows;

pub use respell::tabbed;

use crate::column::{Column, Source};
use crate::number::{Number, is_number};
use crate::{problem, progress::Progress};
use heading::Heading;
use layout::Layout;
use nucleus_data::{Imported, Message, ValueKind, Vocabulary};
use rows::{Row, Rows};

const TOTALS: [&str; 7] = ["total", "totals", "sum", "grand total", "i alt", "summe", "gesamt"];
const BARE_QUOTE: &str = "import.bare_quote";

/// Whether a column with this heading holds values.
pub fn names_values(heading: &str) -> bool {
    matches!(Heading::of(heading), Heading::Value(_))
}

pub fn read(
    text: &str,
    kind: Option<ValueKind>,
    progress: &mut Progress,
) -> Result<Imported, Message> {
    let upright = respell::upright(text);
    let text = upright.as_deref().unwrap_or(text);
    match Layout::of(text, true) {
        Ok(layout) => match read_columns(text, &layout, kind, progress) {
            Err(error) if error.key == BARE_QUOTE => Layout::of(text, false)
                .and_then(|layout| read_columns(text, &layout, kind, progress))
                .or(Err(error)),
            read => read,
        },
        Err(error) => {
            let spaced = respell::spaced(text);
            // Cutting at spaces is no answer to cells that could be read in two ways, unless a header agrees.
            let trusted = |layout: &Layout| {
                layout.kind.is_some() || (layout.width > 1 && !text.contains([',', ';', '\t']))
            };
            let layout = Layout::of(&spaced, true).ok().filter(trusted).ok_or(error)?;
            read_columns(&spaced, &layout, kind, progress)
        }
    }
}

/// Logits cannot show that tokens are missing, but probabilities beside them can.
fn read_columns(
    text: &str,
    layout: &Layout,
    kind: Option<ValueKind>,
    progress: &mut Progress,
) -> Result<Imported, Message> {
    let shares =
        layout.beside_logits().and_then(|layout| read_rows(text, &layout, kind, progress).ok());
    let is_top_list = |imported: &Imported| {
        let distribution = &imported.positions[0].distribution;
        // Probabilities that were rounded down to 0 miss mass without missing tokens.
        distribution.unlisted().is_some() && distribution.live() == distribution.vocabulary_listed()
    };
    shares.filter(is_top_list).map_or_else(|| read_rows(text, layout, kind, progress), Ok)
}

fn read_rows(
    text: &str,
    layout: &Layout,
    kind: Option<ValueKind>,
    progress: &mut Progress,
) -> Result<Imported, Message> {
    let mut body = Body::new(text, layout);
    let mut rows = Rows::new(text, layout.dialect);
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
    /// The first row's position, and how many rows have had it.
    first_position: (String, usize),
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
            first_position: Default::default(),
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
        if row.swallows_rows(layout.dialect.delimiter) {
            return Err(self.at(BARE_QUOTE, row));
        }
        // Without a header, a remark may follow some rows.
        let is_extra = |index| {
            index >= layout.width && (layout.header.is_some() || is_number(row.cell(index)))
        };
        if row.cells.len() > layout.width && row.filled().any(is_extra) {
            return Err(self.at("import.extra_cells", row));
        }
        self.column.push(value, row.offset)?;
        self.has_commas |= value.bytes().any(|byte| byte == b',');

        let cell = |column: Option<usize>| column.map(|column| row.cell(column).trim());
        // A position that changes on the second row is only a rank.
        match (cell(layout.position), &mut self.first_position) {
            (Some(position), first @ (_, 0)) => *first = (position.into(), 1),
            (Some(position), (first, rows)) if position == first => *rows += 1,
            (Some(_), (_, 2..)) => return Err(self.at("import.several_positions", row)),
            _ => {}
        }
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
        let label = label.trim_end_matches([' ', ':']);
        let named = TOTALS.contains(&label);
        let unnamed = layout.token_in(row).is_empty() && self.has_labels;
        if !(named || unnamed) || above.len() < 2 || layout.bytes.is_some() {
            return false;
        }
        if named && row.cell(layout.value).trim().is_empty() {
            return true;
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
        if self.layout.dialect.delimiter == b',' && !self.has_commas {
            self.column.assume_decimal_point();
        }
        self.column.finish(kind, self.source)
    }
}
