//! Unnormalised probabilities at one temperature, and sums and searches over their ranks.

use crate::blocks::{self, BLOCK, RunningSums, Weigher};
use crate::bounds::{Size, Span};
use crate::distribution::{Distribution, signed_square};
use crate::unlisted::Unlisted;
use std::ops::Range;
use std::sync::Arc;

/// How logits have been reshaped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shape {
    /// They were replaced by minus their squared gap to the logit at this rank.
    pub peak: Option<usize>,
    /// And then divided by this. Without a peak, it is the temperature.
    pub divisor: f64,
}

impl Shape {
    pub fn at(temperature: f64) -> Self {
        Self { peak: None, divisor: temperature }
    }
}

/// What a token with this probability adds to an entropy, in nats.
pub(crate) fn entropy_term(probability: f64) -> f64 {
    if probability > 0.0 { -probability * probability.ln() } else { 0.0 }
}

/// The weights of the ranks from `base` on, relative to that one's, which is 1. Without the change
/// of base, a cold temperature would round all that is left after the head is cut to 0.
#[derive(Clone, Debug)]
pub(crate) struct Weights {
    pub distribution: Distribution,
    pub shape: Shape,
    pub base: usize,
    pub unlisted: Option<Unlisted>,
    /// The distribution, squared if the shape has a peak.
    curve: Distribution,
    weigher: Weigher,
    sums: Arc<RunningSums>,
}

impl Weights {
    /// Nothing is summed until a sum is asked for.
    pub fn new(distribution: &Distribution, shape: Shape, base: usize) -> Self {
        let (top, Shape { peak, divisor }) = (distribution.logit(base), shape);
        let curve = peak.map_or_else(|| distribution.clone(), |peak| distribution.squared(peak));
        let unlisted = Unlisted::of(distribution, top, divisor).filter(|_| divisor > 0.0);
        // A parabola falls below the line through two of its points, once it has passed them.
        let chord = |peak| {
            2.0 * distribution.logit(peak) - top - distribution.logit(distribution.live() - 1)
        };
        Self {
            distribution: distribution.clone(),
            shape,
            base,
            unlisted: unlisted.map(|tail| peak.map_or(tail, |peak| tail.steeper_than(chord(peak)))),
            weigher: Weigher::new(curve.logit(base), divisor),
            sums: curve.sums(divisor, base),
            curve,
        }
    }

    /// The logits from rank 0 to the last that has weight. Greedy decoding gives one token all.
    pub fn logits(&self) -> &[f64] {
        let logits = self.curve.logits();
        if self.shape.divisor == 0.0 { &logits[..=self.base] } else { logits }
    }

    /// A difference from the base's in [`logits`](Self::logits), as one in the distribution's own.
    pub fn raw_gap(&self, gap: f64) -> f64 {
        let root = |square: f64| square.abs().sqrt().copysign(square);
        let top = self.curve.logit(self.base);
        self.shape.peak.map_or(gap, |_| root(top + gap) - root(top))
    }

    fn sums(&self) -> &[f64] {
        self.sums.weights(self.weigher, self.logits(), self.curve.moments(), self.base)
    }

    /// The block that rank `end` is in, and its logits from `base` up to there.
    fn block_before(&self, end: usize) -> (usize, &[f64]) {
        let logits = self.logits();
        if end >= logits.len() {
            return (logits.len().div_ceil(BLOCK), &[]);
        }
        (end / BLOCK, &logits[(end / BLOCK * BLOCK).max(self.base).min(end)..end])
    }

    /// The weight that a token with this logit in the distribution would have.
    pub fn at(&self, logit: f64) -> f64 {
        let squared = |peak| signed_square(logit - self.distribution.logit(peak));
        self.weigher.weight(self.shape.peak.map_or(logit, squared))
    }

    /// The weight of the listed tokens before rank `end`.
    pub fn before(&self, end: usize) -> f64 {
        let (block, rest) = self.block_before(end);
        self.sums()[block] + self.weigher.sum(rest)
    }

    pub fn of(&self, ranks: Range<usize>) -> f64 {
        let end = ranks.end.min(self.logits().len());
        let start = ranks.start.max(self.base).min(end);
        match end - start {
            0 => 0.0,
            // A difference of running sums would round a single small weight away.
            1 => self.weigher.weight(self.logits()[start]),
            _ => (self.before(end) - self.before(start)).max(0.0),
        }
    }

    /// The weight of everything, listed or not.
    pub fn total(&self) -> Span {
        let listed = self.before(usize::MAX);
        self.unlisted.map_or(Span::exactly(listed), |tail| tail.weight().map(|tail| tail + listed))
    }

    /// The weight of the tokens before `end`, which may lie among the unlisted ones.
    pub fn up_to(&self, end: Size) -> Span {
        let (low, listed) = (self.before(end.low), self.logits().len());
        if end.exact().is_some() && end.high <= listed {
            return Span::exactly(low);
        }
        let tail =
            self.unlisted.map_or(0.0, |tail| tail.most_weight(end.high.saturating_sub(listed)));
        Span { low, high: self.before(end.high) + tail }
    }

    /// The end of the fewest listed tokens, at least one, that weigh `target` or more.
    pub fn reach(&self, target: f64) -> Option<usize> {
        let (sums, logits) = (self.sums(), self.logits());
        let block = sums[1..].partition_point(|&sum| sum < target).max(self.base / BLOCK);
        let start = (block * BLOCK).max(self.base);
        let logits = logits
            .get(start..logits.len().min((block + 1) * BLOCK))
            .filter(|rest| !rest.is_empty())?;
        let mut sum = sums[block];
        let short =
            self.weigher.lanes(logits).flat_map(|lanes| lanes.to_array()).take_while(|weight| {
                sum += weight;
                sum < target
            });
        Some(start + (short.count() + 1).min(logits.len()))
    }

    /// The mean of ln(weight) over the tokens before `end`, each counted by its weight.
    pub fn mean_log_weight(&self, end: usize) -> f64 {
        let (block, rest) = self.block_before(end);
        let sums =
            self.sums.weighted_logs(self.weigher, self.logits(), self.curve.moments(), self.base);
        (sums[block] + self.weigher.weighted_log_sum(rest)) / self.before(end)
    }

    /// The standard deviation of the logits before `end`, each counted once.
    pub fn deviation(&self, end: usize) -> f64 {
        blocks::deviation(self.logits(), self.curve.moments(), self.base..end)
    }

    /// The summed size of the weights' second differences that start before rank `end`.
    pub fn bends_before(&self, end: usize) -> f64 {
        let (logits, end) = (&self.logits()[self.base..], end - self.base);
        let whole = if end < BLOCK * BLOCK { 0 } else { end / BLOCK };
        let sum = if whole == 0 { 0.0 } else { self.sums.bends(self.weigher, logits)[whole] };
        sum + self.weigher.bends(&logits[whole * BLOCK..logits.len().min(end + 2)])
    }

    /// The entropy, in nats, of the tokens before `end` once renormalised.
    pub fn entropy(&self, end: usize) -> f64 {
        (self.before(end).ln() - self.mean_log_weight(end)).max(0.0)
    }
}
