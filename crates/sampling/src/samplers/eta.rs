//! Like epsilon, with a floor that sinks when the entropy is high (Hewitt et al., 2022).

use crate::bounds::Span;
use crate::distribution::MAX_TOKENS;
use crate::pool::Pool;
use crate::sampler::{Effect, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "eta_cutoff",
    role: Role::Filters,
    spellings: &[],
    parameters: &[ParameterInfo {
        key: "eta_cutoff",
        scale: Scale::CUTOFF,
        off: 0.0,
        usual: 0.0009,
        spellings: &[],
    }],
    rule: Rule::Pool(rule),
};

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    let (eta, total) = (inputs.value(), pool.total());
    // The probability of a token whose surprise is the entropy.
    let typical =
        pool.entropy().map_or(Span { low: 1.0 / MAX_TOKENS as f64, high: 1.0 }, |entropy| {
            Span::exactly((-entropy).exp())
        });
    let floor = typical.map(|typical| eta.min(eta.sqrt() * typical));
    let ratio = Span { low: floor.low * total.low, high: floor.high * total.high };
    Effect::floor(pool, ratio.map(|ratio| ratio.min(1.0)))
}
