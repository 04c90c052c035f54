//! Everywhere that a distribution can come from.

use super::generate::LiveText;
use super::language::Language;
use super::link::{Choice, Example, Params, keys};
use super::load::Load;
use super::own_data::OwnData;
use super::recordings::Recordings;
use leptos::prelude::*;
use nucleus_analysis::Source;
use nucleus_analysis::made_up::{self, Shape};

#[derive(Clone, Copy)]
pub struct Sources {
    pub recordings: Recordings,
    pub own_data: OwnData,
    pub live: LiveText,
    /// The made-up examples are in the reader's language.
    pub language: Language,
}

impl Sources {
    /// The source of `example` in the figure with `params`, starting to load it if need be.
    pub fn get(self, example: Example, params: Params) -> Load<Source> {
        let shape = match example {
            Example::Own => return self.own_data.source(params.get(keys::POSITION) - 1),
            Example::Live => return self.live.source(),
            Example::Six => Shape::Six,
            Example::Uniform => Shape::Uniform,
            Example::Zipf => Shape::Zipf { steepness: params.get(keys::STEEPNESS) },
            recorded => return self.recordings.example(recorded.name()),
        };
        let words = self.language.words.get();
        let [prompt, labels] =
            ["made_up_prompt", "made_up_tokens"].map(|group| words.of(group, example.name()));
        made_up::source(shape, &prompt, &labels).map_or(Load::Pending, Load::Ready)
    }
}
