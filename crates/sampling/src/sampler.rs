//! What a file in `samplers/` says of its sampler. Link keys, sliders, map axes and copied code
//! all derive from this.

use crate::bounds::{Band, Span};
use crate::lexicon::Lexicon;
use crate::pool::{Pool, TOLERANCE};
use crate::scale::Scale;

/// The most parameters that one sampler has.
pub(crate) const MOST_PARAMETERS: usize = 3;

/// Pairs of an engine's name and its own name for something, where that differs.
pub type Spellings = &'static [(&'static str, &'static str)];

/// One sampler.
#[derive(Debug)]
pub struct Sampler {
    /// Its name in an order of stages.
    pub name: &'static str,
    /// What it does to a distribution.
    pub role: Role,
    /// Engines' other names for the stage.
    pub spellings: Spellings,
    /// The first turns it on, by differing from its `off` value.
    pub parameters: &'static [ParameterInfo],
    pub(crate) rule: Rule,
}

/// The values of one sampler's parameters.
pub(crate) type Values = [f64; MOST_PARAMETERS];

/// Tokens, each with what is taken off its logit.
pub(crate) type Pushes = Vec<(u32, f64)>;

/// A sampler's rule, by what it reads.
#[derive(Debug)]
pub(crate) enum Rule {
    /// Only the tokens that reach it.
    Pool(fn(&Pool, &Inputs) -> Effect),
    /// Also [`Inputs::chances`].
    Draws(fn(&Pool, &Inputs) -> Effect),
    /// The text so far. It changes the ranking, so it runs with the penalties, before the rest.
    Text(fn(&[u32], &dyn Lexicon, Values) -> Pushes),
}

/// What a sampler does to a distribution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It changes the probabilities, but not their ranking.
    Reshapes,
    /// It removes tokens.
    Filters,
    /// It pushes down tokens that would repeat the text; see [`Plan::prepare`](crate::decoding::Plan::prepare).
    Penalises,
}

/// One number that a sampler takes.
#[derive(Debug)]
pub struct ParameterInfo {
    /// Its name in links and most APIs.
    pub key: &'static str,
    /// Its range and slider stops.
    pub scale: Scale,
    /// Its value while the sampler is off.
    pub off: f64,
    /// A value that people use when it is on.
    pub usual: f64,
    /// Engines' other names for it.
    pub spellings: Spellings,
}

/// What a rule is given besides the pool.
pub(crate) struct Inputs<'a> {
    /// Its own parameters' values.
    pub values: Values,
    /// The temperature that is set.
    pub temperature: f64,
    /// How many tokens without probability the engine still counts.
    pub masked: usize,
    /// The engine wants a sum or a probability to be above its target, not just at it.
    pub must_exceed: bool,
    /// The chance with which each token generated so far was drawn. What a sampler remembers is a
    /// function of these, so undoing and branching need no state.
    pub chances: &'a [f64],
}

impl Inputs<'_> {
    /// The first parameter.
    pub fn value(&self) -> f64 {
        self.values[0]
    }

    /// The first parameter as the share that a running sum has to reach.
    pub fn share_to_gather(&self) -> f64 {
        self.value() + if self.must_exceed { TOLERANCE } else { -TOLERANCE }
    }
}

/// What a rule does to the pool.
pub(crate) enum Effect {
    /// Only those of its tokens that are in this band stay.
    Keep(Band, Guide),
    /// The same with this chance, on a toss before each draw. Otherwise nothing changes.
    Sometimes(f64, Band, Guide),
    /// Its logits are divided by a temperature within these bounds.
    Heat(Span),
    /// Each logit's gap to the first is squared, and multiplied by this.
    Square(f64),
    /// Which tokens stay depends on ones that are not listed.
    Unknown,
}

impl Effect {
    /// Keeps the tokens that are at least `ratio` times as likely as the pool's first.
    pub fn floor(pool: &Pool, ratio: Span) -> Self {
        Self::floor_at(pool, ratio.map(|ratio| pool.gap_at(ratio)))
    }

    /// Keeps the tokens whose logit, less the first one's, is at least `gap`.
    pub fn floor_at(pool: &Pool, gap: Span) -> Self {
        Self::Keep(pool.above(gap), Guide::Floor(pool.raw_logit_at(gap)))
    }
}

/// What a chart draws to show why a filter cuts where it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guide {
    /// An upright line after this many ranks.
    Rank(usize),
    /// A level line at this logit; see [`Outcome::height_of`](crate::Outcome::height_of).
    Floor(Span),
    /// A level line across the running sum.
    Sum(f64),
    /// Only the cut itself.
    None,
}
