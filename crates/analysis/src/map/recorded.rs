//! The texts that were recorded across temperature and top-p.

use super::axes::{Axes, Place};
use nucleus_data::{GridCell, TextGrid};
use nucleus_sampling::decoding::repeated;
use nucleus_sampling::{Settings, Stage, nearest_stop};
use std::sync::Arc;

/// What kind of text a setting gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Loops,
    Between,
    Salad,
}

impl Region {
    pub const ALL: [Self; 3] = [Self::Loops, Self::Between, Self::Salad];
    /// Texts loop when more than this share of them is repeated.
    pub const LOOPS_ABOVE: f64 = 0.15;
    /// They are word salad above this perplexity.
    pub const SALAD_ABOVE: f64 = 100.0;

    pub fn of(cell: &GridCell) -> Self {
        match () {
            () if cell.repetition_rate() > Self::LOOPS_ABOVE => Self::Loops,
            () if cell.perplexity() > Self::SALAD_ABOVE => Self::Salad,
            () => Self::Between,
        }
    }

    pub fn name(self) -> &'static str {
        ["loops", "between", "salad"][self as usize]
    }
}

#[derive(Debug)]
pub struct RecordedMap {
    pub axes: Axes,
    pub texts: Arc<TextGrid>,
}

impl PartialEq for RecordedMap {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.texts, &other.texts)
    }
}

impl RecordedMap {
    pub fn new(texts: Arc<TextGrid>) -> Self {
        let columns: Vec<_> = texts.cells.chunk_by(|a, b| a.temperature == b.temperature).collect();
        let axes = Axes {
            temperatures: columns.iter().map(|column| column[0].temperature).collect(),
            filter: Stage::TopP,
            rows: columns[0].iter().map(|cell| cell.top_p).collect(),
        };
        Self { axes, texts }
    }

    pub fn cell(&self, place: Place) -> &GridCell {
        &self.texts.cells[self.axes.index(place)]
    }

    /// Its rows are far apart, so that p = 0.999 is better shown by no top-p than by 0.9.
    pub fn nearest(&self, settings: &Settings) -> Place {
        (self.axes.locate(settings).0, nearest_stop(&self.axes.rows, settings.top_p))
    }
}

/// `text` on one line, in stretches that each are, or are not, a phrase of words that came before.
pub fn with_repeats(text: &str) -> Vec<(String, bool)> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let id = |word: &&str| words.iter().position(|other| other == word).unwrap_or(0) as u32;
    let mut stretches: Vec<(String, bool)> = Vec::new();
    for (word, is_repeat) in words.iter().zip(repeated(&words.iter().map(id).collect::<Vec<_>>())) {
        let gap = if stretches.is_empty() && text.starts_with(word) { "" } else { " " };
        match stretches.last_mut().filter(|last| last.1 == is_repeat) {
            Some(last) => last.0.extend([gap, word]),
            None => stretches.push(([gap, word].concat(), is_repeat)),
        }
    }
    stretches
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::recorded_map;

    #[test]
    fn each_row_runs_from_loops_towards_salad() {
        let map = recorded_map();
        assert_eq!((map.axes.temperatures.len(), map.axes.rows.len()), (7, 6));
        for place @ (column, row) in map.axes.places() {
            let (cell, settings) = (map.cell(place), map.axes.settings(&Settings::OFF, place));
            assert_eq!((cell.temperature, cell.top_p), (settings.temperature, settings.top_p));
            let colder = map.cell((column.saturating_sub(1), row));
            assert!(Region::of(colder) as u8 <= Region::of(cell) as u8, "{place:?}");
        }
        let region = |temperature, top_p| {
            Region::of(map.cell(map.nearest(&Settings { temperature, top_p, ..Settings::OFF })))
        };
        assert_eq!([region(0.0, 0.9), region(1.0, 0.9), region(1.2, 0.999)], Region::ALL);
    }

    #[test]
    fn a_phrase_is_marked_the_second_time() {
        let expected = [(" a b c d e", false), (" a b c d", true), (" f", false)];
        assert_eq!(
            with_repeats(" a b c d e\n\na b c d f"),
            expected.map(|(text, is_repeat)| (text.to_owned(), is_repeat))
        );
    }
}
