//! Keeps the tokens whose probability is at least epsilon (Hewitt et al., 2022).

use crate::pool::Pool;
use crate::sampler::{Effect, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "epsilon_cutoff",
    role: Role::Filters,
    spellings: &[],
    parameters: &[ParameterInfo {
        key: "epsilon_cutoff",
        scale: Scale::CUTOFF,
        off: 0.0,
        usual: 0.0003,
        spellings: &[],
    }],
    rule: Rule::Pool(rule),
};

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    Effect::floor(pool, pool.total().map(|total| (inputs.value() * total).min(1.0)))
}
