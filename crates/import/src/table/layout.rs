//! Finds a table's delimiter, header and columns from its first rows.

use super::heading::Heading;
use super::rows::{Dialect, Row, Rows};
use crate::number::{Number, is_digits, is_number};
use crate::problem;
use nucleus_data::{Message, ValueKind};

const SAMPLE_BYTES: usize = 1 << 16;
const SAMPLE_ROWS: usize = 40;
const SAMPLE_COLUMNS: usize = 256;

#[derive(Clone)]
pub struct Layout {
    pub dialect: Dialect,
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
    pub position: Option<usize>,
    /// No header says which of several columns of numbers holds the values.
    undecided: bool,
    /// How well it explains the sample: by its header, then by its rows of values.
    fit: (u8, usize),
}

impl Layout {
    pub fn of(text: &str, quoting: bool) -> Result<Self, Message> {
        let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        // The last wins a tie: a comma is often part of a number, and a tab never is.
        let dialects = b",;\t".map(|delimiter| Dialect { delimiter, quoting });
        let layouts = dialects.map(|dialect| Self::with(dialect, &sample(head, dialect)));
        let [by_comma, ..] = &layouts;
        let splits_at_commas = by_comma.as_ref().is_some_and(|layout| layout.width > 1);
        let no_table = || Message::new("import.no_table");
        let best =
            (layouts.into_iter().flatten().max_by_key(|layout| layout.fit)).ok_or_else(no_table)?;
        if best.kind.is_some() {
            return Ok(best);
        }

        let rows = sample(head, best.dialect);
        let body = &rows[best.skipped..];
        let at = |key| Message::new(key).with("line", problem::line_at(text, body[0].offset));
        let heading = best.header.as_ref().map_or("", |header| header.cell(best.value).trim());
        // Rows like `0,5` and `cat 0,5` hold one number or two.
        let split_numbers = (best.width == 1 && splits_at_commas)
            || (best.dialect.delimiter == b','
                && body.iter().all(|row| best.may_split_a_number(row)));
        if best.is_printed_code(body) {
            Err(no_table())
        } else if best.undecided || split_numbers {
            Err(at("import.ambiguous_columns"))
        } else if matches!(Heading::of(heading), Heading::Derived | Heading::Id) {
            Err(Message::new("import.derived_column").with("text", problem::excerpt(heading, 40)))
        } else {
            Ok(best)
        }
    }

    fn may_split_a_number(&self, row: &Row) -> bool {
        let before = self
            .value
            .checked_sub(1)
            .and_then(|column| row.cell(column).rsplit_once([' ', ':', '=']));
        is_digits(row.cell(self.value).trim_end_matches(['%', ' ']))
            && before.is_some_and(|(_, whole)| is_digits(whole.trim_start_matches('-')))
    }

    /// Any text with commas and numbers splits into cells. Printed code is one line, or ends in a bracket.
    fn is_printed_code(&self, body: &[Row]) -> bool {
        let closes = |row: &Row| {
            row.filled().last().is_some_and(|last| {
                Some(last) != self.token && row.cell(last).trim_end().ends_with([')', ']', '>'])
            })
        };
        (body.len() == 1 && self.header.is_none()) || body.last().is_some_and(closes)
    }

