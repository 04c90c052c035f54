//! Bans every token that would complete a run of n tokens which the text already has.

use crate::lexicon::Lexicon;
use crate::repeats::repeats;
use crate::sampler::{ParameterInfo, Pushes, Role, Rule, Sampler, Values};
use crate::scale::Scale;

pub const SAMPLER: Sampler = Sampler {
    name: "no_repeat_ngram",
    role: Role::Penalises,
    spellings: &[],
    parameters: &[ParameterInfo {
        key: "no_repeat_ngram_size",
        scale: Scale::stepped(&[(0.0, 20.0, 1.0)]).whole().open_ended(),
        off: 0.0,
        usual: 3.0,
        spellings: &[],
    }],
    rule: Rule::Text(rule),
};

fn rule(tokens: &[u32], _: &dyn Lexicon, [size, ..]: Values) -> Pushes {
    let ban = |(id, length)| (length + 1 >= size as usize).then_some((id, f64::INFINITY));
    repeats(tokens).into_iter().filter_map(ban).collect()
}
