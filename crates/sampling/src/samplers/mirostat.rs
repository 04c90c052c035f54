//! Mirostat 2 (Basu et al., 2021) cuts the tokens whose surprise is above a limit. After each draw
//! the limit moves, so that the text's surprise stays near tau bits a token.

use crate::pool::Pool;
use crate::sampler::{Effect, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "mirostat",
    role: Role::Filters,
    spellings: &[],
    parameters: &[
        ParameterInfo {
            key: "mirostat",
            scale: Scale::stepped(&[(0.0, 2.0, 2.0)]).switch(),
            off: 0.0,
            usual: 2.0,
            spellings: &[],
        },
        ParameterInfo {
            key: "mirostat_tau",
            scale: Scale::stepped(&[(0.0, 10.0, 0.1)]).open_ended(),
            off: 5.0,
            usual: 5.0,
            spellings: &[("llama.cpp", "mirostat_ent")],
        },
        ParameterInfo {
            key: "mirostat_eta",
            scale: Scale::stepped(&[(0.0, 1.0, 0.01)]),
            off: 0.1,
            usual: 0.1,
            spellings: &[("llama.cpp", "mirostat_lr")],
        },
    ],
    rule: Rule::Draws(rule),
};

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    let [_, tau, rate] = inputs.values;
    // A token that had no chance was put there by hand, and is no draw to learn from.
    let drawn = inputs.chances.iter().filter(|&&chance| chance > 0.0);
    let limit = drawn.fold(2.0 * tau, |limit, chance| limit + rate * (chance.log2() + tau));
    Effect::floor(pool, pool.total().map(|total| total * (-limit).exp2()))
}
