//! What is left of a distribution under some settings, and why.

use crate::bounds::{Band, Size, Span};
use crate::distribution::Distribution;
use crate::engine::{Engine, Refusal};
use crate::heated::Heated;
use crate::mixture::{Mixture, Toss};
use crate::pipeline::{StageResult, Trace};
use crate::pool::Pool;
use crate::sampler::{Guide, Role};
use crate::samplers::Stage;
use crate::settings::Settings;
use crate::weights::entropy_term;
use std::f64::consts::LN_2;
use std::ops::Range;

/// What happens to one token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It can be drawn, though perhaps not on every toss; see [`Outcome::toss`].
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
    /// It is taken before temperature or smoothing.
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
    mixture: Mixture,
    stages: Vec<StageResult>,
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
        let mixture = Mixture::new(self, engine, &settings, chances);
        let heated = Heated::like(&mixture.plain);
        let either = |(plain, other): (&StageResult, &StageResult)| StageResult {
            given: plain.given.around(other.given),
            left: plain.left.around(other.left),
            ..*plain
        };
        let stages = mixture.plain.stages.iter().zip(&mixture.other().stages).map(either).collect();
        let mass = mass(&heated, &mixture);
        Ok(Outcome { heated, engine: *engine, settings, mixture, stages, mass })
    }
}

/// The share of the probability that the kept tokens hold.
fn mass(heated: &Heated, mixture: &Mixture) -> Span {
    let band = mixture.band();
    let Some(start) = band.start.exact() else { return Span::ANY_SHARE };
    let mut mass = if mixture.ways().any(|way| way.1.left.is_whole) {
        heated.probability(0..start).complement()
    } else if band.end.low == band.end.high && band.end.low <= heated.distribution().live() {
        heated.probability(band.sure())
    } else {
        heated.share(|weights| {
            weights.up_to(band.end).map(|sum| (sum - weights.before(start)).max(0.0))
        })
    };
    let [fewest, most] = mixture.hole().map(|hole| heated.probability(hole));
    mass.high = (mass.high - fewest.low).max(0.0);
    mass.low = (mass.low - most.high).max(least_gathered(&mixture.plain)).min(mass.high);
    mass
}

/// Wherever top-p cuts among unlisted tokens, it keeps at least p. This is 0 if more has happened.
fn least_gathered(Trace { stages, summed, left, .. }: &Trace) -> f64 {
    let mut filters = stages.iter().filter(|result| result.stage.sampler().role == Role::Filters);
    match (filters.next(), filters.next()) {
        (Some(StageResult { guide: Guide::Sum(p), .. }), None)
            if summed.weights.shape == left.weights.shape
                && left.weights.unlisted.is_some()
                && !left.is_blurred =>
        {
            *p
        }
        _ => 0.0,
    }
}

/// The chance that a token in this range of ranks is drawn from what `trace` leaves.
fn chance_of(ranks: &Range<usize>, trace: &Trace) -> Span {
    let pool = &trace.left;
    let among = |kept: Range<usize>| ranks.start.max(kept.start)..ranks.end.min(kept.end);
    let (sure, possible) = (among(pool.band.sure()), among(pool.band.possible()));
    if possible.is_empty() {
        return Span::exactly(0.0);
    }
    if !pool.is_weighed() {
        return Span::ANY_SHARE;
    }
    let mut total = pool.total();
    total.low = total.low.max(least_gathered(trace) * pool.weights.total().low).min(total.high);
    Span { low: pool.weight(sure), high: pool.weight(possible) }.share_of(total)
}

impl Outcome {
    /// The distribution that the settings were applied to.
    pub fn distribution(&self) -> &Distribution {
        self.heated.distribution()
    }

    /// The distribution after temperature and smoothing, with nothing cut.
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

    /// The temperature that was applied: the one that is set, unless it is dynamic.
    pub fn temperature(&self) -> Span {
        self.mixture.plain.temperature
    }

    /// The cut that is made on only some of the draws, if there is one. Its tokens count as kept,
    /// and every chance is the exact mixture of both cases.
    pub fn toss(&self) -> Option<&Toss> {
        self.mixture.tossed.as_ref().map(|tossed| &tossed.0)
    }

    pub(crate) fn mixture(&self) -> &Mixture {
        &self.mixture
    }

    /// The ranks that are kept. Most samplers keep the first ones, but some cut the head too. A small
    /// top-k after a [`toss`](Self::toss) leaves a hole in it, which [`fate`](Self::fate) shows.
    pub fn band(&self) -> Band {
        self.mixture.band()
    }

    /// How many tokens are kept.
    pub fn size(&self) -> Size {
        self.mixture.size()
    }

