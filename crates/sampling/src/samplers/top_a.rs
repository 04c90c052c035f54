//! Keeps the tokens whose probability is at least top-a times the square of the top one's.

use crate::pool::Pool;
use crate::sampler::{Effect, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "top_a",
    role: Role::Filters,
    spellings: &[],
    parameters: &[ParameterInfo {
        key: "top_a",
        scale: Scale::SMALL_SHARE,
        off: 0.0,
        usual: 0.2,
        spellings: &[],
    }],
    rule: Rule::Pool(rule),
};

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    Effect::floor(pool, pool.top_share().map(|top| inputs.value() * top))
}
