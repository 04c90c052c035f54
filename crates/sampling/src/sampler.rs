//! What a file in `samplers/` says of its sampler. Link keys, sliders, map axes and copied code
//! all derive from this.

use crate::bounds::{Band, Span};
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
    /// What it does to the tokens that reach it.
    pub(crate) rule: fn(&Pool, &Inputs) -> Effect,
}

/// What a sampler does to a distribution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It changes the probabilities, but not their ranking.
    Reshapes,
    /// It removes tokens.
    Filters,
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
    pub values: [f64; MOST_PARAMETERS],
    /// The engine goes on until a sum is above its target, not just at it.
    pub must_exceed: bool,
    /// The chance with which each token generated so far was drawn. What a sampler remembers is a
    /// function of these, so undoing and branching need no state.
    #[expect(dead_code, reason = "no sampler remembers yet")]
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
    /// It goes on at this temperature.
    Reshape(f64),
    /// Which tokens stay depends on ones that are not listed.
    Unknown,
}

impl Effect {
    /// Keeps the tokens that are at least `ratio` times as likely as the pool's first.
    pub fn floor(pool: &Pool, ratio: Span) -> Self {
        let floor = ratio.map(|ratio| pool.logit_at(ratio));
        Self::Keep(pool.at_least(ratio), Guide::Floor(floor))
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
