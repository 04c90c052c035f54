//! Tables: from a spreadsheet, printed, or as a list of objects.

mod dialect;
mod heading;
mod layout;
mod printed;
mod rows;

pub use heading::Heading;
pub use layout::MOST_COLUMNS;
pub use rows::Row;

use crate::values::{Entries, Entry, says_more_follow};
use crate::{job::Job, problem};
use dialect::Dialect;
use layout::{Layout, SAMPLE_ROWS};
use nucleus_data::{Answers, Imported, Message, Unread, is_number};
use rows::Rows;

/// The heading that Hugging Face's example of transition scores gives a text's tokens.
const TRANSITION_SCORES: &str = "token string";

pub fn read(text: &str, job: &mut Job) -> Result<Imported, Unread> {
    let dialect = Dialect::of(text)?;
    // Where points group thousands, spreadsheets do not separate cells with commas.
    read_rows(text, dialect.rows(text), dialect.is_comma(), job)
}

/// Reads the rows that a literal spells.
pub fn read_literal(
    file: &str,
    rows: impl Iterator<Item = Row>,
    job: &mut Job,
) -> Result<Imported, Unread> {
    read_rows(file, rows::boxed(rows), true, job)
}

/// `has_decimal_points` says that a point groups no thousands, unless some value has a comma.
fn read_rows(
    file: &str,
    mut rows: Box<dyn Rows + '_>,
    has_decimal_points: bool,
    job: &mut Job,
) -> Result<Imported, Unread> {
    let sample: Vec<Row> = rows.by_ref().take(SAMPLE_ROWS).collect();
    let layout = layout_of(file, &sample, job.answers)?;
    let mut body = Body::new(file, &layout);
    body.entries.has_decimal_points = has_decimal_points;
    if layout.kind.is_none() && layout.skipped > usize::from(layout.header.is_some()) {
        body.entries.notes.push(problem::at(
            "import.first_row",
            file,
            sample[layout.skipped].offset,
        ));
    }
    sample[layout.skipped..].iter().try_for_each(|row| body.add(row, job))?;
    let mut row = Row::default();
    while rows.refill(&mut row) {
        body.add(&row, job)?;
    }
    body.entries.finish(job.answers)
}

/// The layout, once it is sure which column holds the values.
fn layout_of(file: &str, sample: &[Row], answers: Answers) -> Result<Layout, Unread> {
    let layout = Layout::of(sample)
        .filter(|layout| layout.kind.is_some() || !is_printed_code(layout, sample));
    let layout = layout.ok_or_else(|| Message::new("import.no_table"))?;
    let heading = layout.heading(layout.value);
    if matches!(Heading::of(heading), Heading::Derived | Heading::Id) {
        return Err(Message::new("import.derived_column")
            .with("text", problem::excerpt(heading, 40))
            .into());
    }
    let columns: Vec<usize> = [layout.value].into_iter().chain(layout.rivals.clone()).collect();
    if columns.len() == 1 {
        return Ok(layout);
    }
    if let Some(&column) = columns.iter().find(|&&column| answers.column == Some(column + 1)) {
        return Ok(layout.with_values_in(column, sample));
    }
    let first = &sample[layout.skipped];
    let option = |&column: &usize| {
        let example = Some(layout.heading(column))
            .filter(|heading| !heading.is_empty())
            .unwrap_or(first.cell(column));
        let name = Message::new("import.as.column")
            .with("column", column + 1)
            .with("text", problem::excerpt(example.trim(), 20));
        (name, Answers { column: Some(column + 1), ..answers })
    };
    Err(problem::ask(
        problem::at("import.ask.column", file, first.offset),
        columns.iter().map(option),
    ))
}

/// Any text with commas and numbers splits into cells. Printed code is one line, or ends in a bracket.
fn is_printed_code(layout: &Layout, sample: &[Row]) -> bool {
    let closes = |row: &Row| {
        let last = row.filled().last().filter(|&last| Some(last) != layout.token);
        last.is_some_and(|last| row.cell(last).trim_end().ends_with([')', ']', '>']))
            && !says_more_follow(&row.line())
    };
    let body = &sample[layout.skipped..];
    (body.len() == 1 && layout.header.is_none()) || body.last().is_some_and(closes)
}

/// What the rows under the header have held so far.
struct Body<'a> {
    file: &'a str,
    layout: &'a Layout,
    shares: Option<usize>,
    entries: Entries<'a>,
    /// The first row's position, and how many rows have had it.
    first_position: (String, usize),
}

impl<'a> Body<'a> {
    fn new(file: &'a str, layout: &'a Layout) -> Self {
        let format = |column: usize| Message::new("import.format.table").with("column", column + 1);
        let mut entries = Entries::new(file, layout.kind, format(layout.value));
        entries.signs.has_positions = layout.position.is_some();
        entries.signs.is_text =
            layout.token.is_some_and(|token| layout.heading(token) == TRANSITION_SCORES)
                && layout.id.is_some();
        let shares = layout.shares().map(|(kind, column)| {
            entries.expect_shares(kind, format(column));
            column
        });
        Self { file, layout, shares, entries, first_position: Default::default() }
    }

    fn add(&mut self, row: &Row, job: &mut Job) -> Result<(), Message> {
        let layout = self.layout;
        let at = |key| problem::at(key, self.file, row.offset);
        let cell = |column: Option<usize>| column.map(|column| row.cell(column).trim());
        let value = row.cell(layout.value);
        if layout
            .header
            .as_ref()
            .is_some_and(|header| header.cell(layout.value) == value && header.cells == row.cells)
        {
            return Ok(());
        }
        let has_value = value.ends_with(|last: char| last.is_ascii_digit()) || is_number(value);
        if (row.cells.len() != layout.width || !has_value) && says_more_follow(&row.line()) {
            self.entries.end_with_more(row.offset);
            return Ok(());
        }
        // Without a header, a remark may follow some rows.
        let is_extra = |index| {
            index >= layout.width && (layout.header.is_some() || is_number(row.cell(index)))
        };
        if row.cells.len() > layout.width && row.filled().any(is_extra) {
            return Err(at("import.extra_cells"));
        }
        // A position that changes on the second row is a rank, or a place in a text.
        match (cell(layout.position), &mut self.first_position) {
            (Some(position), first @ (_, 0)) => *first = (position.into(), 1),
            (Some(position), (first, rows)) if position == first => {
                *rows += 1;
                self.entries.signs.has_positions = false;
            }
            (Some(_), (_, 2..)) => return Err(at("import.several_positions")),
            _ => {}
        }
        let digits = cell(layout.bytes).and_then(|cell| cell.strip_prefix("0x"));
        let decoded = digits.map(hex::decode).transpose().map_err(|_| at("import.bad_bytes"))?;
        let bytes = decoded.as_deref().or(row.bytes.as_deref());
        self.entries.signs.has_exact_labels |= bytes.is_some();
        self.entries.has_decimal_points &= !value.contains(',');
        self.entries.signs.is_partial |= cell(layout.unlisted).is_some_and(|mass| !mass.is_empty());
        let entry = Entry {
            token: bytes.unwrap_or(layout.token_in(row).as_bytes()),
            id: cell(layout.id).and_then(|id| id.parse().ok()),
            value,
            share: cell(self.shares).unwrap_or_default(),
            offset: row.offset,
        };
        self.entries.push(entry, job)
    }
}
