//! Seeded draws.

use crate::outcome::Outcome;
use crate::weights::Weights;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The token that a draw landed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The listed token at this rank.
    Rank(usize),
    /// A token that cannot be named, because the list stops short.
    Unlisted,
}

/// The random numbers from 0 to 1 behind a seed's draws. A named generator, unlike `StdRng`, gives
/// the same numbers in every release.
pub fn uniforms(seed: u64) -> impl Iterator<Item = f64> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    std::iter::repeat_with(move || rng.random())
}

/// The tokens before rank `end`. Unlisted ones count as the fewest that fit the list.
struct Urn<'a> {
    weights: &'a Weights,
    end: usize,
    listed: f64,
    unlisted: f64,
}

impl<'a> Urn<'a> {
    fn new(weights: &'a Weights, end: usize) -> Self {
        let beyond = end.saturating_sub(weights.logits().len());
        let unlisted = weights.unlisted.map_or(0.0, |tail| tail.packed_weight(beyond));
        Self { weights, end, listed: weights.before(end), unlisted }
    }

    fn total(&self) -> f64 {
        self.listed + self.unlisted
    }

    fn pick(&self, uniform: f64) -> Pick {
        let most = self.end.min(self.weights.logits().len());
        match uniform * self.total() {
            target if target > self.listed => Pick::Unlisted,
            target => Pick::Rank(self.weights.reach(target).unwrap_or(most).min(most) - 1),
        }
    }
}

impl Outcome {
    /// `None` when not even the first kept token is known.
    fn urn(&self) -> Option<Urn<'_>> {
        self.band().start.exact()?;
        let end = if self.deciding_stage().is_some() { self.band().end.low } else { usize::MAX };
        Some(Urn::new(&self.left().weights, end))
    }

    /// Endless draws from the kept tokens. When the size is not exact they use its lower bound.
    pub fn draws(&self, seed: u64) -> impl Iterator<Item = Pick> {
        let urn = self.urn();
        uniforms(seed)
            .map(move |uniform| urn.as_ref().map_or(Pick::Unlisted, |urn| urn.pick(uniform)))
    }

    /// The draw for the token at `position` of a text. It does not depend on earlier draws, so
    /// undoing a step and taking it again gives the same token.
    pub fn draw_at(&self, seed: u64, position: usize) -> Pick {
        let drawn = self.urn().zip(uniforms(seed).nth(position));
        drawn.map_or(Pick::Unlisted, |(urn, uniform)| urn.pick(uniform))
    }

    /// Those of `count` draws with nothing cut that land on a token that is cut. Unlisted tokens count
    /// as the fewest that fit the list, as they do in [`draws`](Self::draws).
    pub fn tail_draws(&self, seed: u64, count: usize) -> impl Iterator<Item = Pick> {
        let all = Urn::new(&self.heated().0, usize::MAX);
        let share_before = |rank| Urn::new(&self.heated().0, rank).total() / all.total();
        let kept = self
            .urn()
            .map_or(0.0..=1.0, |urn| share_before(urn.weights.base)..=share_before(urn.end));
        let cut = uniforms(seed).take(count).filter(move |uniform| !kept.contains(uniform));
        cut.map(move |uniform| all.pick(uniform))
    }

    /// The share of [`draws`](Self::draws) expected to land on `pick`.
    pub fn chance(&self, pick: Pick) -> f64 {
        match (self.urn(), pick) {
            (Some(urn), Pick::Rank(rank)) => {
                urn.weights.of(rank..urn.end.min(rank + 1)) / urn.total()
            }
            (Some(urn), Pick::Unlisted) => urn.unlisted / urn.total(),
            (None, pick) => f64::from(pick == Pick::Unlisted),
        }
    }
}