    /// The listed ranks that are sure to be kept.
    pub fn kept_listed(&self) -> Range<usize> {
        let (sure, live) = (self.band().sure(), self.distribution().live());
        sure.start.min(live)..sure.end.min(live)
    }

    /// How many tokens had probability before any stage ran.
    pub fn size_before(&self) -> Size {
        self.mixture.plain.everything.size()
    }

    /// What each stage that is on did, in the order that they ran.
    pub fn stages(&self) -> &[StageResult] {
        &self.stages
    }

    /// The ranks that are left once the pipeline has passed `stage`, whether that is on or off.
    pub fn left_after(&self, stage: Stage) -> Band {
        let passed = |result: &&StageResult| !self.engine.order.runs_before(stage, result.stage);
        self.stages()
            .iter()
            .rfind(passed)
            .map_or(self.mixture.plain.everything, |result| result.left)
    }

    /// The stage that made the final cut, if anything was cut.
    pub fn deciding_stage(&self) -> Option<Stage> {
        let last = self.stages().iter().rfind(|result| result.left != result.given);
        // A filter can cut unlisted tokens without moving either bound.
        let unseen = || {
            let is_filter = |result: &&StageResult| result.stage.sampler().role == Role::Filters;
            self.stages()
                .iter()
                .rfind(is_filter)
                .filter(|_| self.size().exact().is_none() && !self.mixture.plain.left.is_whole)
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
        self.mixture.ways().fold(Span::exactly(0.0), |sum, (share, trace)| {
            let Span { low, high } = chance_of(&ranks, trace).map(|chance| share * chance);
            Span { low: sum.low + low, high: sum.high + high }.map(|chance| chance.min(1.0))
        })
    }

    /// What happens to the token at `rank`.
    pub fn fate(&self, rank: usize) -> Fate {
        let distribution = self.distribution();
        if rank >= distribution.live() && !distribution.is_partial() {
            return Fate::Masked;
        }
        let fate = |trace: &Trace| match trace
            .stages
            .iter()
            .find(|result| !result.left.possible().contains(&rank))
        {
            Some(result) => Fate::Cut(result.stage),
            None if trace.left.band.sure().contains(&rank) => Fate::Kept,
            None => Fate::Undetermined,
        };
        match (fate(&self.mixture.plain), fate(self.mixture.other())) {
            (_, Fate::Kept) => Fate::Kept,
            (Fate::Cut(_), Fate::Undetermined) => Fate::Undetermined,
            (plain, _) => plain,
        }
    }

    /// What happens to a token that is somewhere among the unlisted ones.
    pub fn unlisted_fate(&self) -> Fate {
        match (self.deciding_stage(), self.fate(self.distribution().live())) {
            (None, _) => Fate::Kept,
            _ if self.mixture.plain.left.is_whole => Fate::Kept,
            (_, Fate::Kept) => Fate::Undetermined,
            (_, fate) => fate,
        }
    }

    /// The sum over the first `count` ranks as top-p sees it, after the stages before it.
    pub fn running_sum(&self, count: usize) -> Span {
        let pool @ Pool { weights, band, .. } = &self.mixture.plain.summed;
        if !pool.is_weighed() {
            return Span::ANY_SHARE;
        }
        let low = weights.before(count.min(band.end.low));
        let high =
            if count <= band.end.low { low } else { weights.before(count.min(band.end.high)) };
        Span { low, high }.share_of(pool.total())
    }

    /// What [`running_sum`](Self::running_sum) is a sum of.
    pub fn sum_basis(&self) -> SumBasis {
        let (summed, temperature) = (&self.mixture.plain.summed, self.temperature().high);
        SumBasis {
            unheated: summed.weights.shape != self.heated.weights.shape,
            of_rest: summed.band != self.mixture.plain.everything && temperature > 0.0,
        }
    }

    /// The [`before`](Self::before) probability of a token on a [`Guide::Floor`].
    pub fn height_of(&self, floor: Span) -> Span {
        self.heated.share(|weights| floor.map(|logit| weights.at(logit)))
    }

    /// The entropy of the final distribution in bits; `None` if unlisted tokens bear on it.
    pub fn entropy(&self) -> Option<f64> {
        let (plain, other) = (&self.mixture.plain.left, &self.mixture.other().left);
        let (first, second) = (plain.known_ranks()?, other.known_ranks()?);
        // Past the toss's cut both ways usually weigh alike, which spares a pass over the tokens.
        let alike = plain.weights.shape == other.weights.shape
            && first.end == second.end
            && first.start <= second.start;
        let singly = if alike { first.start..second.start } else { self.band().sure() };
        let mut entropy: f64 = singly.map(|rank| entropy_term(self.after(rank).low)).sum();
        if alike {
            let share = self.after_sum(second).low;
            entropy += entropy_term(share) + share * other.entropy()?;
        }
        Some(entropy / LN_2)
    }
}
