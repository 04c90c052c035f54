//! Finds a table's header and columns from its first rows.

use super::heading::Heading;
use super::rows::Row;
use nucleus_data::{Number, ValueKind, is_number};

pub const SAMPLE_ROWS: usize = 40;
pub const MOST_COLUMNS: usize = 256;

#[derive(Clone)]
pub struct Layout {
    /// The rows above the values: titles, then the header.
    pub skipped: usize,
    pub header: Option<Row>,
    pub kind: Option<ValueKind>,
    /// The number of columns.
    pub width: usize,
    pub value: usize,
    /// The columns that could as well hold the values, where no header says which does.
    pub rivals: Vec<usize>,
    pub token: Option<usize>,
    pub id: Option<usize>,
    pub bytes: Option<usize>,
    pub unlisted: Option<usize>,
    pub position: Option<usize>,
    /// How well it explains the sample: by its header, then by its rows of values.
    pub fit: (u8, usize),
}

impl Layout {
    pub fn of(sample: &[Row]) -> Option<Self> {
        let headed = (0..sample.len()).filter_map(|index| Self::under_header(sample, index));
        // Of equals the first is the header, and the others repeat it.
        headed.rev().max_by_key(|layout| layout.fit.0).or_else(|| Self::by_content(sample))
    }

    /// The same table with its values in another column.
    pub fn with_values_in(&self, column: usize, sample: &[Row]) -> Self {
        Self::around(sample, self.skipped, self.header.as_ref(), column)
    }

    /// The column of probabilities beside its logits, if it has one.
    pub fn shares(&self) -> Option<(ValueKind, usize)> {
        let kinds = [ValueKind::Logprob, ValueKind::Probability, ValueKind::Percent];
        value_column(self.header.as_ref().filter(|_| self.kind == Some(ValueKind::Logit))?, &kinds)
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(column).trim())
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

    /// The layout if row `index` is a header that names the kind of value.
    fn under_header(rows: &[Row], index: usize) -> Option<Self> {
        let (header, body) = (&rows[index], &rows[index + 1..]);
        let headings = headings(header);
        let (kind, value) = value_column(header, &ValueKind::ALL)?;
        let layout = Self::around(rows, index + 1, Some(header), value);
        let names_tokens = headings.contains(&Heading::Token);
        let widest = body.iter().map(|row| row.filled().count()).max().unwrap_or(0);
        // A title can mention probabilities, and a row can have the token "count".
        let plausible = !header.cells.iter().any(is_number)
            && (names_tokens || (layout.fit.1 > 0 && (header.filled().count() > 1 || widest == 1)))
            && (header.cells.len() > 1 || layout.fit.1 > 0);
        let fit = (1 + u8::from(names_tokens), layout.fit.1);
        plausible.then_some(Self { kind: Some(kind), fit, ..layout })
    }

    /// The layout when no header names the kind: the values are where the numbers are.
    fn by_content(rows: &[Row]) -> Option<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max()?.min(MOST_COLUMNS);
        // Hugging Face's pipelines name their values, but not what kind they are.
        let score = rows[0].cells.iter().position(|cell| cell.trim().eq_ignore_ascii_case("score"));
        if let Some(value) =
            score.filter(|_| rows.len() > 1 && !rows[0].cells.iter().any(is_number))
        {
            return Some(Self::around(rows, 1, rows.first(), value));
        }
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
        let layout = Self::around(rows, first, header, *numeric.first()?);
        Some(Self { rivals: numeric.split_off(1), ..layout })
    }

    /// Finds the other columns, once the values are known to be in `value` from row `skipped` on.
    fn around(rows: &[Row], skipped: usize, header: Option<&Row>, value: usize) -> Self {
        let body = &rows[skipped..];
        let headings = header.map(headings).unwrap_or_default();
        let narrowest =
            || body.iter().map(|row| row.cells.len()).filter(|&cells| cells > value).min();
        let width = header.map(|row| row.cells.len()).or_else(narrowest).unwrap_or(0);
        let headed = |heading| {
            let mut columns: Vec<usize> =
                (0..headings.len()).filter(|&c| c != value && headings[c] == heading).collect();
            columns.sort_by_key(|&column| header.map(|row| row.cell(column).trim().len()));
            columns
        };
        let named = |heading| headed(heading).first().copied();
        let unnamed = (0..width.min(MOST_COLUMNS)).filter(|&column| {
            column != value
                && headings.get(column).is_none_or(|&heading| heading == Heading::Unknown)
                && body.iter().any(|row| !row.cell(column).is_empty())
        });
        let mostly_numbers = |&column: &usize| 2 * numbers_in(body, column) > body.len();
        // "token" may head the ids, with their text in the next column.
        let all_numbers = |column: usize| numbers_in(body, column) == body.len();
        let texts = |ids: usize| {
            headed(Heading::Token).into_iter().find(|&column| column != ids && !all_numbers(column))
        };
        let (token, id) = match named(Heading::Token) {
            Some(ids) if all_numbers(ids) && texts(ids).is_some() => (texts(ids), Some(ids)),
            token => (token.or_else(|| unnamed.clone().min_by_key(mostly_numbers)), None),
        };
        Self {
            skipped,
            header: header.cloned(),
            kind: None,
            width,
            value,
            token,
            id: named(Heading::Id).or(id),
            bytes: named(Heading::Bytes),
            unlisted: named(Heading::Unlisted),
            position: named(Heading::Position),
            rivals: Vec::new(),
            fit: (0, numbers_in(body, value)),
        }
    }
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
    row.cells.iter().take(MOST_COLUMNS).map(Heading::of).collect()
}

fn numbers_in(rows: &[Row], column: usize) -> usize {
    rows.iter().filter(|row| is_number(row.cell(column))).count()
}
