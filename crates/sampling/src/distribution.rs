//! A next-token distribution, ranked once.

use crate::blocks::{self, BLOCK, Moments, RunningSums, Weigher};
use crate::ranking::{key_of, logit_of, ranked_ids, without_minus_zero};
use crate::search::first_where;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

/// The most tokens that a distribution may have, listed or not.
pub const MAX_TOKENS: usize = 4_000_000;

/// What a distribution's values were given as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Kind {
    /// A model's raw output, which a repetition penalty needs.
    Logits,
    /// Logarithms of probabilities.
    Logprobs,
}

/// Why some values are not a distribution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvalidDistribution {
    /// No token has any probability.
    Empty,
    /// The value at this index is NaN, +inf or a negative probability.
    BadValue(usize),
    /// There are more than [`MAX_TOKENS`] values.
    TooLarge,
}

impl std::fmt::Display for InvalidDistribution {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Empty => write!(f, "no token has any probability"),
            Self::BadValue(index) => {
                write!(f, "value {index} is NaN, +inf or a negative probability")
            }
            Self::TooLarge => write!(f, "more than {MAX_TOKENS} tokens"),
        }
    }
}

impl std::error::Error for InvalidDistribution {}

#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Ranked {
    kind: Kind,
    /// Falling, and finite: masked tokens have none.
    logits: Vec<f64>,
    /// By rank, with the masked tokens last.
    ids: Vec<u32>,
    /// Only the likeliest tokens are listed.
    partial: bool,
    unlisted: Option<f64>,
    moments: Vec<Moments>,
    #[cfg_attr(feature = "serde", serde(skip))]
    kept: Kept,
}

/// What has been worked out from the logits, so that a move of one slider redoes only its own part.
#[derive(Debug, Default)]
struct Kept {
    unheated_sums: Arc<RunningSums>,
    /// By temperature and base, for as long as anything else holds them.
    heated_sums: Mutex<Vec<(f64, usize, Weak<RunningSums>)>>,
    squared: OnceLock<Distribution>,
}

pub(crate) fn signed_square(gap: f64) -> f64 {
    (gap * gap.abs()).clamp(f64::MIN, f64::MAX)
}

/// Tokens ranked by falling probability; among equals the lower id comes first. Cheap to clone.
///
/// A token's id is its index in the values it was made from. A logit of `-inf` (a probability of
/// 0) masks a token: it is ranked last and never kept.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Distribution(Arc<Ranked>);

/// Equal means the same allocation, which is what a cache needs to know.
impl PartialEq for Distribution {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Reads no further than it takes to tell that there are too many.
fn gathered<T: Into<f64>>(values: impl IntoIterator<Item = T>) -> Vec<f64> {
    values.into_iter().take(MAX_TOKENS + 1).map(Into::into).collect()
}

impl Distribution {
    /// From raw logits for the whole vocabulary.
    ///
    /// # Errors
    /// See [`InvalidDistribution`]; likewise for the other constructors.
    pub fn from_logits<T: Into<f64>>(
        logits: impl IntoIterator<Item = T>,
    ) -> Result<Self, InvalidDistribution> {
        Self::rank(Kind::Logits, &gathered(logits), false)
    }

    /// From logprobs for the whole vocabulary. They are normalised.
    pub fn from_logprobs(
        logprobs: impl IntoIterator<Item = f64>,
    ) -> Result<Self, InvalidDistribution> {
        Self::rank(Kind::Logprobs, &gathered(logprobs), false)
    }

    /// From probabilities, or counts, for the whole vocabulary. They are normalised.
    pub fn from_probabilities(
        probabilities: impl IntoIterator<Item = f64>,
    ) -> Result<Self, InvalidDistribution> {
        Self::from_logprobs(probabilities.into_iter().map(f64::ln))
    }

    /// From the logprobs of only the likeliest tokens, as an API lists them. What they leave of 1
    /// belongs to unlisted tokens, none of them likelier than the last listed one.
    pub fn from_top_logprobs(
        logprobs: impl IntoIterator<Item = f64>,
    ) -> Result<Self, InvalidDistribution> {
        Self::rank(Kind::Logprobs, &gathered(logprobs), true)
    }

