//! What one setting does across all positions of a response.

use crate::bounds::Size;

/// Figures over the kept counts of many positions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ResponseSummary {
    /// The share of positions that are certain to be left with one token.
    pub single: f64,
    /// The share of positions whose count depends on unlisted tokens.
    pub undetermined: f64,
    /// The median count; of two middle ones, the lower.
    pub median: Size,
}

impl ResponseSummary {
    /// `None` when there are no positions.
    pub fn of(sizes: &[Size]) -> Option<Self> {
        let middle = sizes.len().checked_sub(1)? / 2;
        let share = |test: fn(&&Size) -> bool| {
            sizes.iter().filter(test).count() as f64 / sizes.len() as f64
        };
        let median = |bound: fn(&Size) -> usize| {
            *sizes.iter().map(bound).collect::<Vec<_>>().select_nth_unstable(middle).1
        };
        Some(Self {
            single: share(|size| size.high == 1),
            undetermined: share(|size| size.exact().is_none()),
            median: Size { low: median(|size| size.low), high: median(|size| size.high) },
        })
    }
}
