//! Keeps the tokens that are at least min-p times as likely as the top one (Nguyen et al., 2024).

use crate::bounds::Span;
use crate::pool::Pool;
use crate::sampler::{Effect, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "min_p",
    role: Role::Filters,
    spellings: &[],
    parameters: &[ParameterInfo {
        key: "min_p",
        scale: Scale::SMALL_SHARE,
        off: 0.0,
        usual: 0.05,
        spellings: &[],
    }],
    rule: Rule::Pool(rule),
};

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    Effect::floor(pool, Span::exactly(inputs.value()))
}
