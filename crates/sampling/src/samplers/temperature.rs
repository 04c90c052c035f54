//! Divides the logits. At 0 it keeps only the top token.

use crate::bounds::Span;
use crate::pool::Pool;
use crate::sampler::{Effect, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "temperature",
    role: Role::Reshapes,
    spellings: &[],
    parameters: &[ParameterInfo {
        key: "temperature",
        scale: Scale::stepped(&[(0.0, 3.0, 0.01)]).open_ended(),
        off: 1.0,
        usual: 0.7,
        spellings: &[("llama.cpp", "temp"), ("mlx-lm", "temp")],
    }],
    rule: Rule::Pool(rule),
};

fn rule(_: &Pool, inputs: &Inputs) -> Effect {
    Effect::Heat(Span::exactly(inputs.value()))
}
