//! What Compare says of one side, and of two.

use crate::analysis::Analysis;
use std::ops::Range;

/// A kept token with less chance than this has a bar too small to see.
const FAINT: f64 = 0.01;

/// The kept ranks that are too unlikely to see.
pub fn faint_ranks(analysis: &Analysis) -> Range<usize> {
    let kept = analysis.outcome.kept_listed();
    let is_faint = |&rank: &usize| analysis.outcome.after(rank).high < FAINT;
    kept.clone().find(is_faint).unwrap_or(kept.end)..kept.end
}

/// At most `most` of `ranks`, evenly spaced from the first to the last.
pub fn spread_over(ranks: Range<usize>, most: usize) -> impl Iterator<Item = usize> {
    let count = ranks.len().min(most);
    (0..count).map(move |index| ranks.start + index * (ranks.len() - 1) / (count - 1).max(1))
}

/// How the tokens that two settings keep differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    /// Penalties have put the tokens in another order, so ranks cannot be compared.
    OtherRanking,
    Same,
    /// It depends on tokens that are not listed.
    Undetermined,
    /// For each side, the runs of ranks that only it keeps.
    Exclusive([Vec<Range<usize>>; 2]),
}

impl Difference {
    pub fn between(first: &Analysis, second: &Analysis) -> Self {
        if first.source.distribution.ids() != second.source.distribution.ids() {
            return Self::OtherRanking;
        }
        let only = |one: &Analysis, other: &Analysis| {
            let (kept, shared) = (one.outcome.kept_listed(), other.outcome.band().possible());
            let ends =
                [kept.start..kept.end.min(shared.start), kept.start.max(shared.end)..kept.end];
            ends.into_iter().filter(|ranks| !ranks.is_empty()).collect::<Vec<_>>()
        };
        let exclusive = [only(first, second), only(second, first)];
        let is_exact = |side: &Analysis| side.outcome.size().exact().is_some();
        match exclusive.iter().any(|runs| !runs.is_empty()) {
            true => Self::Exclusive(exclusive),
            false
                if is_exact(first)
                    && is_exact(second)
                    && first.outcome.band() == second.outcome.band() =>
            {
                Self::Same
            }
            false => Self::Undetermined,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Difference;
    use crate::fixtures::{analysis, example};
    use nucleus_sampling::{Settings, Stage};

    #[test]
    fn each_side_may_keep_tokens_that_the_other_cuts() {
        let flat = example("flat");
        let [top_k, typical] = [(Stage::TopK, 40.0), (Stage::Typical, 0.2)]
            .map(|(stage, value)| analysis(&flat, &Settings::OFF.with(stage, value)));
        let band = typical.outcome.kept_listed();
        assert!(band.start > 0 && band.start < 40 && band.end > 40, "{band:?}");
        let expected = [0..band.start, 40..band.end].map(|ranks| vec![ranks]);
        assert_eq!(Difference::between(&top_k, &typical), Difference::Exclusive(expected));
        assert_eq!(Difference::between(&top_k, &top_k), Difference::Same);
    }
}
