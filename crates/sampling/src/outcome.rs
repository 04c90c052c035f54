//! What is left of a distribution under some settings, and why.

use crate::heated::Weights;
use crate::pipeline::{self, Trace};
use crate::{Distribution, Engine, Heated, Settings, Size, Span, Stage};
use std::ops::Range;

/// What happens to one token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It can be drawn.
    Kept,
    /// This stage removed it.
    Cut(Stage),
    /// It had no probability to begin with.
    Masked,
    /// It depends on tokens that are not listed.
    Undetermined,
}

/// The result of [`Distribution::apply`].
#[derive(Clone, Debug)]
pub struct Outcome {
    heated: Heated,
    engine: Engine,
    settings: Settings,
    trace: Trace,
    kept_weight: Span,
    mass: Span,
}

impl Outcome {
    pub(crate) fn new(heated: Heated, engine: &Engine, settings: Settings) -> Self {
        let trace = pipeline::run(&heated, engine, &settings);
        let weights = heated.weights();
        let (total, size) = (weights.total(), trace.sizes[4]);
        let filters = [Stage::TopK, Stage::TopP, Stage::MinP].map(|stage| settings.is_on(stage));
        let (mut kept_weight, mut mass) = (total, Span::exactly(1.0));
        if filters.contains(&true) {
            kept_weight = weights.kept(size);
            mass = kept_weight.share_of(total);
        }
        let heated_alike = settings.temperature == 1.0 || engine.is_heated_at(Stage::TopP);
        if filters == [false, true, false] && heated_alike && weights.unlisted.is_some() {
            // Wherever top-p cuts among unlisted tokens, it keeps at least p.
            mass.low = mass.low.max(settings.top_p).min(mass.high);
            kept_weight.low = kept_weight.low.max(mass.low * total.low).min(kept_weight.high);
        }
        Self { heated, engine: *engine, settings, trace, kept_weight, mass }
    }

    /// The distribution that the settings were applied to.
    pub fn distribution(&self) -> &Distribution {
        self.heated.distribution()
    }

    /// The distribution at the settings' temperature, with nothing cut.
    pub fn heated(&self) -> &Heated {
        &self.heated
    }

    /// The engine that applied the settings.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// The settings as the engine read them.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// How many tokens are kept. They are the first ranks.
    pub fn size(&self) -> Size {
        self.trace.sizes[4]
    }

    /// How many of the listed tokens are sure to be kept.
    pub fn kept_listed(&self) -> usize {
        self.size().low.min(self.distribution().live())
    }

    /// How many tokens had probability before any stage ran.
    pub fn size_before(&self) -> Size {
        self.trace.sizes[0]
    }

    /// Each stage in the order it ran, with the number of tokens that it left.
    pub fn stages(&self) -> [(Stage, Size); 4] {
        std::array::from_fn(|step| (self.engine.order[step], self.trace.sizes[step + 1]))
    }

    /// The stage that made the final cut, if anything was cut.
    pub fn binding(&self) -> Option<Stage> {
        let sizes = self.trace.sizes;
        let last = (0..4).rfind(|&step| sizes[step + 1] != sizes[step]);
        // A filter can cut unlisted tokens without moving either bound.
        let unseen = || {
            let on = |&stage: &Stage| stage != Stage::Temperature && self.settings.is_on(stage);
            self.engine.order.into_iter().rfind(on).filter(|_| self.size().exact().is_none())
        };
        last.map(|step| self.engine.order[step]).or_else(unseen)
    }

    /// The share of the probability, after temperature, that the kept tokens held.
    pub fn mass(&self) -> Span {
        self.mass
    }

    /// The probability at `rank` after temperature, before anything is cut.
    pub fn before(&self, rank: usize) -> Span {
        self.heated.probability(rank..rank + 1)
    }

    /// The chance that the token at `rank` is drawn.
    pub fn after(&self, rank: usize) -> Span {
        self.after_sum(rank..rank + 1)
    }

    /// The chance that a token in this range of ranks is drawn.
    pub fn after_sum(&self, ranks: Range<usize>) -> Span {
        let (weights, size) = (self.heated.weights(), self.size());
        let kept_of = |count: usize| weights.of(ranks.start..ranks.end.min(count));
        Span { low: kept_of(size.low), high: kept_of(size.high) }.share_of(self.kept_weight)
    }

    /// What happens to the token at `rank`.
    pub fn fate(&self, rank: usize) -> Fate {
        let distribution = self.distribution();
        if rank >= distribution.live() && distribution.unlisted().is_none() {
            return Fate::Masked;
        }
        match self.stages().into_iter().find(|(_, left)| rank >= left.high) {
            Some((stage, _)) => Fate::Cut(stage),
            None if rank < self.size().low => Fate::Kept,
            None => Fate::Undetermined,
        }
    }

    /// What happens to a token that is somewhere among the unlisted ones.
    pub fn unlisted_fate(&self) -> Fate {
        match (self.binding(), self.fate(self.distribution().live())) {
            (None, _) => Fate::Kept,
            (_, Fate::Kept) => Fate::Undetermined,
            (_, fate) => fate,
        }
    }

    fn weights_at(&self, stage: Stage) -> Weights<'_> {
        if self.engine.is_heated_at(stage) {
            self.heated.weights()
        } else {
            self.heated.unheated_weights()
        }
    }

    /// The sum over the first `count` tokens as top-p sees it, after the stages before it.
    pub fn running_sum(&self, count: usize) -> Span {
        let (weights, pool) = (self.weights_at(Stage::TopP), self.trace.top_p_pool);
        let low = weights.first(count.min(pool.low));
        let high = if count <= pool.low { low } else { weights.first(count.min(pool.high)) };
        Span { low, high }.share_of(self.trace.top_p_total)
    }

    /// How top-p's sum differs from that of [`before`](Self::before): whether it is taken before
    /// temperature, and whether it is renormalised over what an earlier filter left.
    pub fn running_sum_differs(&self) -> (bool, bool) {
        let unheated =
            self.settings.is_on(Stage::Temperature) && !self.engine.is_heated_at(Stage::TopP);
        (unheated, self.trace.top_p_pool != self.size_before() && self.settings.temperature > 0.0)
    }

    /// The least [`before`](Self::before) probability that passes min-p.
    pub fn min_p_threshold(&self) -> Span {
        let Settings { min_p, temperature, .. } = self.settings;
        let heated = self.engine.is_heated_at(Stage::MinP) || temperature == 0.0;
        let weight = if heated { min_p } else { min_p.powf(temperature.recip()) };
        Span::exactly(weight).share_of(self.heated.weights().total())
    }

    /// The entropy of the final distribution in bits; `None` if unlisted tokens bear on it.
    pub fn entropy(&self) -> Option<f64> {
        let size = self.size().exact().filter(|&size| size <= self.distribution().live())?;
        Some(self.heated.weights().entropy(size))
    }
}
