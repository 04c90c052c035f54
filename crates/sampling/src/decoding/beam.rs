//! Beam search as Transformers does it by default: a length penalty of 1 and no early stopping.

use super::continuation::Continuation;
use super::ending::{Failure, Finish, Obstacle};
use super::model::LanguageModel;
use super::plan::Plan;
use super::step::Step;
use crate::{Distribution, Penalties};

/// A text with its summed logprob or, once it is complete, the mean.
#[derive(Clone, Debug)]
struct Scored {
    text: Continuation,
    score: f64,
}

/// A way to extend the running text at index `beam`.
struct Candidate {
    beam: usize,
    step: Step,
    score: f64,
}

/// A text that beam search kept at some step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Branch {
    /// The place, in the step before, of the text that it extends.
    pub parent: usize,
    /// The token that it adds.
    pub id: u32,
    /// The summed logprob of all its tokens.
    pub score: f64,
}

/// The texts in the race. Both lists hold at most `width`, best first.
#[derive(Clone, Debug)]
pub(super) struct Beams {
    width: usize,
    running: Vec<Scored>,
    complete: Vec<(Scored, Finish)>,
    pub tree: Vec<Vec<Branch>>,
}

impl Beams {
    pub fn new(width: usize, start: &Continuation) -> Self {
        let running = vec![Scored { text: start.clone(), score: 0.0 }];
        Self { width: width.max(1), running, complete: Vec::new(), tree: Vec::new() }
    }

    pub fn texts(&self) -> impl Iterator<Item = &Continuation> {
        self.running.iter().map(|scored| &scored.text)
    }

    /// Extends every running text by a token. Gives the best text, and its finish if it has won.
    pub fn advance<M: LanguageModel>(
        &mut self,
        plan: &Plan,
        model: &mut M,
    ) -> Result<(Continuation, Option<Finish>), Failure<M::Error>> {
        let length = self.running[0].text.steps().len() + 1;
        let (mut running, mut branches) = (Vec::new(), Vec::new());
        for (place, candidate) in self.candidates(plan, model)?.into_iter().enumerate() {
            let Candidate { beam, step, score } = candidate;
            let mut text = self.running[beam].text.clone();
            let finish = if model.end_tokens().contains(&step.id) {
                Some(Finish::EndToken)
            } else {
                text.push(step);
                (length == plan.max_tokens).then_some(Finish::Length)
            };
            if finish != Some(Finish::EndToken) && branches.len() < self.width {
                branches.push(Branch { parent: beam, id: step.id, score });
            }
            match finish {
                Some(finish) if place < self.width => {
                    self.complete.push((Scored { text, score: score / length as f64 }, finish));
                }
                None if running.len() < self.width => running.push(Scored { text, score }),
                _ => {}
            }
        }
        self.tree.push(branches);
        self.complete.sort_by(|a, b| b.0.score.total_cmp(&a.0.score));
        self.complete.truncate(self.width);

        let to_beat = self.complete.get(self.width - 1).map_or(f64::MIN, |worst| worst.0.score);
        if running.first().is_some_and(|best| best.score / length as f64 > to_beat) {
            self.running = running;
            return Ok((self.running[0].text.clone(), None));
        }
        let (best, finish) = self.complete.first().ok_or(Failure::Blocked(Obstacle::Choices))?;
        Ok((best.text.clone(), Some(*finish)))
    }

    /// Twice as many as the width, best first, so that enough go on even if every text can end.
    fn candidates<M: LanguageModel>(
        &self,
        plan: &Plan,
        model: &mut M,
    ) -> Result<Vec<Candidate>, Failure<M::Error>> {
        let count = self.width.saturating_mul(2);
        let mut candidates = Vec::new();
        for (beam, Scored { text, score }) in self.running.iter().enumerate() {
            let raw = model.predict(text.context().tokens).map_err(Failure::Model)?;
            let (scores, offset) = logprobs(&raw, &plan.penalties);
            let seen = match plan.prepare(model, &scores, text.context()) {
                // One text at a dead end does not stop the others.
                Err(Obstacle::Choices) => continue,
                prepared => prepared.map_err(Failure::Blocked)?.distribution,
            };
            for (&id, logit) in seen.ids().iter().zip(seen.logits()).take(count) {
                let step = Step::new(&raw, id);
                candidates.push(Candidate { beam, step, score: score + logit + offset });
            }
        }
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        candidates.truncate(count);
        Ok(candidates)
    }
}

/// Logits, and the offset that makes them logprobs. In beam search Transformers penalises the
/// logprobs, so with a penalty on, the offset has to go in first.
fn logprobs(raw: &Distribution, penalties: &Penalties) -> (Distribution, f64) {
    let offset = raw.heat(1.0).probability(0..1).low.ln() - raw.logit(0);
    if *penalties == Penalties::OFF {
        return (raw.clone(), offset);
    }
    let mut by_id = vec![f64::NEG_INFINITY; raw.vocabulary_listed()];
    for (&id, logit) in raw.ids().iter().zip(raw.logits()) {
        by_id[id as usize] = logit + offset;
    }
    (Distribution::from_logits(by_id).expect("shifted logits are still logits"), 0.0)
}
