//! What is left of a distribution under some settings, and why.

use crate::bounds::{Band, Size, Span};
use crate::distribution::Distribution;
use crate::engine::{Engine, Refusal};
use crate::heated::Heated;
use crate::pipeline::{self, StageResult, Trace};
use crate::pool::Pool;
use crate::sampler::{Guide, Role};
use crate::samplers::Stage;
use crate::settings::Settings;
use std::f64::consts::LN_2;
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

/// How the sum that top-p sees differs from the sum of [`Outcome::before`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SumBasis {
    /// It is taken before temperature.
    pub unheated: bool,
    /// It is renormalised over what an earlier filter left.
    pub of_rest: bool,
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

impl Distribution {
    /// What `engine` keeps of this distribution under `settings`.
    ///
    /// # Errors
    /// When the engine would refuse the settings.
    pub fn apply(&self, engine: &Engine, settings: &Settings) -> Result<Outcome, Refusal> {
        self.apply_after(engine, settings, &[])
    }

    /// Like [`apply`](Self::apply), within a text whose generated tokens were drawn with these
    /// `chances`. Samplers that remember read them.
    ///
    /// # Errors
    /// When the engine would refuse the settings.
    pub fn apply_after(
        &self,
        engine: &Engine,
        settings: &Settings,
        chances: &[f64],
    ) -> Result<Outcome, Refusal> {
        let settings = engine.read(settings, self.vocabulary())?;
        let heated = self.heat(settings.temperature);
        let trace = pipeline::run(&heated.0, engine, &settings, chances);
        let (kept_weight, mass) = weigh(&heated, &trace);
        Ok(Outcome { heated, engine: *engine, settings, trace, kept_weight, mass })
    }
}

/// The weight of what is left, and its share of the probability.
fn weigh(Heated(heated): &Heated, Trace { stages, summed, left, .. }: &Trace) -> (Span, Span) {
    let (mut weight, total) = (left.total(), heated.total());
    let Some(start) = left.band.start.exact() else { return (weight, Span::ANY_SHARE) };
    if left.is_whole {
        return (weight, Span::exactly(1.0));
    }
    let mut mass = weight.map(|weight| weight * heated.of(start..start + 1)).share_of(total);
    let mut filters = stages.iter().filter(|result| result.stage.sampler().role == Role::Filters);
    if let (Some(StageResult { guide: Guide::Sum(p), .. }), None) = (filters.next(), filters.next())
        && summed.weights.temperature == heated.temperature
        && heated.unlisted.is_some()
    {
        // Wherever top-p cuts among unlisted tokens, it keeps at least p.
        mass.low = mass.low.max(*p).min(mass.high);
        weight.low = weight.low.max(mass.low * total.low).min(weight.high);
    }
    (weight, mass)
}

impl Outcome {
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

    pub(crate) fn left(&self) -> &Pool {
        &self.trace.left
    }

    /// The ranks that are kept. Most samplers keep the first ones, but some cut the head too.
    pub fn band(&self) -> Band {
        self.left().band
    }

    /// How many tokens are kept.
    pub fn size(&self) -> Size {
        self.band().size()
    }

    /// The listed ranks that are sure to be kept.
    pub fn kept_listed(&self) -> Range<usize> {
        let (sure, live) = (self.band().sure(), self.distribution().live());
        sure.start.min(live)..sure.end.min(live)
    }

    /// How many tokens had probability before any stage ran.
    pub fn size_before(&self) -> Size {
        self.trace.everything.size()
    }

    /// What each stage that is on did, in the order that they ran.
    pub fn stages(&self) -> &[StageResult] {
        &self.trace.stages
    }

    /// The ranks that are left once the pipeline has passed `stage`, whether that is on or off.
    pub fn left_after(&self, stage: Stage) -> Band {
        let passed = |result: &&StageResult| !self.engine.order.runs_before(stage, result.stage);
        self.stages().iter().rfind(passed).map_or(self.trace.everything, |result| result.left)
    }

    /// The stage that made the final cut, if anything was cut.
    pub fn deciding_stage(&self) -> Option<Stage> {
        let last = self.stages().iter().rfind(|result| result.left != result.given);
        // A filter can cut unlisted tokens without moving either bound.
        let unseen = || {
            let is_filter = |result: &&StageResult| result.stage.sampler().role == Role::Filters;
            self.stages().iter().rfind(is_filter).filter(|_| self.size().exact().is_none())
        };
        last.or_else(unseen).map(|result| result.stage)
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
        let among = |kept: Range<usize>| ranks.start.max(kept.start)..ranks.end.min(kept.end);
        let (sure, possible) = (among(self.band().sure()), among(self.band().possible()));
        match self.band().start.exact() {
            _ if possible.is_empty() => Span::exactly(0.0),
            None => Span::ANY_SHARE,
            Some(_) => Span { low: self.left().weight(sure), high: self.left().weight(possible) }
                .share_of(self.kept_weight),
        }
    }

    /// What happens to the token at `rank`.
    pub fn fate(&self, rank: usize) -> Fate {
        let distribution = self.distribution();
        if rank >= distribution.live() && !distribution.is_partial() {
            return Fate::Masked;
        }
        match self.stages().iter().find(|result| !result.left.possible().contains(&rank)) {
            Some(result) => Fate::Cut(result.stage),
            None if self.band().sure().contains(&rank) => Fate::Kept,
            None => Fate::Undetermined,
        }
    }

    /// What happens to a token that is somewhere among the unlisted ones.
    pub fn unlisted_fate(&self) -> Fate {
        match (self.deciding_stage(), self.fate(self.distribution().live())) {
            (None, _) => Fate::Kept,
            (_, Fate::Kept) => Fate::Undetermined,
            (_, fate) => fate,
        }
    }

    /// The sum over the first `count` ranks as top-p sees it, after the stages before it.
    pub fn running_sum(&self, count: usize) -> Span {
        let pool @ Pool { weights, band, .. } = &self.trace.summed;
        if band.start.exact().is_none() {
            return Span::ANY_SHARE;
        }
        let low = weights.before(count.min(band.end.low));
        let high =
            if count <= band.end.low { low } else { weights.before(count.min(band.end.high)) };
        Span { low, high }.share_of(pool.total())
    }

    /// What [`running_sum`](Self::running_sum) is a sum of.
    pub fn sum_basis(&self) -> SumBasis {
        let (summed, temperature) = (&self.trace.summed, self.heated.temperature());
        SumBasis {
            unheated: summed.weights.temperature != temperature,
            of_rest: summed.band != self.trace.everything && temperature > 0.0,
        }
    }

    /// The [`before`](Self::before) probability of a token on a [`Guide::Floor`].
    pub fn height_of(&self, floor: Span) -> Span {
        floor.map(|logit| self.heated.0.at(logit)).share_of(self.heated.0.total())
    }

    /// The entropy of the final distribution in bits; `None` if unlisted tokens bear on it.
    pub fn entropy(&self) -> Option<f64> {
        Some(self.left().weights.entropy(self.left().known_ranks()?.end) / LN_2)
    }
}
