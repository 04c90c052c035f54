//! Quadratic sampling: each logit's gap to the top one is squared, and multiplied by a factor. Close
//! rivals gain on the top token, and the tail falls away.

use crate::pool::Pool;
use crate::sampler::{Effect, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "smoothing",
    role: Role::Reshapes,
    spellings: &[],
    parameters: &[ParameterInfo {
        key: "smoothing_factor",
        scale: Scale::stepped(&[(0.0, 1.0, 0.01), (1.1, 10.0, 0.1)]),
        off: 0.0,
        usual: 0.3,
        spellings: &[],
    }],
    rule: Rule::Pool(rule),
};

fn rule(_: &Pool, inputs: &Inputs) -> Effect {
    Effect::Square(inputs.value())
}
