//! Tables that are printed or typed for people to read, with no delimiter that a spreadsheet knows.

use super::layout::MOST_COLUMNS;
use super::rows::{self, Row, Rows};
use crate::{problem, tree};
use nucleus_data::is_number;
use std::ops::Range;

/// What people put between a token and its value.
const POINTERS: [&str; 9] = ["→", "->", "=>", "⇒", "-", "–", "—", ":", "="];

#[derive(Clone)]
pub enum Printing {
    /// Markdown, whose cells are padded to any width.
    Markdown,
    /// Cells between bars and one space, so that a token's own leading space shows.
    Bars,
    /// A pandas DataFrame: each column's characters, counted from the end of the line.
    Aligned(Vec<Range<usize>>),
    /// One word a cell, under a header or after a rank.
    Words,
    /// Anything, then a value: `a cat 0.5`, `cat: 50%`, `"cat" → 50%`.
    LabelAndValue,
    /// The same as a bulleted list.
    Bullets,
    /// TransformerLens's `Top 0th token. Logit: 13.36 Prob: 43.00% Token: | soup|`.
    TransformerLens,
}

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_pandas_footer = |line: &str| {
        line.contains("dtype: ") || (line.starts_with('[') && line.ends_with(" columns]"))
    };
    let lines = text.split(['\n', '\r']);
    lines.filter(move |line| !line.trim().is_empty() && !is_rule(line) && !is_pandas_footer(line))
}

fn is_rule(line: &str) -> bool {
    line.contains("--") && line.chars().all(|character| "|-:+ ".contains(character))
}

impl Printing {
    /// By the first lines of the text.
    pub fn of(head: &str) -> Self {
        let sample: Vec<&str> = lines(head).take(40).collect();
        if sample.iter().any(|line| lens_cells(line).is_some()) {
            Self::TransformerLens
        } else if 2 * sample.iter().filter(|line| line.contains('|')).count() > sample.len().max(2)
        {
            if head.lines().any(is_rule) { Self::Markdown } else { Self::Bars }
        } else if let Some(columns) = aligned_columns(&sample) {
            Self::Aligned(columns)
        } else if sample.iter().skip(1).all(|line| without_bullet(line).is_some())
            && sample.len() > 2
        {
            Self::Bullets
        } else if has_a_word_a_cell(&sample) {
            Self::Words
        } else {
            Self::LabelAndValue
        }
    }

    pub fn rows(self, text: &str) -> Box<dyn Rows + '_> {
        let is_lens = matches!(self, Self::TransformerLens);
        let header = is_lens.then(|| Row {
            cells: ["rank", "logit", "probability", "token"].iter().collect(),
            ..Row::default()
        });
        let rows = lines(text).filter_map(move |line| {
            let unquote = |cell: &str| {
                tree::unquoted(cell.trim()).filter(|_| !is_lens).unwrap_or(cell.into())
            };
            let cells = self.cells(line)?.into_iter().map(unquote).collect();
            Some(Row { cells, offset: problem::offset_in(text, line), bytes: None })
        });
        rows::boxed(header.into_iter().chain(rows))
    }

    fn cells<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let between_bars = || line.trim().strip_prefix('|').unwrap_or(line).split_terminator('|');
        Some(match self {
            Self::Markdown => between_bars().map(|cell| cell.trim().trim_matches('*')).collect(),
            Self::Bars => between_bars()
                .map(|cell| cell.strip_prefix(' ').unwrap_or(cell).trim_end())
                .collect(),
            Self::Aligned(columns) => {
                let offset = |from_end: usize| match from_end.checked_sub(1) {
                    Some(skipped) => line.char_indices().nth_back(skipped).map_or(0, |(at, _)| at),
                    None => line.len(),
                };
                columns
                    .iter()
                    .map(|span| line[offset(span.end)..offset(span.start)].trim())
                    .collect()
            }
            Self::Words => words(line),
            Self::LabelAndValue => label_and_value(line.trim()),
            Self::Bullets => label_and_value(without_bullet(line).unwrap_or(line).trim()),
            Self::TransformerLens => lens_cells(line)?.into(),
        })
    }
}

