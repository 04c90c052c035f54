//! Seeded draws.

use crate::outcome::Outcome;
use crate::pool::Pool;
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

    /// `None` when not even the first kept token, or the weights, are known.
    fn of(pool: &'a Pool) -> Option<Self> {
        let end = if pool.is_whole { usize::MAX } else { pool.band.end.low };
        pool.is_weighed().then(|| Urn::new(&pool.weights, end))
    }

    fn chance(&self, pick: Pick) -> f64 {
        let weight = match pick {
            Pick::Rank(rank) => self.weights.of(rank..self.end.min(rank + 1)),
            Pick::Unlisted => self.unlisted,
        };
        weight / self.total()
    }
}

impl Outcome {
    /// Each way through the stages, after its share of the draws.
    fn urns(&self) -> Vec<(f64, Option<Urn<'_>>)> {
        self.mixture().ways().map(|(share, trace)| (share, Urn::of(&trace.left))).collect()
    }

    /// Turns a random number into a draw. The same number settles a toss.
    fn picker(&self) -> impl Fn(f64) -> Pick {
        let urns = self.urns();
        move |uniform| {
            let (way, start) =
                if uniform < urns[0].0 { (0, 0.0) } else { (urns.len() - 1, urns[0].0) };
            let (share, urn) = &urns[way];
            urn.as_ref()
                .map_or(Pick::Unlisted, |urn| urn.pick(((uniform - start) / share).min(1.0)))
        }
    }

    /// Endless draws from the kept tokens. When the size is not exact they use its lower bound.
    pub fn draws(&self, seed: u64) -> impl Iterator<Item = Pick> {
        uniforms(seed).map(self.picker())
    }

    /// The draw for the token at `position` of a text. It does not depend on earlier draws, so
    /// undoing a step and taking it again gives the same token.
    pub fn draw_at(&self, seed: u64, position: usize) -> Pick {
        uniforms(seed).nth(position).map_or(Pick::Unlisted, self.picker())
    }

    /// Those of `count` draws with nothing cut that land on a token that is cut. Unlisted tokens count
    /// as the fewest that fit the list, as they do in [`draws`](Self::draws).
    pub fn tail_draws(&self, seed: u64, count: usize) -> impl Iterator<Item = Pick> {
        let all = Urn::new(&self.heated().weights, usize::MAX);
        let share_before = |rank| Urn::new(all.weights, rank).total() / all.total();
        let part = |urn: Urn| share_before(urn.weights.base)..=share_before(urn.end);
        let kept: Vec<_> =
            self.urns().into_iter().map(|(_, urn)| urn.map_or(0.0..=1.0, part)).collect();
        let is_cut = move |uniform: &f64| !kept.iter().any(|part| part.contains(uniform));
        uniforms(seed).take(count).filter(is_cut).map(move |uniform| all.pick(uniform))
    }

    /// The share of [`draws`](Self::draws) expected to land on `pick`.
    pub fn chance(&self, pick: Pick) -> f64 {
        let unknown = f64::from(pick == Pick::Unlisted);
        let on_way =
            |(share, urn): (f64, Option<Urn>)| share * urn.map_or(unknown, |urn| urn.chance(pick));
        self.urns().into_iter().map(on_way).sum()
    }
}
