//! A source under some settings: what every chart, table and sentence reads.

use super::Source;
use nucleus_sampling::{Fate, Outcome, Size, Span};
use std::ops::Range;

#[derive(Debug)]
pub struct Reading {
    pub source: Source,
    pub outcome: Outcome,
}

/// All there is to say about one rank.
pub struct Row {
    pub rank: usize,
    pub label: String,
    pub before: Span,
    pub after: Span,
    pub running_sum: Span,
    pub fate: Fate,
}

/// Floating point rounds a tiny share to 0 and its complement to 1. These are what it still is.
fn inside(span: Span, some: bool, not_all: bool) -> Span {
    let least = if some { f64::MIN_POSITIVE } else { 0.0 };
    let most = if not_all { 1.0 - f64::EPSILON } else { 1.0 };
    Span { low: span.low.max(least).min(most), high: span.high.max(least).min(most) }
}

impl Reading {
    /// How many tokens have any probability after temperature.
    fn likely(&self) -> Size {
        if self.outcome.settings().temperature == 0.0 {
            Size::exactly(1)
        } else {
            self.outcome.size_before()
        }
    }

    /// `span` is the share that `ranks` have among the first `among` tokens.
    fn share_among(span: Span, ranks: &Range<usize>, among: Size) -> Span {
        match (ranks.start, ranks.end >= among.high) {
            (0, true) => Span::exactly(1.0),
            _ => inside(span, ranks.start < among.low.min(ranks.end), true),
        }
    }

    /// The probability of these ranks after temperature, before the cut.
    pub fn before(&self, ranks: Range<usize>) -> Span {
        Self::share_among(self.outcome.heated().probability(ranks.clone()), &ranks, self.likely())
    }

    /// The chance that one of these ranks is drawn.
    pub fn after(&self, ranks: Range<usize>) -> Span {
        Self::share_among(self.outcome.after_sum(ranks.clone()), &ranks, self.outcome.size())
    }

    /// The probability of the tokens that the source does not list.
    pub fn unlisted(&self) -> Span {
        inside(self.outcome.heated().unlisted(), self.likely().high > 1, true)
    }

    fn cuts_probability(&self) -> bool {
        self.outcome.size().high < self.likely().high
    }

    pub fn mass(&self) -> Span {
        inside(self.outcome.mass(), true, self.cuts_probability())
    }

    pub fn cut_mass(&self) -> Span {
        inside(self.outcome.mass().complement(), self.cuts_probability(), true)
    }

    /// How many tokens were cut, if that is known.
    pub fn cut_count(&self) -> Option<usize> {
        Some(self.outcome.size_before().exact()? - self.outcome.size().exact()?)
    }

    pub fn row(&self, rank: usize) -> Row {
        Row {
            rank,
            label: self.source.label(rank),
            before: self.before(rank..rank + 1),
            after: self.after(rank..rank + 1),
            running_sum: self.outcome.running_sum(rank + 1),
            fate: self.outcome.fate(rank),
        }
    }
}