fn lens_cells(line: &str) -> Option<[&str; 4]> {
    let (rank, rest) = line.trim_start().strip_prefix("Top ")?.split_once("th token. Logit:")?;
    let (logit, rest) = rest.split_once("Prob:")?;
    let (probability, token) = rest.split_once("Token: |")?;
    Some([rank, logit, probability, token.trim_end().strip_suffix('|')?])
}

/// The runs of characters that are not blank in every line, if the lines are padded to one width.
/// The header may have lost its indent in the copying, so they are counted from the right.
fn aligned_columns(lines: &[&str]) -> Option<Vec<Range<usize>>> {
    let [header, body @ ..] = lines else { return None };
    let width = body.first()?.chars().count();
    let is_padded = body.iter().all(|line| line.chars().count() == width)
        && header.chars().count() <= width
        && body[0].split(char::is_whitespace).any(str::is_empty);
    let has_header =
        !header.split_whitespace().any(is_number) && header.split_whitespace().count() > 1;
    let mut inked = vec![false; width];
    for line in lines {
        let characters = inked.iter_mut().zip(line.chars().rev());
        characters.for_each(|(inked, character)| *inked |= !character.is_whitespace());
    }
    let starts = (0..width).filter(|&at| inked[at] && (at == 0 || !inked[at - 1]));
    let starts: Vec<usize> = starts.take(MOST_COLUMNS).chain([usize::MAX]).collect();
    let columns = starts.windows(2).rev().map(|pair| pair[0]..pair[1]);
    (is_padded && has_header && starts.len() > 2).then(|| columns.collect())
}

/// Split at spaces, except inside quotation marks and before a % sign.
fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = line.trim();
    while let Some(first) = rest.chars().next().filter(|_| words.len() <= MOST_COLUMNS) {
        let closed = ['"', '\'']
            .contains(&first)
            .then(|| rest[1..].find(&format!("{first} ")).map(|at| at + 2));
        let end = closed.flatten().or(rest.find(' ')).unwrap_or(rest.len());
        let end =
            if rest[end..].starts_with(" %") && is_number(&rest[..end]) { end + 2 } else { end };
        words.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    words
}

fn has_a_word_a_cell(lines: &[&str]) -> bool {
    let rows: Vec<Vec<&str>> = lines.iter().map(|line| words(line)).collect();
    let [first, .., last] = &rows[..] else { return false };
    let is_rank = |cell: &str| is_number(cell.trim_end_matches([')', ':']));
    let has_header = !first.iter().any(|cell| is_number(cell));
    let is_even = |row: &Vec<&str>| row.len() == first.len() && (has_header || is_rank(row[0]));
    // The last line may be a remark.
    first.len() > 2
        && rows[..rows.len() - 1].iter().all(is_even)
        && (rows.len() > 2 || is_even(last))
}

fn label_and_value(line: &str) -> Vec<&str> {
    let bare = line.trim_end_matches(')');
    let Some(at) = bare.trim_end_matches(" %").rfind([' ', ':', '=']) else { return vec![line] };
    let (label, value) = (line[..at].trim_end(), &line[at + 1..]);
    let in_brackets = value.strip_prefix('(').and_then(|value| value.strip_suffix(')'));
    let pointed = POINTERS.iter().find_map(|pointer| {
        let before = label.strip_suffix(pointer).filter(|before| !before.is_empty())?;
        ([":", "="].contains(pointer) || before.ends_with(' ')).then(|| before.trim_end())
    });
    vec![pointed.unwrap_or(label), in_brackets.unwrap_or(value)]
}

fn without_bullet(line: &str) -> Option<&str> {
    ["- ", "* ", "• "].iter().find_map(|bullet| line.trim_start().strip_prefix(bullet))
}

/// Whether what was taken for a label holds another column's number.
pub fn hides_a_column(label: &str) -> bool {
    label.split_whitespace().skip(1).any(|word| word.contains(['.', '%']) && is_number(word))
}
