//! A table's rows, without the empty ones.

use crate::number::is_number;
use csv::{Reader, ReaderBuilder, StringRecord};

#[derive(Clone, Copy)]
pub struct Dialect {
    pub delimiter: u8,
    /// Whether a quotation mark opens a quoted cell. Printed rows have it as a plain token.
    pub quoting: bool,
}

pub struct Rows<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
}

#[derive(Clone, Default)]
pub struct Row {
    pub cells: StringRecord,
    /// Where it starts in the file.
    pub offset: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, Dialect { delimiter, quoting }: Dialect) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).quoting(quoting).has_headers(false).flexible(true);
        Self { text, reader: builder.from_reader(text.as_bytes()) }
    }

    /// Reads the next row into `row`, which saves allocating for each of millions.
    pub fn read(&mut self, row: &mut Row) -> bool {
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
}
