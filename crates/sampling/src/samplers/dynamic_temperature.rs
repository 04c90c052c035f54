//! Takes temperature's place, as in llama.cpp: colder where the model is sure and hotter where it
//! is not, by the entropy as a share of the most that it could be.

use crate::bounds::Span;
use crate::pool::Pool;
use crate::sampler::{Effect, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "dynatemp",
    role: Role::Reshapes,
    spellings: &[("llama.cpp", "temperature")],
    parameters: &[
        ParameterInfo {
            key: "dynatemp_range",
            scale: Scale::stepped(&[(0.0, 2.0, 0.01)]).open_ended(),
            off: 0.0,
            usual: 0.5,
            spellings: &[],
        },
        ParameterInfo {
            key: "dynatemp_exponent",
            scale: Scale::stepped(&[(0.0, 5.0, 0.05)]).open_ended(),
            off: 1.0,
            usual: 1.0,
            spellings: &[("llama.cpp", "dynatemp_exp")],
        },
    ],
    rule: Rule::Pool(rule),
};

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    let ([range, exponent, _], middle) = (inputs.values, inputs.temperature);
    let (coldest, hottest) = ((middle - range).max(0.0), middle + range);
    let count = pool.band.size().low + inputs.masked;
    let temperature = match pool.entropy() {
        None => Span { low: coldest, high: hottest },
        Some(_) if count == 1 => Span::exactly(middle),
        Some(entropy) => {
            let doubt = (entropy / (count as f64).ln()).min(1.0).powf(exponent);
            Span::exactly(coldest + (hottest - coldest) * doubt)
        }
    };
    Effect::Heat(temperature.map(|temperature| temperature.max(f64::MIN_POSITIVE)))
}
