//! Tables in other shapes, written again as plain rows of cells.

use super::heading::Heading;
use super::rows::{Dialect, Row, Rows};
use crate::number::is_number;

/// `rows` as tab-separated text.
pub fn tabbed<Cells: IntoIterator<Item: AsRef<[u8]>>>(rows: impl Iterator<Item = Cells>) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(vec![]);
    // Writing to memory cannot fail.
    rows.for_each(|row| _ = writer.write_record(row));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

/// One row of tokens over one row of values, turned into two columns.
pub fn upright(text: &str) -> Option<String> {
    b"\t;,".iter().find_map(|&delimiter| {
        let mut rows = Rows::new(text, Dialect { delimiter, quoting: true });
        let [mut tokens, mut values] = [Row::default(), Row::default()];
        let two_rows =
            rows.read(&mut tokens) && rows.read(&mut values) && !rows.read(&mut Row::default());
        let is_token = |cell| !is_number(cell) && !matches!(Heading::of(cell), Heading::Value(_));
        // The first column may hold the headings.
        let skipped = usize::from(!is_number(values.cell(0)));
        let fits = two_rows
            && tokens.cells.len() == values.cells.len()
            && values.cells.len() >= skipped + 2
            && tokens.cells.iter().skip(skipped).all(is_token)
            && values.cells.iter().skip(skipped).all(is_number);
        fits.then(|| tabbed(tokens.cells.iter().zip(&values.cells).map(<[&str; 2]>::from)))
    })
}

/// Markdown's rows, or lines such as `cat 0.5` and `cat: 0.5`, each on the line where it was.
pub fn spaced(text: &str) -> String {
    tabbed(text.lines().map(|line| {
        let line = line.trim();
        if let Some(cells) = line.strip_prefix('|') {
            let is_rule = cells.chars().all(|character| "|-: ".contains(character));
            return cells.split_terminator('|').map(str::trim).filter(|_| !is_rule).collect();
        }
        match line.trim_end_matches(" %").rfind([' ', ':', '=']) {
            Some(at) => vec![line[..at].trim_end_matches([' ', ':', '=']), &line[at + 1..]],
            None => vec![line],
        }
    }))
}
