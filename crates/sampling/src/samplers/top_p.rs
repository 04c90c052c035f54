//! Keeps the fewest top tokens whose probability adds up to at least p (Holtzman et al., 2020).

use crate::pool::Pool;
use crate::sampler::{Effect, Guide, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "top_p",
    role: Role::Filters,
    spellings: &[],
    parameters: &[ParameterInfo {
        key: "top_p",
        scale: Scale::stepped(&[(0.0, 0.9, 0.01), (0.905, 0.99, 0.005), (0.991, 1.0, 0.001)]),
        off: 1.0,
        usual: 0.9,
        spellings: &[],
    }],
    rule: Rule::Pool(rule),
};

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    Effect::Keep(pool.gathering(inputs.share_to_gather()), Guide::Sum(inputs.value()))
}
