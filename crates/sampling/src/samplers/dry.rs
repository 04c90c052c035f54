//! Don't repeat yourself (Weidmann, 2024): a token that would extend a repeated run is pushed down,
//! the harder the longer the run is.

use crate::lexicon::Lexicon;
use crate::repeats::repeats;
use crate::sampler::{ParameterInfo, Pushes, Role, Rule, Sampler, Values};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "dry",
    role: Role::Penalises,
    spellings: &[],
    parameters: &[
        ParameterInfo {
            key: "dry_multiplier",
            scale: Scale::stepped(&[(0.0, 5.0, 0.05)]).open_ended(),
            off: 0.0,
            usual: 0.8,
            spellings: &[],
        },
        ParameterInfo {
            key: "dry_base",
            scale: Scale::stepped(&[(1.0, 4.0, 0.05)]).open_ended(),
            off: 1.75,
            usual: 1.75,
            spellings: &[],
        },
        ParameterInfo {
            key: "dry_allowed_length",
            scale: Scale::stepped(&[(1.0, 20.0, 1.0)]).whole().open_ended(),
            off: 2.0,
            usual: 2.0,
            spellings: &[],
        },
    ],
    rule: Rule::Text(rule),
};

/// A token with one of these in it ends a run, and is never pushed down.
const BREAKERS: &[u8] = b"\n:\"*";

fn rule(tokens: &[u32], lexicon: &dyn Lexicon, values: Values) -> Pushes {
    let [multiplier, base, allowed] = values;
    let breaks =
        |id| lexicon.token_bytes(id).unwrap_or_default().iter().any(|byte| BREAKERS.contains(byte));
    let since_break = tokens.iter().rev().take_while(|&&id| !breaks(id)).count();
    let push = |(id, length): (u32, usize)| {
        let excess = length.min(since_break) as f64 - allowed;
        (excess >= 0.0 && !breaks(id))
            .then(|| (id, (multiplier * base.powf(excess)).min(f32::MAX.into())))
    };
    repeats(tokens).into_iter().filter_map(push).collect()
}
