//! Finds a table's delimiter, header and columns from its first rows.

use super::heading::Heading;
use super::rows::{Row, Rows};
use crate::{number::Number, problem};
use nucleus_data::{Message, ValueKind};

const SAMPLE_BYTES: usize = 1 << 16;
const SAMPLE_ROWS: usize = 40;
const SAMPLE_COLUMNS: usize = 256;

pub struct Layout {
    pub delimiter: u8,
    /// The rows above the values: titles, then the header.
    pub skipped: usize,
    pub header: Option<Row>,
    pub kind: Option<ValueKind>,
    /// The number of columns.
    pub width: usize,
    pub value: usize,
    token: Option<usize>,
    pub id: Option<usize>,
    pub bytes: Option<usize>,
    pub unlisted: Option<usize>,
    /// No header says which of several columns of numbers holds the values.
    undecided: bool,
    /// How well it explains the sample: by its header, then by its rows of values.
    fit: (u8, usize),
}

impl Layout {
    pub fn of(text: &str) -> Result<Self, Message> {
        let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        // The last wins a tie: a comma is often part of a number, and a tab never is.
        let layouts = b",;\t".map(|delimiter| Self::with(delimiter, &sample(head, delimiter)));
        let [by_comma, ..] = &layouts;
        let comma_rows = by_comma.as_ref().filter(|layout| layout.width > 1).map(|l| l.fit.1);
        let best = (layouts.into_iter().flatten().max_by_key(|layout| layout.fit))
            .ok_or_else(|| Message::new("import.no_table"))?;

        // Rows like 0,5 are one number or two cells.
        let split_numbers = best.kind.is_none() && best.width == 1 && comma_rows.is_some();
        if best.undecided || split_numbers {
            let row = &sample(head, best.delimiter)[best.skipped];
            let line = problem::line_at(text, row.offset);
            return Err(Message::new("import.ambiguous_columns").with("line", line));
        }
        Ok(best)
    }

