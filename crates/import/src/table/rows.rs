//! A table's rows, without the empty ones.

use csv::{Reader, ReaderBuilder, StringRecord};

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
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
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

    /// The columns that hold more than whitespace.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cell(column).trim().is_empty())
    }
}
