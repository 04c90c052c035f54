//! Decoding that can be paused after any token.

use super::beam::{Beams, Branch};
use super::continuation::Continuation;
use super::ending::{Failure, Finish};
use super::model::LanguageModel;
use super::plan::{Plan, Strategy};
use super::step::Step;
use crate::Context;

/// A text being decoded. It does not hold the model, so several can take turns on one.
#[derive(Clone, Debug)]
pub struct Decoder {
    plan: Plan,
    text: Continuation,
    beams: Option<Beams>,
    finish: Option<Finish>,
}

impl Decoder {
    /// Continues `context`. Its generated tokens count for draws, penalties and choices, so a text
    /// that is resumed goes on as if it had never been paused. Beam search starts afresh.
    pub fn new(plan: Plan, context: Context) -> Self {
        let text = Continuation::new(context);
        let beams = match plan.strategy {
            Strategy::Beam { width } => Some(Beams::new(width, &text)),
            Strategy::Greedy | Strategy::Sample => None,
        };
        let finish = (plan.max_tokens == 0).then_some(Finish::Length);
        Self { plan, text, beams, finish }
    }

    /// The tokens added so far. Beam search gives its best text, and may yet change all of it.
    pub fn steps(&self) -> &[Step] {
        self.text.steps()
    }

    /// The texts that beam search kept at each step, best first. Other strategies have none.
    pub fn beam_tree(&self) -> &[Vec<Branch>] {
        self.beams.as_ref().map_or(&[], |beams| &beams.tree)
    }

    /// The texts that the model will be asked to continue by the next [`advance`](Self::advance).
    pub fn pending(&self) -> Vec<&[u32]> {
        match &self.beams {
            _ if self.finish.is_some() => Vec::new(),
            Some(beams) => beams.texts().map(|text| text.context().tokens).collect(),
            None => vec![self.text.context().tokens],
        }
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
        let raw = model.predict(text.context().tokens).map_err(Failure::Model)?;
        let step = text.next_step(plan, model, &raw, None).map_err(Failure::Blocked)?;
        if model.end_tokens().contains(&step.id) {
            return Ok(Some(Finish::EndToken));
        }
        text.push(step);
        Ok((text.steps().len() == plan.max_tokens).then_some(Finish::Length))
    }
}
