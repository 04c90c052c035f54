//! Decoding that can be paused after any token.

use super::beam::Beams;
use super::{LanguageModel, Obstacle, Plan, Step, Strategy};
use crate::{Context, Pick, Refusal};

/// Why a text is complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The end token was picked. It is not among the steps.
    EndToken,
    /// The plan's `max_tokens` were added.
    Length,
}

/// Why decoding cannot go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure<E> {
    /// The model failed.
    Model(E),
    /// The engine refuses the settings.
    Refused(Refusal),
    /// The penalties or the choices cannot be applied.
    Blocked(Obstacle),
}

impl<E: std::fmt::Display> std::fmt::Display for Failure<E> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Model(error) => error.fmt(f),
            Self::Refused(refusal) => refusal.fmt(f),
            Self::Blocked(Obstacle::Penalties) => write!(f, "the penalties cannot be applied"),
            Self::Blocked(Obstacle::Choices) => write!(f, "no token leads to one of the choices"),
        }
    }
}

impl<E: std::error::Error> std::error::Error for Failure<E> {}

/// The tokens that decoding started from, and those it has added.
#[derive(Clone, Debug)]
pub(super) struct Text {
    pub tokens: Vec<u32>,
    pub steps: Vec<Step>,
    prompt_length: usize,
}

impl Text {
    pub fn context(&self) -> Context<'_> {
        Context { tokens: &self.tokens, prompt_length: self.prompt_length }
    }

    pub fn push(&mut self, step: Step) {
        self.tokens.push(step.id);
        self.steps.push(step);
    }
}

/// A text being decoded. It does not hold the model, so several can take turns on one.
#[derive(Clone, Debug)]
pub struct Decoder {
    plan: Plan,
    text: Text,
    beams: Option<Beams>,
    finish: Option<Finish>,
}

impl Decoder {
    /// Continues `context`. Its generated tokens count for draws, penalties and choices, so a text
    /// that is resumed goes on as if it had never been paused. Beam search starts afresh.
    pub fn new(plan: Plan, Context { tokens, prompt_length }: Context) -> Self {
        let text = Text { tokens: tokens.into(), steps: Vec::new(), prompt_length };
        let beams = match plan.strategy {
            Strategy::Beam { width } => Some(Beams::new(width, &text)),
            Strategy::Greedy | Strategy::Sample => None,
        };
        let finish = (plan.max_tokens == 0).then_some(Finish::Length);
        Self { plan, text, beams, finish }
    }

    /// The tokens added so far. Beam search gives its best text, and may yet change all of it.
    pub fn steps(&self) -> &[Step] {
        &self.text.steps
    }

    /// Adds a token, unless the text is complete. Tells why, once it is.
    ///
    /// # Errors
    /// See [`Failure`].
    pub fn advance<M: LanguageModel>(
        &mut self,
        model: &mut M,
    ) -> Result<Option<Finish>, Failure<M::Error>> {
        match &mut self.beams {
            _ if self.finish.is_some() => {}
            Some(beams) => (self.text, self.finish) = beams.advance(&self.plan, model)?,
            None => self.finish = self.add_token(model)?,
        }
        Ok(self.finish)
    }

    fn add_token<M: LanguageModel>(
        &mut self,
        model: &mut M,
    ) -> Result<Option<Finish>, Failure<M::Error>> {
        let Self { plan, text, .. } = self;
        let raw = model.predict(&text.tokens).map_err(Failure::Model)?;
        let seen = plan.prepare(model, &raw, text.context()).map_err(Failure::Blocked)?;
        let (mut rank, mut kept) = (0, None);
        if plan.strategy == Strategy::Sample {
            let outcome = seen.apply(&plan.engine, &plan.settings).map_err(Failure::Refused)?;
            let position = text.tokens.len().saturating_sub(text.prompt_length);
            kept = Some(outcome.size().low);
            rank = match outcome.draw_at(plan.seed, position) {
                Pick::Rank(rank) => rank,
                Pick::Unlisted => unreachable!("a model predicts its whole vocabulary"),
            };
        }
        let id = seen.ids()[rank];
        if id == model.end_token() {
            return Ok(Some(Finish::EndToken));
        }
        text.push(Step::new(&raw, id, kept));
        Ok((text.steps.len() == plan.max_tokens).then_some(Finish::Length))
    }
}