    /// The token in `row`. Its leading space is its own, unless the header shows that a space
    /// follows every delimiter.
    pub fn token_in<'r>(&self, row: &'r Row) -> &'r str {
        let Some(column) = self.token else { return "" };
        let padded = |header: &Row| header.cells.iter().skip(1).all(|cell| cell.starts_with(' '));
        let token = row.cell(column);
        let unpadded = token.strip_prefix(' ').filter(|_| column > 0);
        unpadded.filter(|_| self.header.as_ref().is_some_and(padded)).unwrap_or(token)
    }

    fn with(delimiter: u8, rows: &[Row]) -> Option<Self> {
        let headed = (0..rows.len()).filter_map(|index| Self::under_header(delimiter, rows, index));
        // Of equals the first is the header, and the others repeat it.
        headed.rev().max_by_key(|layout| layout.fit.0).or_else(|| Self::by_content(delimiter, rows))
    }

    /// The layout if row `index` is a header that names the kind of value.
    fn under_header(delimiter: u8, rows: &[Row], index: usize) -> Option<Self> {
        let (header, body) = (&rows[index], &rows[index + 1..]);
        let headings = headings(header);
        let (kind, value) = ValueKind::ALL.into_iter().find_map(|kind| {
            let named = (0..headings.len()).filter(|&c| headings[c] == Heading::Value(kind));
            // "probability" wins over "probability after top-p".
            Some((kind, named.min_by_key(|&column| header.cell(column).trim().len())?))
        })?;
        let layout = Self::around(delimiter, rows, index + 1, Some(header), value);
        let names_tokens = headings.contains(&Heading::Token);
        let widest = body.iter().map(|row| row.filled().count()).max().unwrap_or(0);
        // A title can mention probabilities, and a row can have the token "count".
        let plausible = !header.cells.iter().any(is_number)
            && (names_tokens || (layout.fit.1 > 0 && (header.filled().count() > 1 || widest == 1)))
            && (header.cells.len() > 1 || layout.fit.1 > 0);
        let fit = (1 + u8::from(names_tokens), layout.fit.1);
        // One column needs no delimiter, least of all its decimal comma.
        let one_column = delimiter == b'\t' && !header.cell(0).contains([',', ';']);
        (plausible && (header.cells.len() > 1 || one_column)).then_some(Self {
            kind: Some(kind),
            fit,
            ..layout
        })
    }

    /// The layout when no header names the kind: the values are where the numbers are.
    fn by_content(delimiter: u8, rows: &[Row]) -> Option<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max()?.min(SAMPLE_COLUMNS);
        let counts: Vec<usize> = (0..width).map(|column| numbers_in(rows, column)).collect();
        let most = counts.iter().copied().max().filter(|&most| most > 0)?;
        let mut numeric: Vec<usize> = (0..width).filter(|&c| counts[c] == most).collect();
        let first = rows.iter().position(|row| is_number(row.cell(numeric[0])))?;
        let header = rows[..first].last().filter(|row| row.filled().count() > 1);

        if numeric.len() > 1 {
            let headings = header.map(headings).unwrap_or_default();
            numeric.retain(|&c| headings.get(c).is_none_or(|&named| named == Heading::Unknown));
        }
        // With nothing but two columns of numbers, the first holds the labels.
        if numeric.len() == 2 && rows[first].filled().count() == 2 {
            numeric.remove(0);
        }
        // Ranks and ids are whole numbers.
        let has_fraction = |&column: &usize| {
            rows.iter().filter_map(|row| Number::parse(row.cell(column))).any(|n| n.decimals > 0)
        };
        if numeric.iter().any(has_fraction) {
            numeric.retain(has_fraction);
        }
        let layout = Self::around(delimiter, rows, first, header, *numeric.first()?);
        Some(Self { undecided: numeric.len() > 1, ..layout })
    }

    /// Finds the other columns, once the values are known to be in `value` from row `skipped` on.
    fn around(
        delimiter: u8,
        rows: &[Row],
        skipped: usize,
        header: Option<&Row>,
        value: usize,
    ) -> Self {
        let body = &rows[skipped..];
        let headings = header.map(headings).unwrap_or_default();
        let width = header.or(body.first()).map_or(0, |row| row.cells.len());
        let named = |heading| {
            let columns = (0..headings.len()).filter(|&c| c != value && headings[c] == heading);
            columns.min_by_key(|&column| header.map(|row| row.cell(column).trim().len()))
        };
        let unnamed = (0..width.min(SAMPLE_COLUMNS)).filter(|&column| {
            column != value
                && headings.get(column).is_none_or(|&heading| heading == Heading::Unknown)
                && body.iter().any(|row| !row.cell(column).is_empty())
        });
        let all_numbers = |&column: &usize| numbers_in(body, column) == body.len();
        Self {
            delimiter,
            skipped,
            header: header.cloned(),
            kind: None,
            width,
            value,
            token: named(Heading::Token).or_else(|| unnamed.min_by_key(all_numbers)),
            id: named(Heading::Id),
            bytes: named(Heading::Bytes),
            unlisted: named(Heading::Unlisted),
            undecided: false,
            fit: (0, numbers_in(body, value)),
        }
    }
}

fn sample(text: &str, delimiter: u8) -> Vec<Row> {
    let (mut rows, mut row) = (Rows::new(text, delimiter), Row::default());
    std::iter::from_fn(|| rows.read(&mut row).then(|| row.clone())).take(SAMPLE_ROWS).collect()
}

fn headings(row: &Row) -> Vec<Heading> {
    row.cells.iter().take(SAMPLE_COLUMNS).map(Heading::of).collect()
}

fn is_number(cell: &str) -> bool {
    Number::parse(cell).is_some()
}

fn numbers_in(rows: &[Row], column: usize) -> usize {
    rows.iter().filter(|row| is_number(row.cell(column))).count()
}
