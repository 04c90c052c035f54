//! Quantities that may be known only within bounds, because an API left most tokens unlisted.

use std::ops::Range;

/// Inclusive bounds on a number of tokens. They are equal for a complete distribution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The least it can be.
    pub low: usize,
    /// The most it can be; [`Size::UNBOUNDED`] when nothing limits it.
    pub high: usize,
}

impl Size {
    /// The upper bound of a size that is only known to be "at least" something.
    pub const UNBOUNDED: usize = usize::MAX;

    /// A size that is known.
    pub const fn exactly(count: usize) -> Self {
        Self { low: count, high: count }
    }

    /// The size, when the bounds meet.
    pub fn exact(self) -> Option<usize> {
        (self.low == self.high).then_some(self.low)
    }

    fn with(self, other: Self, pick: fn(usize, usize) -> usize) -> Self {
        Self { low: pick(self.low, other.low), high: pick(self.high, other.high) }
    }
}

/// Neighbouring ranks, from `start` up to but not including `end`. It holds at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    /// How many ranks come before it.
    pub start: Size,
    /// How many ranks come before its end.
    pub end: Size,
}

impl Band {
    /// Ranks that are known.
    pub const fn exactly(ranks: Range<usize>) -> Self {
        Self { start: Size::exactly(ranks.start), end: Size::exactly(ranks.end) }
    }

    /// The ranks that are in it for certain.
    pub fn sure(self) -> Range<usize> {
        self.start.high.min(self.end.low)..self.end.low
    }

    /// The ranks that may be in it.
    pub fn possible(self) -> Range<usize> {
        self.start.low..self.end.high
    }

    /// How many ranks it holds.
    pub fn size(self) -> Size {
        let high =
            if self.end.high == Size::UNBOUNDED { Size::UNBOUNDED } else { self.possible().len() };
        Size { low: self.sure().len().max(1), high }
    }

    /// The ranks that are in both.
    pub(crate) fn within(self, other: Self) -> Self {
        Self {
            start: self.start.with(other.start, usize::max),
            end: self.end.with(other.end, usize::min),
        }
    }

    /// The least band that holds both.
    pub(crate) fn around(self, other: Self) -> Self {
        Self {
            start: self.start.with(other.start, usize::min),
            end: self.end.with(other.end, usize::max),
        }
    }

    /// Bounds that hold for every band inside this one.
    pub(crate) fn any_part(self) -> Self {
        let Range { start, end } = self.possible();
        Self { start: Size { low: start, high: end - 1 }, end: Size { low: start + 1, high: end } }
    }
}

/// Inclusive bounds on a probability. They are equal for a complete distribution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// The least it can be.
    pub low: f64,
    /// The most it can be.
    pub high: f64,
}

impl Span {
    /// A share of which nothing is known.
    pub const ANY_SHARE: Self = Self { low: 0.0, high: 1.0 };

    /// A value that is known.
    pub const fn exactly(value: f64) -> Self {
        Self { low: value, high: value }
    }

    /// The probability of everything else.
    pub fn complement(self) -> Self {
        Self { low: 1.0 - self.high, high: 1.0 - self.low }
    }

    /// `self` as a share of `whole`.
    pub(crate) fn share_of(self, whole: Self) -> Self {
        Self { low: (self.low / whole.high).min(1.0), high: (self.high / whole.low).min(1.0) }
    }

    /// Both bounds through a function that never falls.
    #[must_use]
    pub fn map(self, rising: impl Fn(f64) -> f64) -> Self {
        Self { low: rising(self.low), high: rising(self.high) }
    }
}
