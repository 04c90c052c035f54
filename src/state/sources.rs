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
    /// The file that `own_data` can be compared with.
    pub other_data: OwnData,
    pub live: LiveText,
    pub passages: Passages,
    /// The made-up examples are in the reader's language.
    pub language: Language,
}

impl Sources {
    /// The user's file that `example` names, if it names one.
    pub fn file(self, example: Example) -> Option<OwnData> {
        [self.own_data, self.other_data].into_iter().find(|file| file.place.example == example)
    }

    /// Whether `example` has many positions for a key to choose among.
    pub fn is_text(self, example: Example) -> bool {
        example.is_passage() || self.file(example).is_some_and(|file| file.response().is_some())
    }

    pub fn text(self, example: Example) -> Option<PredictedText> {
        match example {
            Example::Live => self.live.text(),
            _ if example.is_passage() => self.passages.text(example),
            _ => PredictedText::of_imported(&*self.file(example)?.imported.get()?),
        }
    }

    /// The source of `example` in the figure with `params`, starting to load it if need be.
    pub fn get(self, example: Example, params: Params, position: Key<usize>) -> Load<Source> {
        let shape = match example {
            Example::Own => {
                return self.own_data.source(params.get(position) - 1, params.own_prompt());
            }
            Example::OwnB => {
                return self.other_data.source(params.get(position) - 1, params.own_prompt());
            }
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
