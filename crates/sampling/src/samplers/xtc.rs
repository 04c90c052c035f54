//! Exclude top choices (Weidmann, 2024): on some draws, every token that reaches a threshold is
//! cut except the least likely of them.

use crate::bounds::{Band, Size};
use crate::pool::{Pool, TOLERANCE};
use crate::sampler::{Effect, Guide, Inputs, ParameterInfo, Role, Rule, Sampler};
use crate::scale::Scale;
use std::ops::Range;

pub const SAMPLER: Sampler = Sampler {
    name: "xtc",
    role: Role::Filters,
    spellings: &[],
    parameters: &[
        ParameterInfo {
            key: "xtc_probability",
            scale: Scale::stepped(&[(0.0, 1.0, 0.01)]),
            off: 0.0,
            usual: 0.5,
            spellings: &[],
        },
        ParameterInfo {
            key: "xtc_threshold",
            scale: Scale::stepped(&[(0.0, 0.5, 0.005)]),
            off: 0.1,
            usual: 0.1,
            spellings: &[],
        },
    ],
    rule: Rule::Pool(rule),
};

fn rule(pool: &Pool, inputs: &Inputs) -> Effect {
    let [chance, threshold, _] = inputs.values;
    let strictness = if inputs.must_exceed { 1.0 + 2.0 * TOLERANCE } else { 1.0 };
    let gap = pool.total().map(|total| pool.gap_at(threshold * strictness * total));
    let reaching = if threshold == 0.0 { pool.band } else { pool.above(gap) };
    let Some(Range { end, .. }) = pool.known(reaching) else { return Effect::Unknown };
    let rest = Band { start: Size::exactly(end - 1), ..pool.band };
    Effect::Sometimes(chance, rest, Guide::Floor(pool.raw_logit_at(gap)))
}
