//! A source under some settings: what every chart, table and sentence reads.

use crate::source::Source;
use nucleus_data::Condensed;
use nucleus_sampling::{
    Band, Engine, Fate, Guide, Outcome, Refusal, Role, Settings, Size, Span, Stage, StageResult,
};
use std::ops::Range;

#[derive(Debug)]
pub struct Analysis {
    pub source: Source,
    pub outcome: Outcome,
}

impl PartialEq for Analysis {
    fn eq(&self, other: &Self) -> bool {
        let (own, other_outcome) = (&self.outcome, &other.outcome);
        (&self.source, own.settings(), own.engine())
            == (&other.source, other_outcome.settings(), other_outcome.engine())
    }
}

/// All there is to say about one rank.
pub struct Row {
    pub rank: usize,
    pub label: String,
    /// Its probability at temperature 1.
    pub unheated: Span,
    pub before: Span,
    pub after: Span,
    pub running_sum: Span,
    pub fate: Fate,
}

/// Floating point rounds a tiny share to 0 and its complement to 1. These are what it still is.
fn inside(span: Span, some: bool, not_all: bool) -> Span {
    let least = if some { f64::MIN_POSITIVE } else { 0.0 };
    let most = if not_all { 1.0 - f64::EPSILON } else { 1.0 };
    Span { low: span.low.max(least).min(most), high: span.high.max(least).min(most) }
}

impl Analysis {
    pub fn new(source: Source, engine: &Engine, settings: &Settings) -> Result<Self, Refusal> {
        let outcome = source.distribution.apply_after(engine, settings, &source.prefix.chances)?;
        Ok(Self { source, outcome })
    }

    /// The filter that decides, if it keeps the same tokens with `stage` off although that is on.
    pub fn overruled_by(&self, stage: Stage) -> Option<Stage> {
        let outcome = &self.outcome;
        // The others change the chances, whatever is kept.
        let only_cuts = stage.sampler().role == Role::Filters && stage != Stage::Xtc;
        let decider = outcome
            .deciding_stage()
            .filter(|&decider| only_cuts && decider != stage && outcome.settings().is_on(stage))?;
        let without =
            Self::new(self.source.clone(), outcome.engine(), &outcome.settings().without(stage))
                .ok()?;
        let is_same = without.outcome.band() == outcome.band()
            && without.outcome.deciding_stage() == Some(decider);
        (outcome.size().exact().is_some() && is_same).then_some(decider)
    }

    /// Whether XTC is on, but fewer than two tokens reach its threshold.
    pub fn is_xtc_idle(&self) -> bool {
        let is_idle = |result: &StageResult| {
            result.stage == Stage::Xtc && result.given == result.left && result.guide != Guide::None
        };
        self.outcome.toss().is_none() && self.outcome.stages().iter().any(is_idle)
    }

    /// The same with no regard for ties, if the engine keeps more than that for their sake.
    pub fn without_ties(&self) -> Option<Self> {
        let (engine, settings) = (self.outcome.engine(), self.outcome.settings());
        engine.keeps_ties.iter().find(|&&stage| settings.is_on(stage))?;
        let strict =
            Self::new(self.source.clone(), &Engine { keeps_ties: &[], ..*engine }, settings)
                .ok()?;
        (strict.outcome.size().exact()? < self.outcome.size().exact()?).then_some(strict)
    }

    /// Whether the kept tokens reach past the exact head of a condensed distribution.
    pub fn is_size_approximate(&self) -> bool {
        let (end, all) = (self.outcome.band().end.high, self.source.distribution.live());
        self.source.is_condensed() && end > Condensed::EXACT && end < all
    }

    /// How many tokens have any probability after temperature.
    fn likely(&self) -> Size {
        if self.outcome.temperature().high == 0.0 {
            Size::exactly(1)
        } else {
            self.outcome.size_before()
        }
    }

    /// `span` is the share that `ranks` have of the tokens in `band`.
    fn share_within(span: Span, ranks: &Range<usize>, band: Band) -> Span {
        let (sure, possible) = (band.sure(), band.possible());
        if ranks.start <= possible.start && ranks.end >= possible.end {
            return Span::exactly(1.0);
        }
        inside(span, ranks.start.max(sure.start) < ranks.end.min(sure.end), true)
    }

    /// The probability of these ranks after temperature, before the cut.
    pub fn before(&self, ranks: Range<usize>) -> Span {
        let likely = Band { start: Size::exactly(0), end: self.likely() };
        Self::share_within(self.outcome.heated().probability(ranks.clone()), &ranks, likely)
    }

    fn unheated(&self, rank: usize) -> Span {
        let live = Band { start: Size::exactly(0), end: self.outcome.size_before() };
        let ranks = rank..rank + 1;
        Self::share_within(
            self.source.distribution.heat(1.0).probability(ranks.clone()),
            &ranks,
            live,
        )
    }

    /// The chance that one of these ranks is drawn.
    pub fn after(&self, ranks: Range<usize>) -> Span {
        Self::share_within(self.outcome.after_sum(ranks.clone()), &ranks, self.outcome.band())
    }

    /// The probability of the tokens that the source does not list.
    pub fn unlisted(&self) -> Span {
        inside(self.outcome.heated().unlisted(), self.likely().high > 1, true)
    }

    fn cuts_probability(&self) -> bool {
        self.outcome.size().high < self.likely().high
    }

    pub fn mass(&self) -> Span {
        inside(self.outcome.mass(), true, self.cuts_probability())
    }

    pub fn cut_mass(&self) -> Span {
        inside(self.outcome.mass().complement(), self.cuts_probability(), true)
    }

    /// How many tokens were cut, if that is known.
    pub fn cut_count(&self) -> Option<usize> {
        Some(self.outcome.size_before().exact()? - self.outcome.size().exact()?)
    }

    pub fn row(&self, rank: usize) -> Row {
        Row {
            rank,
            label: self.source.label(rank),
            unheated: self.unheated(rank),
            before: self.before(rank..rank + 1),
            after: self.after(rank..rank + 1),
            running_sum: self.outcome.running_sum(rank + 1),
            fate: self.outcome.fate(rank),
        }
    }
}
