//! Keeps the tokens whose logit is within n standard deviations of the top one (Tang et al., 2024).

use crate::bounds::Span;
use crate::pool::Pool;
use crate::sampler::{Effect, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "top_n_sigma",
    role: Role::Filters,
    spellings: &[],
    parameters: &[ParameterInfo {
        key: "top_n_sigma",
        scale: Scale::widening(&[(0.0, 5.0, 0.05)]).open_ended(),
        off: 0.0,
        usual: 1.0,
        spellings: &[],
    }],
    rule: Rule::Pool(rule),
};

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    let Some(ranks) = pool.known_ranks() else { return Effect::Unknown };
    Effect::floor_at(pool, Span::exactly(-inputs.value() * pool.weights.deviation(ranks.end)))
}
