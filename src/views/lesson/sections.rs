//! What each section of the lesson shows. Its words are in `assets/lang/*/lesson.json`.

use crate::state::{Key, SECTION_COUNT};

type Keys = &'static [(Key, &'static str)];

/// A prediction to make before the figure shows the answer.
pub struct Quiz {
    /// The change that the question is about.
    pub reveal: Keys,
    /// The answer is a share of the probability that is cut, not a number of tokens kept.
    pub about_cut_share: bool,
    /// The choices are: below the first, between the two, above the second.
    pub bounds: [f64; 2],
}

pub struct Section {
    /// The start of its catalogue keys.
    pub name: &'static str,
    pub figure: Keys,
    pub quiz: Option<Quiz>,
    /// A file in `assets/runs/`, and how many of its runs to show.
    pub runs: Option<(&'static str, usize)>,
}

const fn plain(name: &'static str, figure: Keys) -> Section {
    Section { name, figure, quiz: None, runs: None }
}

const fn count_quiz(reveal: Keys, bounds: [f64; 2]) -> Option<Quiz> {
    Some(Quiz { reveal, about_cut_share: false, bounds })
}

pub const SECTIONS: [Section; SECTION_COUNT] = [
    plain(
        "tokens",
        &[(Key::TopP, "1"), (Key::Controls, "none"), (Key::Chart, "bars"), (Key::Show, "draws")],
    ),
    Section {
        quiz: Some(Quiz {
            reveal: &[(Key::TopK, "100")],
            about_cut_share: true,
            bounds: [0.01, 0.1],
        }),
        runs: Some(("strategies", 3)),
        ..plain("failures", &[(Key::TopP, "1"), (Key::Controls, "top-k"), (Key::Chart, "bars")])
    },
    plain(
        "top_k",
        &[
            (Key::View, "compare"),
            (Key::TopP, "1"),
            (Key::TopK, "40"),
            (Key::Controls, "top-k"),
            (Key::Chart, "bars"),
            (Key::Show, "table"),
        ],
    ),
    plain("steps", &[(Key::Example, "six"), (Key::TopP, "0.75"), (Key::Controls, "top-p")]),
    Section {
        quiz: count_quiz(&[(Key::TopP, "0.9")], [10.0, 100.0]),
        ..plain("adapts", &[(Key::View, "compare"), (Key::TopP, "1"), (Key::Controls, "top-p")])
    },
    Section {
        quiz: count_quiz(&[(Key::Temperature, "1.5"), (Key::Engine, "textbook")], [500.0, 2_000.0]),
        ..plain("temperature", &[(Key::Controls, "temperature")])
    },
    Section {
        runs: Some(("penalties", 2)),
        ..plain("practice", &[(Key::TopP, "0.95"), (Key::Controls, "top-p top-k")])
    },
    plain("limits", &[(Key::Controls, "min-p"), (Key::Show, "table")]),
    Section {
        runs: Some(("facts", 10)),
        ..plain("truth", &[(Key::Example, "two-answers"), (Key::Controls, "top-p")])
    },
];
