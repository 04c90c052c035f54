//! A table's rows, however its cells are parted.

use csv::{Reader, ReaderBuilder, StringRecord};
use nucleus_data::is_number;

#[derive(Clone, Default)]
pub struct Row {
    pub cells: StringRecord,
    /// Where it starts in the file.
    pub offset: usize,
    /// The token's exact bytes, where an object gives them beside its text.
    pub bytes: Option<Vec<u8>>,
}

/// Rows one after another.
pub trait Rows: Iterator<Item = Row> {
    /// Reads the next one into `row`, which may save allocating for each of millions.
    fn refill(&mut self, row: &mut Row) -> bool {
        self.next().map(|next| *row = next).is_some()
    }
}

impl<'a> Rows for Box<dyn Iterator<Item = Row> + 'a> {}

pub fn boxed<'a>(rows: impl Iterator<Item = Row> + 'a) -> Box<dyn Rows + 'a> {
    Box::new(Box::new(rows) as Box<dyn Iterator<Item = Row>>)
}

/// The rows of a CSV or TSV text that are not empty.
pub struct Delimited<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
}

/// `quoting` says whether a quotation mark opens a quoted cell.
pub fn delimited(text: &str, delimiter: u8, quoting: bool) -> Delimited<'_> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).quoting(quoting).has_headers(false).flexible(true);
    Delimited { text, reader: builder.from_reader(text.as_bytes()) }
}

impl Rows for Delimited<'_> {
    fn refill(&mut self, row: &mut Row) -> bool {
        loop {
            let previous_end = self.reader.position().byte() as usize;
            // Text in memory, in rows of any length, gives the reader no way to fail.
            if !self.reader.read_record(&mut row.cells).unwrap_or(false) {
                return false;
            }
            if row.filled().next().is_some() {
                let rest = self.text.as_bytes().iter().skip(previous_end);
                row.offset = previous_end + rest.take_while(|byte| b"\r\n".contains(byte)).count();
                return true;
            }
        }
    }
}

impl Iterator for Delimited<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let mut row = Row::default();
        self.refill(&mut row).then_some(row)
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    /// Whether a quoted cell ran on over rows' values. A real token might hold one digit so placed.
    pub fn swallows_rows(&self, delimiter: u8) -> bool {
        let digits_in_values = |cell: &str| -> usize {
            let rows =
                cell.lines().rev().skip(1).filter(|line| line.contains(char::from(delimiter)));
            let cells = rows.flat_map(|row| row.split(char::from(delimiter)));
            cells
                .filter(|cell| is_number(cell))
                .flat_map(str::bytes)
                .filter(u8::is_ascii_digit)
                .count()
        };
        self.cells.as_slice().contains('\n')
            && self.cells.iter().any(|cell| digits_in_values(cell) > 1)
    }

    /// The columns that hold more than whitespace.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cell(column).trim().is_empty())
    }

    /// Its cells, with spaces between them.
    pub fn line(&self) -> String {
        self.cells.iter().collect::<Vec<_>>().join(" ")
    }
}
