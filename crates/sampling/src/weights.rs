//! Unnormalised probabilities at one temperature, and sums and searches over their ranks.

use crate::blocks::{BLOCK, RunningSums, Weigher};
use crate::bounds::{Size, Span};
use crate::distribution::Distribution;
use crate::unlisted::Unlisted;
use std::ops::Range;
use std::sync::Arc;

/// The weights of the ranks from `base` on, relative to that one's, which is 1. Without the change
/// of base, a cold temperature would round all that is left after the head is cut to 0.
#[derive(Clone, Debug)]
pub(crate) struct Weights {
    pub distribution: Distribution,
    pub temperature: f64,
    pub base: usize,
    pub unlisted: Option<Unlisted>,
    weigher: Weigher,
    /// `None` where they are the distribution's own.
    sums: Option<Arc<RunningSums>>,
}

impl Weights {
    /// Nothing is summed until a sum is asked for.
    pub fn new(distribution: &Distribution, temperature: f64, base: usize) -> Self {
        let top = distribution.logit(base);
        Self {
            distribution: distribution.clone(),
            temperature,
            base,
            unlisted: Unlisted::of(distribution, top, temperature).filter(|_| temperature > 0.0),
            weigher: Weigher::new(top, temperature),
            sums: (temperature != 1.0 || base > 0).then(Arc::default),
        }
    }

    /// The logits from rank 0 to the last that has weight. Greedy decoding gives one token all.
    pub fn logits(&self) -> &[f64] {
        let logits = self.distribution.logits();
        if self.temperature == 0.0 { &logits[..=self.base] } else { logits }
    }

    fn running(&self) -> &RunningSums {
        self.sums.as_deref().unwrap_or(self.distribution.unheated_sums())
    }

    fn sums(&self) -> &[f64] {
        self.running().weights(self.weigher, self.logits(), self.distribution.moments(), self.base)
    }

    /// The block that rank `end` is in, and its logits from `base` up to there.
    fn block_before(&self, end: usize) -> (usize, &[f64]) {
        let logits = self.logits();
        if end >= logits.len() {
            return (logits.len().div_ceil(BLOCK), &[]);
        }
        (end / BLOCK, &logits[(end / BLOCK * BLOCK).max(self.base).min(end)..end])
    }

    /// The weight that a token with this logit would have.
    pub fn at(&self, logit: f64) -> f64 {
        self.weigher.weight(logit)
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
            1 => self.at(self.logits()[start]),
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
        let sums = self.running().weighted_logs(
            self.weigher,
            self.logits(),
            self.distribution.moments(),
            self.base,
        );
        (sums[block] + self.weigher.weighted_log_sum(rest)) / self.before(end)
    }

    /// The entropy, in nats, of the tokens before `end` once renormalised.
    pub fn entropy(&self, end: usize) -> f64 {
        (self.before(end).ln() - self.mean_log_weight(end)).max(0.0)
    }
}
