//! What a step's list of alternatives does and does not show about its distribution.

use super::step::{Listing, Step};
use crate::values::{MOST_EXCESS, sampled_outsider};
use crate::{limits, problem};
use nucleus_data::{Chosen, Message, Position};
use nucleus_sampling::{Distribution, InvalidDistribution};

/// How far from 1 the float32 probabilities of a whole distribution sum.
const FLOAT32_ROUNDING: f64 = 2e-6;
/// The same for servers that round to a few digits.
const PRINTED_ROUNDING: f64 = 1e-3;

impl Step<'_> {
    fn listed_mass(&self) -> f64 {
        self.listed.iter().map(|candidate| candidate.logprob.exp()).sum()
    }

    /// Where the sampled token is in the list. Parts of characters can share a name, so the
    /// logprob decides between them.
    fn sampled_index(&self) -> Option<usize> {
        let sampled = self.sampled.as_ref()?;
        let distance = |index: usize| (self.listed[index].logprob - sampled.logprob).abs();
        let below_all = sampled.logprob.is_finite()
            && self.listed.iter().all(|other| sampled.logprob < other.logprob - PRINTED_ROUNDING);
        (0..self.listed.len())
            .filter(|&index| match (self.listed[index].id, sampled.id) {
                (Some(listed), Some(sampled)) => listed == sampled,
                _ => self.listed[index].bytes == sampled.bytes && !below_all,
            })
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }

    /// Where the sampled token is, if it is less likely than every other listed one.
    fn sampled_last(&self) -> Option<usize> {
        let index = self.sampled_index()?;
        let logprob = self.listed[index].logprob;
        (self.listed.iter().filter(|other| other.logprob <= logprob).count() == 1).then_some(index)
    }

    /// Whether the list shows that tokens were masked before the logprobs were taken.
    pub fn has_masked(&self) -> bool {
        self.listed.iter().any(|candidate| candidate.logprob == f64::NEG_INFINITY)
    }

    fn is_complete(&self) -> bool {
        let missing = 1.0 - self.listed_mass();
        (self.has_masked() && missing < PRINTED_ROUNDING)
            || (self.listing == Listing::AfterSampling && missing < FLOAT32_ROUNDING)
    }

    /// `number` counts the response's positions from 1.
    pub fn position(&self, number: usize, first_label: u32) -> Result<Position, Message> {
        let at = |key| Message::new(key).with("position", number);
        let mass = self.listed_mass();
        if mass > 1.0 + MOST_EXCESS {
            return Err(at("import.position_sum").with("sum", problem::percent(mass)));
        }
        let logprobs = self.listed.iter().map(|candidate| candidate.logprob);
        let distribution = if self.is_complete() {
            Distribution::from_logprobs(logprobs)
        } else {
            Distribution::from_top_logprobs(logprobs)
        };
        let distribution = distribution.map_err(|invalid| match invalid {
            InvalidDistribution::BadValue(index) => {
                at("import.position_value").with("item", index + 1)
            }
            InvalidDistribution::Empty => at("import.position_masked"),
            InvalidDistribution::TooLarge => limits::too_many_tokens(),
        })?;

        let index = self.sampled_index();
        let rank = distribution.ids().iter().position(|&id| Some(id as usize) == index);
        let chosen =
            self.chosen().map(|chosen| Chosen { rank: rank.map(|rank| rank as u32), ..chosen });
        Ok(Position { distribution, first_label, chosen })
    }

    /// The sampled token, without its rank.
    pub fn chosen(&self) -> Option<Chosen> {
        let sampled = self.sampled.as_ref()?;
        // OpenAI writes -9999 for a sampled token that is too unlikely to report.
        let reported = Some(sampled.logprob).filter(|logprob| logprob.is_finite());
        let logprob = reported.or(self.sampled_index().map(|index| self.listed[index].logprob));
        let probability = logprob.map(|logprob| logprob.exp().min(1.0));
        Some(Chosen { token: sampled.label().into(), id: sampled.id, rank: None, probability })
    }
}

/// Takes out of each list a sampled token that may be there only because it was sampled. Left in,
/// it would pass for a bound on the unlisted tokens.
///
/// vLLM's chat endpoint puts it first, in the place of the last top token. Legacy completions add
/// it to the top tokens.
pub fn unlist_outsiders(steps: &mut [Step], is_vllm: bool) {
    let unaffected = steps.iter().filter(|step| step.sampled_last().is_none());
    let requested = unaffected.map(|step| step.listed.len()).max().filter(|&count| count > 0);
    for step in steps {
        if step.sampled.is_none() {
            let logprobs: Vec<f64> = step.listed.iter().map(|listed| listed.logprob).collect();
            step.sampled = sampled_outsider(&logprobs).map(|index| step.listed.remove(index));
            continue;
        }
        let Some(index) = step.sampled_last() else { continue };
        let count = step.listed.len();
        let suspect = match step.listing {
            _ if let Some(rank) = step.listed[index].rank => rank as usize > count,
            Listing::AfterSampling | Listing::PerhapsAfterSampling => false,
            _ if count == 1 => is_vllm,
            Listing::Top => index == 0 || requested.is_some_and(|requested| count > requested),
            Listing::TopAndSampled => requested.is_none_or(|requested| count > requested),
        };
        // It is a true bound if everything unlisted together is no likelier.
        if suspect && 1.0 - step.listed_mass() > step.listed[index].logprob.exp() {
            step.listed.remove(index);
        }
    }
}