    /// From the raw logits of only the likeliest tokens. They do not tell how much probability the
    /// others hold, so few results are more than bounds.
    pub fn from_top_logits(
        logits: impl IntoIterator<Item = f64>,
    ) -> Result<Self, InvalidDistribution> {
        Self::rank(Kind::Logits, &gathered(logits), true)
    }

    fn rank(kind: Kind, values: &[f64], partial: bool) -> Result<Self, InvalidDistribution> {
        let is_bad = |&value: &f64| value.is_nan() || value == f64::INFINITY;
        if let Some(index) = values.iter().take(MAX_TOKENS).position(is_bad) {
            return Err(InvalidDistribution::BadValue(index));
        }
        if values.len() > MAX_TOKENS {
            return Err(InvalidDistribution::TooLarge);
        }
        let ids = ranked_ids(values);
        let logit = |&id: &u32| without_minus_zero(values[id as usize]);
        let live = ids.partition_point(|id| logit(id).is_finite());
        Self::from_ranked(kind, ids[..live].iter().map(logit).collect(), ids, partial)
    }

    fn from_ranked(
        kind: Kind,
        logits: Vec<f64>,
        ids: Vec<u32>,
        partial: bool,
    ) -> Result<Self, InvalidDistribution> {
        let &top = logits.first().ok_or(InvalidDistribution::Empty)?;
        let moments: Vec<Moments> = logits.chunks(BLOCK).map(blocks::moments).collect();
        let kept = Kept::default();
        let listed =
            kept.unheated_sums.weights(Weigher::new(top, 1.0), &logits, &moments, 0)[moments.len()];
        let unlisted =
            (partial && kind == Kind::Logprobs).then(|| (1.0 - listed * top.exp()).max(0.0));
        Ok(Self(Arc::new(Ranked { kind, logits, ids, partial, unlisted, moments, kept })))
    }

    /// This distribution with other logits for a few `(rank, logit)` pairs, by rising rank. Only
    /// those are ranked again, and the runs between them are copied.
    pub(crate) fn changed(&self, changes: &[(usize, f64)]) -> Result<Self, InvalidDistribution> {
        let (listed, live) = (self.vocabulary_listed(), self.live());
        let key = |rank: usize, logit| (key_of(logit), self.ids()[rank]);
        let mut moved: Vec<_> = changes.iter().map(|&(rank, logit)| key(rank, logit)).collect();
        moved.sort_unstable();

        let (mut logits, mut ids) = (Vec::with_capacity(live), Vec::with_capacity(listed));
        let (mut vacated, mut next) = (changes.iter().map(|change| change.0).peekable(), 0);
        for arrival in moved.iter().map(Some).chain([None]) {
            let is_after = |rank| arrival.is_some_and(|&new| key(rank, self.logit(rank)) > new);
            let place = first_where(next..listed, is_after);
            while next < place {
                let gap = vacated.next_if(|&rank| rank < place);
                let end = gap.unwrap_or(place);
                ids.extend_from_slice(&self.ids()[next..end]);
                logits.extend_from_slice(&self.logits()[next.min(live)..end.min(live)]);
                next = end + usize::from(gap.is_some());
            }
            ids.extend(arrival.map(|new| new.1));
            logits.extend(arrival.map(|new| logit_of(new.0)).filter(|logit| logit.is_finite()));
        }
        Self::from_ranked(self.kind(), logits, ids, false)
    }

    /// This distribution with every token masked but those in `allowed`: constrained decoding.
    ///
    /// # Errors
    /// When none of them has any probability.
    pub fn only(&self, allowed: &[u32]) -> Result<Self, InvalidDistribution> {
        let ranks = self.ranks_of(allowed);
        let logits = ranks.iter().filter_map(|&rank| self.logits().get(rank)).copied().collect();
        let others =
            (0..self.vocabulary_listed()).filter(|rank| ranks.binary_search(rank).is_err());
        let ids = ranks.iter().copied().chain(others).map(|rank| self.ids()[rank]).collect();
        Self::from_ranked(self.kind(), logits, ids, false)
    }

    /// The rank of token `id`; past the last rank if it is not listed.
    pub fn rank_of(&self, id: u32) -> usize {
        self.ids().iter().position(|&other| other == id).unwrap_or(self.ids().len())
    }

