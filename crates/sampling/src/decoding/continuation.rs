//! A text that grows by one token at a time. This is the one place where a token is picked.

use super::ending::Obstacle;
use super::plan::{Plan, Strategy};
use super::step::Step;
use crate::lexicon::Lexicon;
use crate::{Context, Distribution, Pick};

/// The tokens that decoding started from, and those it has added. It never calls the model, so it
/// also serves a caller that has to wait for each prediction.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Continuation {
    tokens: Vec<u32>,
    steps: Vec<Step>,
    prompt_length: usize,
}

impl Continuation {
    /// Nothing added yet.
    pub fn new(Context { tokens, prompt_length }: Context) -> Self {
        Self { tokens: tokens.into(), steps: Vec::new(), prompt_length }
    }

    /// All of its tokens, which is what the model reads.
    pub fn context(&self) -> Context<'_> {
        Context { tokens: &self.tokens, prompt_length: self.prompt_length }
    }

    /// The tokens added so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What samplers remember of it; see [`Distribution::apply_after`].
    pub fn chances(&self) -> Vec<f64> {
        self.steps.iter().map(|step| step.chance).collect()
    }

    /// Adds a token.
    pub fn push(&mut self, step: Step) {
        self.tokens.push(step.id);
        self.steps.push(step);
    }

    /// This text as it was after `count` steps.
    #[must_use]
    pub fn rewound(&self, count: usize) -> Self {
        let dropped = self.steps.len().saturating_sub(count);
        Self {
            tokens: self.tokens[..self.tokens.len() - dropped].into(),
            steps: self.steps[..self.steps.len() - dropped].into(),
            prompt_length: self.prompt_length,
        }
    }

    /// The token that `plan` picks from `raw`, the model's prediction after this text. With
    /// `given`, it describes that token instead.
    ///
    /// # Errors
    /// See [`Obstacle`].
    pub fn next_step(
        &self,
        plan: &Plan,
        lexicon: &dyn Lexicon,
        raw: &Distribution,
        given: Option<u32>,
    ) -> Result<Step, Obstacle> {
        let seen = plan.prepare(lexicon, raw, self.context())?.distribution;
        if plan.strategy != Strategy::Sample {
            return Ok(Step::new(raw, given.unwrap_or(seen.ids()[0])));
        }
        let outcome = seen
            .apply_after(&plan.engine, &plan.settings, &self.chances())
            .map_err(Obstacle::Refused)?;
        let rank = match (given, outcome.draw_at(plan.seed, self.context().generated().len())) {
            (Some(id), _) => seen.rank_of(id),
            (None, Pick::Rank(rank)) => rank,
            (None, Pick::Unlisted) => unreachable!("a model predicts its whole vocabulary"),
        };
        let step = Step::new(raw, given.unwrap_or_else(|| seen.ids()[rank]));
        Ok(Step { kept: Some(outcome.size().low), chance: outcome.after(rank).low, ..step })
    }
}
