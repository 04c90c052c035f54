//! Quantities that may be known only within bounds, because an API left most tokens unlisted.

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

    pub(crate) fn capped(self, cap: Self) -> Self {
        Self { low: self.low.min(cap.low), high: self.high.min(cap.high) }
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

    pub(crate) fn plus(self, value: f64) -> Self {
        Self { low: self.low + value, high: self.high + value }
    }
}
