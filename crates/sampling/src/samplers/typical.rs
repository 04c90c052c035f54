//! Keeps the tokens whose surprise is nearest the entropy, until they add up to p (Meister et
//! al., 2023). It can cut the top token.
//!
//! A token's surprise less the entropy is the expected logit less its own, over the temperature.
//! So the tokens are taken outwards from the expected logit, and are always one band of ranks.

use crate::bounds::Band;
use crate::pool::Pool;
use crate::sampler::{Effect, Guide, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;
use crate::search::first_where;

pub const SAMPLER: Sampler = Sampler {
    name: "typical_p",
    role: Role::Filters,
    spellings: &[("llama.cpp", "typ_p")],
    parameters: &[ParameterInfo {
        key: "typical_p",
        scale: Scale::stepped(&[(0.0, 1.0, 0.01)]),
        off: 1.0,
        usual: 0.9,
        spellings: &[("llama.cpp", "typical")],
    }],
    rule: Rule::Pool(rule),
};

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    let Some(ranks) = pool.known_ranks() else { return Effect::Unknown };
    let (logits, expected) = (pool.logits(), pool.expected_logit(ranks.clone()));
    let middle = first_where(ranks.clone(), |rank| logits[rank] <= expected);
    let nearest = |count: usize| {
        let starts = middle.saturating_sub(count).max(ranks.start)..middle.min(ranks.end - count);
        let start = first_where(starts, |start| {
            logits[start] - expected <= expected - logits[start + count]
        });
        start..start + count
    };
    let wanted = inputs.share_to_gather() * pool.total().low;
    let count = first_where(1..ranks.len(), |count| pool.weight(nearest(count)) >= wanted);
    Effect::Keep(Band::exactly(nearest(count)), Guide::None)
}
