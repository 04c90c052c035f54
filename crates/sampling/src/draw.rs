//! Seeded draws.

use crate::{Heated, Outcome};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The token that a draw landed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The listed token at this rank.
    Rank(usize),
    /// One of the unlisted tokens.
    Unlisted,
}

/// A named generator, unlike `StdRng`, gives the same numbers in every release.
fn uniforms(seed: u64) -> impl Iterator<Item = f64> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    std::iter::repeat_with(move || rng.random())
}

/// The weight of the listed and of the unlisted tokens among the first `count`.
fn pool(heated: &Heated, count: usize) -> (f64, f64) {
    let weights = heated.weights();
    let beyond = count.saturating_sub(weights.logits.len());
    (weights.first(count), weights.unlisted.map_or(0.0, |tail| tail.packed_weight(beyond)))
}

fn picker(heated: &Heated, count: usize) -> impl Fn(f64) -> Pick {
    let weights = heated.weights();
    let (listed, unlisted) = pool(heated, count);
    let most = count.min(weights.logits.len());
    move |uniform| match uniform * (listed + unlisted) {
        target if target > listed => Pick::Unlisted,
        target => Pick::Rank(weights.reach(target).unwrap_or(most).min(most) - 1),
    }
}

impl Outcome {
    /// Endless draws from the kept tokens. When the size is not exact they use its lower bound.
    pub fn draws(&self, seed: u64) -> impl Iterator<Item = Pick> {
        uniforms(seed).map(picker(self.heated(), self.drawn_from()))
    }

    /// The draw for the token at `position` of a text. It does not depend on earlier draws, so
    /// undoing a step and taking it again gives the same token.
    pub fn draw_at(&self, seed: u64, position: usize) -> Pick {
        picker(self.heated(), self.drawn_from())(uniforms(seed).nth(position).unwrap_or(0.0))
    }

    /// Those of `count` draws with nothing cut that land on a token that is cut. Unlisted tokens count
    /// as the fewest that fit the list, as they do in [`draws`](Self::draws).
    pub fn tail_draws(&self, seed: u64, count: usize) -> impl Iterator<Item = Pick> {
        let [kept, all] = [self.drawn_from(), usize::MAX].map(|count| pool(self.heated(), count));
        let kept_share = (kept.0 + kept.1) / (all.0 + all.1);
        let in_tail = uniforms(seed).take(count).filter(move |&uniform| uniform > kept_share);
        in_tail.map(picker(self.heated(), usize::MAX))
    }

    /// The share of [`draws`](Self::draws) expected to land on `pick`.
    pub fn chance(&self, pick: Pick) -> f64 {
        let count = self.drawn_from();
        let (listed, unlisted) = pool(self.heated(), count);
        let weight = match pick {
            Pick::Rank(rank) => self.heated().weights().of(rank..count.min(rank + 1)),
            Pick::Unlisted => unlisted,
        };
        weight / (listed + unlisted)
    }

    fn drawn_from(&self) -> usize {
        if self.binding().is_some() { self.size().low } else { usize::MAX }
    }
}
