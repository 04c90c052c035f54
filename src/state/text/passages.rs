//! Passages: the recorded ones, and the user's own writing as the live model read it.

use crate::prelude::*;
use crate::state::link::{Choice, Example};
use crate::state::load::Load;
use crate::state::recordings::Recordings;
use nucleus_analysis::text::{PredictedText, passage_source};
use nucleus_analysis::{Origin, Source};
use nucleus_data::{Message, Passage, Vocabulary};
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct Passages {
    pub writing: RwSignal<Option<Arc<Passage>>>,
    /// What stands in the box for it.
    pub draft: RwSignal<String>,
    recordings: Recordings,
}

impl Passages {
    pub fn new(recordings: Recordings) -> Self {
        Self { writing: RwSignal::new(None), draft: RwSignal::default(), recordings }
    }

    fn get(self, example: Example) -> Load<(Arc<Passage>, Arc<Vocabulary>)> {
        let passage = match example {
            Example::Writing => self
                .writing
                .get()
                .map_or(Load::Failed(Message::new("live.no_writing")), Load::Ready),
            recorded => self.recordings.decoded(format!("texts/{}.bin", recorded.name())),
        };
        match (passage, self.recordings.vocabulary()) {
            (Load::Ready(passage), Some(vocabulary)) => Load::Ready((passage, vocabulary)),
            (Load::Failed(failure), _) => Load::Failed(failure),
            (_, Some(_)) => Load::Pending,
            (_, None) => self.recordings.failure().map_or(Load::Pending, Load::Failed),
        }
    }

    /// The distribution at position `index`.
    pub fn source(self, example: Example, index: usize) -> Load<Source> {
        let origin = if example == Example::Writing { Origin::Live } else { Origin::Recorded };
        self.get(example).and_then(|(passage, vocabulary)| {
            let beyond =
                || Load::Failed(Message::new("own.no_position").with("n", passage.tokens.len()));
            passage_source(&passage, index, &vocabulary, origin(passage.model))
                .map_or_else(beyond, Load::Ready)
        })
    }

    pub fn text(self, example: Example) -> Option<PredictedText> {
        self.get(example)
            .ready()
            .map(|(passage, vocabulary)| PredictedText::of_passage(&passage, &vocabulary))
    }
}
