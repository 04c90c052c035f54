//! Everywhere that a distribution can come from.

use super::generate::LiveText;
use super::language::Language;
use super::lazy::{OnDemand, Task, lazy_task};
use super::link::{Choice, Example, Key, Params, keys};
use super::load::Load;
use super::own_data::OwnData;
use super::recordings::Recordings;
use super::shaping::shaped;
use super::text::Passages;
use nucleus_analysis::Source;
use nucleus_analysis::made_up::{self, Shape};
use nucleus_analysis::text::PredictedText;
use nucleus_sampling::decoding::Plan;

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
    pub rare: OnDemand<RareSources>,
}

/// The ways to a source that a first visit does not take.
#[derive(Clone, Copy)]
pub struct RareSources {
    get: fn(Sources, Example, Params, usize) -> Load<Source>,
    shaped: fn(Source, &Plan) -> Load<Source>,
}

impl RareSources {
    pub fn fetch() -> Task<Self> {
        lazy_task!(|| -> RareSources { Ok(RareSources { get: Sources::get_rare, shaped }) })
    }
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
            _ if matches!(example, Example::Own | Example::OwnB | Example::Live)
                || example.is_passage() =>
            {
                let index = params.get(position) - 1;
                return self.rare.get().and_then(|rare| (rare.get)(self, example, params, index));
            }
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

    fn get_rare(self, example: Example, params: Params, index: usize) -> Load<Source> {
        match self.file(example) {
            Some(file) => file.source(index, params.own_prompt()),
            None if example == Example::Live => self.live.source(),
            None => self.passages.source(example, index),
        }
    }

    /// `source` after `plan`'s penalties and constraint.
    pub fn shaped(self, source: Source, plan: &Plan) -> Load<Source> {
        if source.prefix.tokens.is_empty() || !plan.shapes_logits() {
            return Load::Ready(source);
        }
        self.rare.get().and_then(|rare| (rare.shaped)(source, plan))
    }

    /// Whether a file has failed to come, which [`retry`](Self::retry) fetches again.
    pub fn can_retry(self) -> bool {
        self.recordings.failure().is_some() || self.rare.has_failed()
    }

    pub fn retry(self) {
        self.recordings.retry();
        self.rare.retry();
        self.own_data.retry();
    }
}
