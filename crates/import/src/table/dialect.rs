//! Picks the way to cut a text into cells, once, from its first rows.

use super::heading::Heading;
use super::layout::{Layout, SAMPLE_ROWS};
use super::printed::{Printing, hides_a_column};
use super::rows::{self, Row, Rows};
use crate::problem;
use nucleus_data::{Message, is_digits, is_number};

const SAMPLE_BYTES: usize = 1 << 16;
/// The last wins a tie: a comma is often part of a number, and a tab never is.
const DELIMITERS: [u8; 3] = *b",;\t";

#[derive(Clone)]
pub enum Dialect {
    Printed(Printing),
    /// Without `quoting`, a quotation mark is a plain token, as in rows that a program printed.
    Delimited {
        delimiter: u8,
        quoting: bool,
    },
    /// One row of tokens over one row of values.
    Sideways {
        delimiter: u8,
    },
}

impl Dialect {
    pub fn of(text: &str) -> Result<Self, Message> {
        if let Some(delimiter) = DELIMITERS.into_iter().rfind(|&mark| is_sideways(text, mark)) {
            return Ok(Self::Sideways { delimiter });
        }
        let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let delimited = DELIMITERS.map(|delimiter| Self::delimited(head, delimiter));
        let candidates = [Self::Printed(Printing::of(head))].into_iter().chain(delimited);
        let fitting: Vec<_> = candidates.filter_map(|dialect| dialect.fitted(head)).collect();
        let splits_at_commas =
            fitting.iter().any(|(dialect, layout, _)| dialect.is_comma() && layout.width > 1);
        let best = fitting.into_iter().max_by_key(|(_, layout, _)| layout.fit);
        let (dialect, layout, sample) = best.ok_or_else(|| Message::new("import.no_table"))?;

        // Rows like `0,5` and `cat 0,5` hold one number or two.
        let body = &sample[layout.skipped..];
        let splits_numbers =
            dialect.is_comma() && body.iter().all(|row| may_split_a_number(row, &layout));
        if layout.kind.is_none() && (splits_numbers || (layout.width == 1 && splits_at_commas)) {
            return Err(problem::at("import.ambiguous_commas", text, body[0].offset));
        }
        match dialect {
            Self::Delimited { delimiter, .. } => Self::checked(text, delimiter),
            printed => Ok(printed),
        }
    }

    fn delimited(text: &str, delimiter: u8) -> Self {
        Self::Delimited { delimiter, quoting: bare_quote(text, delimiter).is_none() }
    }

    /// The dialect with this delimiter, by the quotation marks of the whole text.
    fn checked(text: &str, delimiter: u8) -> Result<Self, Message> {
        let Some(offset) = bare_quote(text, delimiter) else {
            return Ok(Self::Delimited { delimiter, quoting: true });
        };
        let needed_quotes = |row: Row| row.cells.as_slice().contains([char::from(delimiter), '\n']);
        if rows::delimited(&text[..offset], delimiter, true).any(needed_quotes) {
            return Err(problem::at("import.bare_quote", text, offset));
        }
        Ok(Self::Delimited { delimiter, quoting: false })
    }

    fn fitted(self, head: &str) -> Option<(Self, Layout, Vec<Row>)> {
        let sample: Vec<Row> = self.rows(head).take(SAMPLE_ROWS).collect();
        let layout = Layout::of(&sample)?;
        let has_stray_delimiter = || {
            sample[layout.skipped.min(1)..].iter().any(|row| row.cells.as_slice().contains('\t'))
        };
        let is_plausible = match self {
            Self::Printed(Printing::LabelAndValue)
                if sample[layout.skipped..].iter().all(|row| hides_a_column(row.cell(0))) =>
            {
                false
            }
            Self::Printed(_) => layout.width > 1 && layout.fit.1 > 0 && !has_stray_delimiter(),
            // One column needs no delimiter, least of all its decimal comma.
            Self::Delimited { delimiter, .. } if layout.width == 1 => {
                delimiter == b'\t'
                    && !layout
                        .header
                        .as_ref()
                        .is_some_and(|header| header.cell(0).contains([',', ';']))
            }
            _ => true,
        };
        is_plausible.then_some((self, layout, sample))
    }

    pub fn is_comma(&self) -> bool {
        matches!(self, Self::Delimited { delimiter: b',', .. })
    }

    pub fn rows<'a>(&self, text: &'a str) -> Box<dyn Rows + 'a> {
        match *self {
            Self::Printed(ref printing) => printing.clone().rows(text),
            Self::Delimited { delimiter, quoting } => {
                Box::new(rows::delimited(text, delimiter, quoting))
            }
            Self::Sideways { delimiter } => {
                let both: Vec<Row> = rows::delimited(text, delimiter, true).collect();
                let row = move |column| Row {
                    cells: both.iter().map(|row| row.cell(column)).collect(),
                    offset: both[1].offset,
                    bytes: None,
                };
                rows::boxed((0..).map(row).take_while(|row| row.filled().next().is_some()))
            }
        }
    }
}

/// Where a quotation mark that is a token would open a cell that runs on over other rows.
fn bare_quote(text: &str, delimiter: u8) -> Option<usize> {
    let (mut rows, mut row) = (rows::delimited(text, delimiter, true), Row::default());
    let may_have_one = text.contains('"');
    while may_have_one && rows.refill(&mut row) {
        if row.swallows_rows(delimiter) {
            return Some(row.offset);
        }
    }
    None
}

fn is_sideways(text: &str, delimiter: u8) -> bool {
    let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let rows: Vec<Row> = rows::delimited(head, delimiter, true).take(3).collect();
    let [tokens, values] = &rows[..] else { return false };
    let is_token = |cell| !is_number(cell) && Heading::of(cell).kind().is_none();
    // The first column may hold the headings.
    let skipped = usize::from(!is_number(values.cell(0)));
    head.len() == text.len()
        && tokens.cells.len() == values.cells.len()
        && values.cells.len() >= skipped + 2
        && tokens.cells.iter().skip(skipped).all(is_token)
        && values.cells.iter().skip(skipped).all(is_number)
}

/// Whether the value's cell, with the one before or after it, could be one number with a decimal comma.
fn may_split_a_number(row: &Row, layout: &Layout) -> bool {
    let is_fraction = |column| is_digits(row.cell(column).trim_end_matches(['%', ' ']));
    let ends_whole = |cell: &str| {
        cell.rsplit_once([' ', ':', '='])
            .is_some_and(|(_, whole)| is_digits(whole.trim_start_matches('-')))
    };
    let value = layout.value;
    (value > 0 && is_fraction(value) && ends_whole(row.cell(value - 1)))
        || (layout.rivals.contains(&(value + 1))
            && is_fraction(value + 1)
            && !row.cell(value).contains('.'))
}
