//! Everywhere that a distribution can come from.

use super::generate::LiveText;
use super::language::Language;
use super::link::{Choice, Example, Key, Params, keys};
use super::load::Load;
use super::own_data::OwnData;
use super::recordings::Recordings;
use super::text::Passages;
use leptos::prelude::*;
use nucleus_analysis::Source;
use nucleus_analysis::made_up::{self, Shape};
use nucleus_analysis::text::PredictedText;

#[derive(Clone, Copy)]
pub struct Sources {
    pub recordings: Recordings,
    pub own_data: OwnData,
    pub live: LiveText,
    pub passages: Passages,
    /// The made-up examples are in the reader's language.
    pub language: Language,
}

impl Sources {
    /// Whether `example` has many positions for a key to choose among.
    pub fn is_text(self, example: Example) -> bool {
        match example {
            Example::Own => self.own_data.response().is_some(),
            _ => example.is_passage(),
        }
    }

    pub fn text(self, example: Example) -> Option<PredictedText> {
        match example {
            Example::Own => PredictedText::of_imported(&*self.own_data.imported.get()?),
            Example::Live => self.live.text(),
            _ if example.is_passage() => self.passages.text(example),
            _ => None,
        }
    }

    /// The source of `example` in the figure with `params`, starting to load it if need be.
    pub fn get(self, example: Example, params: Params, position: Key<usize>) -> Load<Source> {
        let shape = match example {
            Example::Own => return self.own_data.source(params.get(position) - 1),
            _ if example.is_passage() => {
                return self.passages.source(example, params.get(position) - 1);
            }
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
