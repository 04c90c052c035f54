//! Keeps a fixed number of the likeliest tokens.

use crate::pool::Pool;
use crate::sampler::{Effect, Guide, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "top_k",
    role: Role::Filters,
    spellings: &[],
    parameters: &[ParameterInfo {
        key: "top_k",
        scale: Scale::TOKEN_COUNT,
        off: 0.0,
        usual: 40.0,
        spellings: &[],
    }],
    rule: Rule::Pool(rule),
};

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    let band = pool.first(inputs.value() as usize);
    Effect::Keep(band, Guide::Rank(band.end.low))
}