    /// The same table by a column of probabilities beside its logits, if it has one.
    pub fn beside_logits(&self) -> Option<Self> {
        let header = self.header.as_ref().filter(|_| self.kind == Some(ValueKind::Logit))?;
        let (kind, value) = value_column(
            header,
            &[ValueKind::Logprob, ValueKind::Probability, ValueKind::Percent],
        )?;
        Some(Self { kind: Some(kind), value, ..self.clone() })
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

    fn with(dialect: Dialect, rows: &[Row]) -> Option<Self> {
        let headed = (0..rows.len()).filter_map(|index| Self::under_header(dialect, rows, index));
        // Of equals the first is the header, and the others repeat it.
        headed.rev().max_by_key(|layout| layout.fit.0).or_else(|| Self::by_content(dialect, rows))
    }

    /// The layout if row `index` is a header that names the kind of value.
    fn under_header(dialect: Dialect, rows: &[Row], index: usize) -> Option<Self> {
        let (header, body) = (&rows[index], &rows[index + 1..]);
        let headings = headings(header);
        let (kind, value) = value_column(header, &ValueKind::ALL)?;
        let layout = Self::around(dialect, rows, index + 1, Some(header), value);
        let names_tokens = headings.contains(&Heading::Token);
        let widest = body.iter().map(|row| row.filled().count()).max().unwrap_or(0);
        // A title can mention probabilities, and a row can have the token "count".
        let plausible = !header.cells.iter().any(is_number)
            && (names_tokens || (layout.fit.1 > 0 && (header.filled().count() > 1 || widest == 1)))
            && (header.cells.len() > 1 || layout.fit.1 > 0);
        let fit = (1 + u8::from(names_tokens), layout.fit.1);
        // One column needs no delimiter, least of all its decimal comma.
        let one_column = dialect.delimiter == b'\t' && !header.cell(0).contains([',', ';']);
        (plausible && (header.cells.len() > 1 || one_column)).then_some(Self {
            kind: Some(kind),
            fit,
            ..layout
        })
    }

    /// The layout when no header names the kind: the values are where the numbers are.
    fn by_content(dialect: Dialect, rows: &[Row]) -> Option<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max()?.min(SAMPLE_COLUMNS);
        let start = usize::from(has_numbered_header(rows));
        let counts: Vec<usize> =
            (0..width).map(|column| numbers_in(&rows[start..], column)).collect();
        let most = counts.iter().copied().max().filter(|&most| most > 0)?;
        let mut numeric: Vec<usize> = (0..width).filter(|&c| counts[c] == most).collect();
        // A row whose value is mistyped or displaced is still no heading.
        let has_value = |row: &Row| {
            let after = row.cells.iter().skip(numeric[0]);
            is_number(row.cell(numeric[0]))
                || (row.cells.len() > 1 && numeric[0] > 0 && after.take(2).any(starts_as_number))
        };
        let first = start + rows[start..].iter().position(has_value)?;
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
        let layout = Self::around(dialect, rows, first, header, *numeric.first()?);
        Some(Self { undecided: numeric.len() > 1, ..layout })
    }

    /// Finds the other columns, once the values are known to be in `value` from row `skipped` on.
    fn around(
        dialect: Dialect,
        rows: &[Row],
        skipped: usize,
        header: Option<&Row>,
        value: usize,
    ) -> Self {
        let body = &rows[skipped..];
        let headings = header.map(headings).unwrap_or_default();
        let narrowest =
            || body.iter().map(|row| row.cells.len()).filter(|&cells| cells > value).min();
        let width = header.map(|row| row.cells.len()).or_else(narrowest).unwrap_or(0);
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
            dialect,
            skipped,
            header: header.cloned(),
            kind: None,
            width,
            value,
            token: named(Heading::Token).or_else(|| unnamed.min_by_key(all_numbers)),
            id: named(Heading::Id),
            bytes: named(Heading::Bytes),
            unlisted: named(Heading::Unlisted),
            position: named(Heading::Position),
            undecided: false,
            fit: (0, numbers_in(body, value)),
        }
    }
}

fn sample(text: &str, dialect: Dialect) -> Vec<Row> {
    let (mut rows, mut row) = (Rows::new(text, dialect), Row::default());
    std::iter::from_fn(|| rows.read(&mut row).then(|| row.clone())).take(SAMPLE_ROWS).collect()
}

/// The first of `kinds` that `header` names, and its column.
fn value_column(header: &Row, kinds: &[ValueKind]) -> Option<(ValueKind, usize)> {
    let headings = headings(header);
    kinds.iter().find_map(|&kind| {
        let named = (0..headings.len()).filter(|&c| headings[c] == Heading::Value(kind));
        // "probability" and "probability before" win over "probability after top-p".
        let qualifiers = |&column: &usize| {
            let heading = header.cell(column).trim().to_lowercase();
            (heading.contains("after"), !heading.chars().all(char::is_alphabetic))
        };
        Some((kind, named.min_by_key(qualifiers)?))
    })
}

/// pandas heads unnamed columns 0, 1, …, after an empty cell for its index.
fn has_numbered_header(rows: &[Row]) -> bool {
    let [header, next, ..] = rows else { return false };
    let numbered = header.cells.iter().skip(usize::from(header.cell(0).is_empty()));
    header.cells.len() > 1
        && numbered.enumerate().all(|(index, cell)| cell.parse() == Ok(index))
        && (header.cell(0).is_empty() || !next.cells.iter().all(is_number))
}

fn starts_as_number(cell: &str) -> bool {
    cell.trim_start_matches([' ', '-', '.']).starts_with(|first: char| first.is_ascii_digit())
}

fn headings(row: &Row) -> Vec<Heading> {
    row.cells.iter().take(SAMPLE_COLUMNS).map(Heading::of).collect()
}

fn numbers_in(rows: &[Row], column: usize) -> usize {
    rows.iter().filter(|row| is_number(row.cell(column))).count()
}
