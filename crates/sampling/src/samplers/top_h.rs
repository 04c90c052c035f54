//! Keeps top tokens for as long as they hold at most a share of the entropy (Baghaei Potraghloo et
//! al., 2025). Like Transformers it looks only at the likeliest hundred, so 1 is not off.

use crate::pool::{Pool, TOLERANCE};
use crate::sampler::{Effect, Guide, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;
use crate::weights::entropy_term;

pub const SAMPLER: Sampler = Sampler {
    name: "top_h",
    role: Role::Filters,
    spellings: &[],
    parameters: &[ParameterInfo {
        key: "top_h",
        scale: Scale::widening(&[(0.0, 1.0, 0.01)]),
        off: 0.0,
        usual: 0.4,
        spellings: &[],
    }],
    rule: Rule::Pool(rule),
};

const MOST_TOKENS: usize = 100;

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    let Some(ranks) = pool.known(pool.first(MOST_TOKENS)) else { return Effect::Unknown };
    let total = pool.weight(ranks.clone());
    let part = |rank| entropy_term(pool.weight(rank..rank + 1) / total);
    let mut allowed = inputs.value() * ranks.clone().map(part).sum::<f64>() + TOLERANCE;
    let within = ranks.take_while(|&rank| {
        allowed -= part(rank);
        allowed >= 0.0
    });
    Effect::Keep(pool.first(within.count().max(1)), Guide::None)
}
