//! A distribution at one temperature, and sums and searches over its ranks.

use crate::blocks::{BLOCK, Weigher};
use crate::unlisted::Unlisted;
use crate::{Distribution, Engine, Refusal, Settings, Size, Span, pipeline};
use std::ops::Range;

/// A [`Distribution`] whose logits are divided by a temperature.
#[derive(Clone, Debug)]
pub struct Heated {
    distribution: Distribution,
    temperature: f64,
    /// Empty at temperature 1, where the distribution has them, and at 0, where none are needed.
    sums: Vec<f64>,
}

impl Heated {
    pub(crate) fn new(distribution: &Distribution, temperature: f64) -> Self {
        let sums = if temperature == 1.0 || temperature == 0.0 {
            Vec::new()
        } else {
            let weigher = Weigher::new(distribution.logit(0), temperature);
            weigher.running_sums(distribution.logits(), distribution.moments())
        };
        Self { distribution: distribution.clone(), temperature, sums }
    }

    /// The distribution before heating.
    pub fn distribution(&self) -> &Distribution {
        &self.distribution
    }

    /// The temperature.
    pub fn temperature(&self) -> f64 {
        self.temperature
    }

    /// How many tokens `engine` keeps under the filters of `settings`, at this temperature.
    /// It costs a few binary searches, so one `Heated` can serve a whole column of a map.
    ///
    /// # Errors
    /// When the engine would refuse the settings.
    pub fn size(&self, engine: &Engine, settings: &Settings) -> Result<Size, Refusal> {
        let settings = Settings { temperature: self.temperature, ..*settings };
        let settings = engine.read(&settings, self.distribution.vocabulary())?;
        Ok(pipeline::run(self, engine, &settings).sizes[4])
    }

    /// The summed probability of a range of ranks.
    pub fn probability(&self, ranks: Range<usize>) -> Span {
        let weights = self.weights();
        Span::exactly(weights.of(ranks)).share_of(weights.total())
    }

    /// The probability of the unlisted tokens together.
    pub fn unlisted(&self) -> Span {
        self.probability(0..self.distribution.live()).complement()
    }

    /// The entropy in bits; `None` when part of the distribution is unlisted.
    pub fn entropy(&self) -> Option<f64> {
        self.distribution.vocabulary()?;
        Some(self.weights().entropy(self.distribution.live()))
    }

    pub(crate) fn weights(&self) -> Weights<'_> {
        if self.temperature == 1.0 {
            self.unheated_weights()
        } else {
            Weights::new(&self.distribution, self.temperature, &self.sums)
        }
    }

    pub(crate) fn unheated_weights(&self) -> Weights<'_> {
        Weights::new(&self.distribution, 1.0, self.distribution.unheated_sums())
    }
}

/// Unnormalised probabilities by rank. The top token weighs 1.
#[derive(Clone, Copy)]
pub(crate) struct Weights<'a> {
    pub logits: &'a [f64],
    pub temperature: f64,
    pub unlisted: Option<Unlisted>,
    weigher: Weigher,
    sums: &'a [f64],
}

impl<'a> Weights<'a> {
    fn new(distribution: &'a Distribution, temperature: f64, sums: &'a [f64]) -> Self {
        let greedy = temperature == 0.0;
        let logits = distribution.logits();
        Self {
            // Greedy decoding is a distribution of one token.
            logits: if greedy { &logits[..1] } else { logits },
            sums: if greedy { &[0.0, 1.0] } else { sums },
            unlisted: Unlisted::of(distribution, temperature).filter(|_| !greedy),
            weigher: Weigher::new(logits[0], temperature),
            temperature,
        }
    }

    /// The weight of the first `count` listed tokens.
    pub fn first(&self, count: usize) -> f64 {
        if count >= self.logits.len() {
            return self.sums[self.sums.len() - 1];
        }
        let block = count / BLOCK;
        self.sums[block] + self.weigher.sum(&self.logits[block * BLOCK..count])
    }

    pub fn of(&self, ranks: Range<usize>) -> f64 {
        let end = ranks.end.min(self.logits.len());
        let start = ranks.start.min(end);
        // A difference of running sums would round a single small weight away.
        if end - start == 1 {
            self.weigher.weight(self.logits[start])
        } else {
            (self.first(end) - self.first(start)).max(0.0)
        }
    }

    /// The weight of everything, listed or not.
    pub fn total(&self) -> Span {
        let listed = self.first(usize::MAX);
        self.unlisted.map_or(Span::exactly(listed), |tail| tail.weight().plus(listed))
    }

    /// The weight of the first `size` tokens, which may reach into the unlisted ones.
    pub fn kept(&self, size: Size) -> Span {
        let low = self.first(size.low);
        if size.exact().is_some() && size.high <= self.logits.len() {
            return Span::exactly(low);
        }
        let beyond = size.high.saturating_sub(self.logits.len());
        let tail = self.unlisted.map_or(0.0, |tail| tail.most_weight(beyond));
        Span { low, high: self.first(size.high) + tail }
    }

    /// The fewest listed tokens, at least one, that weigh `target` or more.
    pub fn reach(&self, target: f64) -> Option<usize> {
        let block = self.sums[1..].partition_point(|&sum| sum < target);
        let logits = self.logits.chunks(BLOCK).nth(block)?;
        let mut sum = self.sums[block];
        let short =
            self.weigher.lanes(logits).flat_map(|lanes| lanes.to_array()).take_while(|weight| {
                sum += weight;
                sum < target
            });
        Some(block * BLOCK + (short.count() + 1).min(logits.len()))
    }

    /// The entropy, in bits, of the first `count` tokens once renormalised.
    pub fn entropy(&self, count: usize) -> f64 {
        let total = self.first(count);
        let shares =
            self.logits.iter().take(count).map(|&logit| self.weigher.weight(logit) / total);
        shares.take_while(|&share| share > 0.0).fold(0.0, |sum, share| sum - share * share.log2())
    }
}