    /// The ranks of those of `ids` that are listed, rising and without repeats.
    pub fn ranks_of(&self, ids: &[u32]) -> Vec<usize> {
        let mut wanted = vec![false; self.vocabulary_listed()];
        for &id in ids {
            if let Some(slot) = wanted.get_mut(id as usize) {
                *slot = true;
            }
        }
        (0..wanted.len()).filter(|&rank| wanted[self.ids()[rank] as usize]).collect()
    }

    /// Whether the values are raw logits.
    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// The number of listed tokens that have probability.
    pub fn live(&self) -> usize {
        self.0.logits.len()
    }

    /// The number of listed tokens, masked ones included.
    pub fn vocabulary_listed(&self) -> usize {
        self.0.ids.len()
    }

    /// The size of the vocabulary, unless part of it is unlisted.
    pub fn vocabulary(&self) -> Option<usize> {
        (!self.is_partial()).then(|| self.vocabulary_listed())
    }

    /// Token ids by rank.
    pub fn ids(&self) -> &[u32] {
        &self.0.ids
    }

    /// The logits of the tokens that have probability, by rank.
    pub fn logits(&self) -> &[f64] {
        &self.0.logits
    }

    /// The logit at `rank`; `-inf` for a masked token.
    pub fn logit(&self, rank: usize) -> f64 {
        self.0.logits.get(rank).copied().unwrap_or(f64::NEG_INFINITY)
    }

    /// Whether only the likeliest tokens are listed.
    pub fn is_partial(&self) -> bool {
        self.0.partial
    }

    /// The probability, at temperature 1, of the tokens that are not listed. `None` when all are
    /// listed, and when only the top logits are.
    pub fn unlisted(&self) -> Option<f64> {
        self.0.unlisted
    }

    pub(crate) fn moments(&self) -> &[Moments] {
        &self.0.moments
    }

    pub(crate) fn sums(&self, temperature: f64, base: usize) -> Arc<RunningSums> {
        if temperature == 1.0 && base == 0 {
            return self.0.kept.unheated_sums.clone();
        }
        let mut shared = self.0.kept.heated_sums.lock().unwrap_or_else(PoisonError::into_inner);
        let same = shared.iter().find(|sums| sums.0 == temperature && sums.1 == base);
        same.and_then(|sums| sums.2.upgrade()).unwrap_or_else(|| {
            let sums = Arc::default();
            shared.retain(|sums| sums.2.strong_count() > 0);
            shared.push((temperature, base, Arc::downgrade(&sums)));
            sums
        })
    }

    /// Each logit's gap to the one at rank `peak`, squared but with its sign. It has no ids.
    pub(crate) fn squared(&self, peak: usize) -> Self {
        let square = || {
            let logits = self.logits().iter().map(|logit| signed_square(logit - self.logit(peak)));
            Self::from_ranked(Kind::Logits, logits.collect(), Vec::new(), false)
                .unwrap_or_else(|_| self.clone())
        };
        if peak == 0 { self.0.kept.squared.get_or_init(square).clone() } else { square() }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::Distribution;
    use proptest::prelude::*;

    /// Few values, so that many tie. The lowest is a mask.
    fn logit() -> impl Strategy<Value = f64> {
        (0..6).prop_map(|step| if step == 0 { f64::NEG_INFINITY } else { f64::from(step) })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn changing_some_logits_is_ranking_anew(
            tokens in prop::collection::vec((logit(), prop::option::of(logit())), 1..40),
        ) {
            let Ok(old) = Distribution::from_logits(tokens.iter().map(|token| token.0)) else {
                return Ok(());
            };
            let change = |(rank, &id): (usize, &u32)| Some((rank, tokens[id as usize].1?));
            let changes: Vec<_> = old.ids().iter().enumerate().filter_map(change).collect();
            let anew = Distribution::from_logits(tokens.iter().map(|token| token.1.unwrap_or(token.0)));
            let parts = |all: Distribution| (all.ids().to_vec(), all.logits().to_vec());
            prop_assert_eq!(old.changed(&changes).map(parts), anew.map(parts));
        }
    }
}
