//! The tokens that reach a sampler: a band of ranks at a temperature.

use crate::bounds::{Band, Size, Span};
use crate::distribution::{Distribution, MAX_TOKENS};
use crate::weights::{Shape, Weights};
use std::ops::Range;

/// People type decimals: 0.7 + 0.2 must reach 0.9, although it falls short in floating point.
pub(crate) const TOLERANCE: f64 = 1e-12;

/// It owns the searches, the entropy and the bounds, so that a rule is a line or two. A filter only
/// ever sees a pool that [is weighed](Self::is_weighed).
#[derive(Clone, Debug)]
pub(crate) struct Pool {
    /// Based on the band's first rank.
    pub weights: Weights,
    pub band: Band,
    /// No filter has run on its end, so all of an unlisted tail is in it.
    pub is_whole: bool,
    /// Its temperature depends on unlisted tokens, so its weights say nothing.
    pub is_blurred: bool,
}

impl Pool {
    /// All of `distribution`, before any temperature.
    pub fn whole(distribution: &Distribution) -> Self {
        let (weights, listed) =
            (Weights::new(distribution, Shape::at(1.0), 0), distribution.live());
        let end = weights.unlisted.map_or(Size::exactly(listed), |tail| Size {
            low: listed + tail.fewest(),
            high: Size::UNBOUNDED,
        });
        Self {
            weights,
            band: Band { start: Size::exactly(0), end },
            is_whole: true,
            is_blurred: false,
        }
    }

    /// Leaves only what is also in `band`.
    pub fn narrow(&mut self, band: Band) {
        self.band = self.band.within(band);
        if self.band.start.low != self.weights.base {
            self.reshape(self.weights.shape);
        }
    }

    pub fn reshape(&mut self, shape: Shape) {
        self.weights = Weights::new(&self.weights.distribution, shape, self.start());
    }

    /// Whether its first rank and the weights from there on are known.
    pub fn is_weighed(&self) -> bool {
        self.band.start.exact().is_some() && !self.is_blurred
    }

    fn start(&self) -> usize {
        self.band.start.low
    }

    fn up_to(&self, end: Size) -> Band {
        Band { end, ..self.band }
    }

    /// The logits by rank, before they are divided by a temperature.
    pub fn logits(&self) -> &[f64] {
        self.weights.logits()
    }

    /// Its ranks, if they are certain and all listed.
    pub fn known_ranks(&self) -> Option<Range<usize>> {
        self.known(self.band)
    }

    /// Those of its ranks that are in `band`, if they are certain and all listed.
    pub fn known(&self, band: Band) -> Option<Range<usize>> {
        let band = self.band.within(band);
        let ranks = band.start.exact()?..band.end.exact()?;
        (ranks.end <= self.logits().len() && !self.is_blurred).then_some(ranks)
    }

    /// In nats, if its ranks are known.
    pub fn entropy(&self) -> Option<f64> {
        Some(self.weights.entropy(self.known_ranks()?.end))
    }

    /// The weight of some ranks, where the first token weighs 1.
    pub fn weight(&self, ranks: Range<usize>) -> f64 {
        self.weights.of(ranks)
    }

    /// The weight of them all.
    pub fn total(&self) -> Span {
        if self.is_whole { self.weights.total() } else { self.weights.up_to(self.band.end) }
    }

    /// The first token's probability within the pool.
    pub fn top_share(&self) -> Span {
        Span::exactly(1.0).share_of(self.total())
    }

    /// The logit of a token that is `ratio` times as likely as the first, less the first one's.
    /// It errs on the side of keeping that token.
    pub fn gap_at(&self, ratio: f64) -> f64 {
        let ratio = (ratio * (1.0 - TOLERANCE)).clamp(f64::MIN_POSITIVE, f64::MAX);
        self.weights.shape.divisor * ratio.ln()
    }

    /// The distribution's own logit for a token at this [gap](Self::gap_at).
    pub fn raw_logit_at(&self, gap: Span) -> Span {
        gap.map(|gap| self.weights.distribution.logit(self.start()) + self.weights.raw_gap(gap))
    }

    /// The mean logit of a draw from [`known_ranks`](Self::known_ranks).
    pub fn expected_logit(&self, ranks: Range<usize>) -> f64 {
        self.logits()[ranks.start]
            + self.weights.shape.divisor * self.weights.mean_log_weight(ranks.end)
    }

    /// Its first `count` tokens.
    pub fn first(&self, count: usize) -> Band {
        self.up_to(Size::exactly(self.start().saturating_add(count)))
    }

    /// The fewest of its first tokens that hold `share` of it.
    pub fn gathering(&self, share: f64) -> Band {
        let (weights, total, listed) = (&self.weights, self.total(), self.logits().len());
        let in_list = weights.reach(share * total.low);
        let Some(tail) = weights.unlisted else {
            return self.up_to(Size::exactly(in_list.unwrap_or(listed)));
        };
        let missing = share * total.low - weights.before(listed);
        self.up_to(Size {
            low: in_list.unwrap_or_else(|| listed + tail.fewest_reaching(missing)),
            high: weights.reach(share * total.high).unwrap_or(Size::UNBOUNDED),
        })
    }

    /// The tokens at this [gap](Self::gap_at) or above. The first always stays.
    pub fn above(&self, gap: Span) -> Band {
        let top = self.logits()[self.start()];
        let end =
            |gap| self.logits().partition_point(|&logit| logit - top >= gap).max(self.start() + 1);
        self.up_to(Size {
            low: end(gap.high),
            high: self.with_unlisted_above(end(gap.low), gap.low),
        })
    }

    /// `band`, with every token that is tied with its first or its last.
    pub fn with_ties(&self, band: Band) -> Band {
        let logits = self.logits();
        let extend = |end: usize| {
            let &last = logits.get(end - 1)?;
            Some((
                logits.partition_point(|&logit| logit >= last),
                last - logits[self.start()] - TOLERANCE,
            ))
        };
        let first_tied = |rank: usize| logits.partition_point(|&logit| logit > logits[rank]);
        Band {
            start: band.start.exact().map_or(band.start, |rank| Size::exactly(first_tied(rank))),
            end: Size {
                low: extend(band.end.low).map_or(band.end.low, |(end, _)| end),
                high: extend(band.end.high).map_or(Size::UNBOUNDED, |(end, gap)| {
                    if end == logits.len() { self.with_unlisted_above(end, gap) } else { end }
                }),
            },
        }
    }

    /// `end`, plus the most unlisted tokens whose logit can be within `gap` of the first one's.
    fn with_unlisted_above(&self, end: usize, gap: f64) -> usize {
        match self
            .weights
            .unlisted
            .map_or(0, |tail| tail.most_above(self.weights.raw_gap(gap).exp()))
        {
            most if most >= MAX_TOKENS => Size::UNBOUNDED,
            most => end + most,
        }
    }
}
