//! Cuts where the sorted probabilities have done a share of their bending (Bricken, 2019), counted
//! as text-generation-webui does. Where they do not bend, it finds no tail.

use crate::bounds::Band;
use crate::pool::{Pool, TOLERANCE};
use crate::sampler::{Effect, Guide, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;
use crate::search::first_where;

pub const SAMPLER: Sampler = Sampler {
    name: "tfs",
    role: Role::Filters,
    spellings: &[],
    parameters: &[ParameterInfo {
        key: "tfs",
        scale: Scale::stepped(&[(0.0, 0.9, 0.01), (0.905, 1.0, 0.005)]),
        off: 1.0,
        usual: 0.95,
        spellings: &[],
    }],
    rule: Rule::Pool(rule),
};

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    let Some(ranks) = pool.known_ranks() else { return Effect::Unknown };
    // A bend spans three tokens, and has the rank of the first.
    let bends = ranks.start..ranks.end.saturating_sub(2).max(ranks.start);
    let total = pool.weights.bends_before(bends.end);
    if total < TOLERANCE {
        return Effect::Keep(pool.band, Guide::None);
    }
    let allowed = inputs.value() * total + TOLERANCE;
    let last = first_where(bends, |rank| pool.weights.bends_before(rank + 1) > allowed);
    Effect::Keep(Band::exactly(ranks.start..last + 1), Guide::None)
}
