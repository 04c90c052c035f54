//! What each section of the lesson shows. Its words are in `assets/lang/*/lesson.json`.

use crate::state::link::keys::SECTION_COUNT;
use crate::state::link::{AnyKey, Layout, Params};

/// A figure's keys, as a link would write them.
#[derive(Clone, Copy)]
pub struct Link(&'static str);

impl Link {
    pub fn apply_to(self, params: Params) {
        for (name, value) in self.0.split('&').filter_map(|pair| pair.split_once('=')) {
            let is_valid = AnyKey::named(name).is_some_and(|key| params.assign(key, Some(value)));
            assert!(is_valid, "the lesson's keys are valid");
        }
    }

    pub fn figure(self) -> Params {
        let params = Params::new(Layout::Nested);
        self.apply_to(params);
        params
    }
}

/// What a quiz asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    KeptCount,
    CutShare,
}

/// A prediction to make before the figure shows the answer.
pub struct Quiz {
    /// The change that the question is about.
    pub reveal: Link,
    pub quantity: Quantity,
    /// The choices are: below the first, between the two, above the second.
    pub bounds: [f64; 2],
}

pub struct Section {
    /// The start of its catalogue keys.
    pub name: &'static str,
    pub figure: Link,
    pub quiz: Option<Quiz>,
    /// A file in `assets/runs/`, and how many of its runs to show.
    pub runs: Option<(&'static str, usize)>,
}

const fn plain(name: &'static str, figure: &'static str) -> Section {
    Section { name, figure: Link(figure), quiz: None, runs: None }
}

const fn quiz(reveal: &'static str, quantity: Quantity, bounds: [f64; 2]) -> Option<Quiz> {
    Some(Quiz { reveal: Link(reveal), quantity, bounds })
}

pub const SECTIONS: [Section; SECTION_COUNT] = [
    plain("tokens", "top_p=1&controls=none&chart=bars&show=draws"),
    Section {
        quiz: quiz("top_k=100", Quantity::CutShare, [0.01, 0.1]),
        runs: Some(("strategies", 3)),
        ..plain("failures", "top_p=1&controls=top-k&chart=bars")
    },
    plain("top_k", "view=compare&top_p=1&top_k=40&controls=top-k&chart=bars&show=table"),
    plain("steps", "example=six&top_p=0.75&controls=top-p"),
    Section {
        quiz: quiz("top_p=0.9", Quantity::KeptCount, [10.0, 100.0]),
        ..plain("adapts", "view=compare&top_p=1&controls=top-p")
    },
    Section {
        quiz: quiz("temperature=1.5&engine=textbook", Quantity::KeptCount, [500.0, 2_000.0]),
        ..plain("temperature", "controls=temperature")
    },
    Section {
        runs: Some(("penalties", 2)),
        ..plain("practice", "top_p=0.95&controls=top-p top-k")
    },
    plain("limits", "controls=min-p&show=table"),
    Section { runs: Some(("facts", 10)), ..plain("truth", "example=two-answers&controls=top-p") },
];
