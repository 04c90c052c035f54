//! What each section of the lesson shows. Its words are in `assets/lang/*/lesson.json`.

use crate::state::link::Params;
use crate::state::link::keys::{self, SECTION_COUNT};

/// The number of the section that holds the exercises.
pub const EXERCISES: usize = 16;

/// The form of a section's figure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Chart,
    /// A chart, with a choice of a peaked and a flat example.
    ChartOfExamples,
    /// A chart, with a choice of two engines.
    ChartOfEngines,
    /// A chart, with a table of these tokens, which the text cites.
    ChartCiting(&'static [&'static str]),
    /// Two examples under one slider.
    Pair,
    TopPSteps,
    SoftmaxSteps,
    Map,
    BeamTree,
    Risk,
    Exercises,
}

/// What a quiz asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    KeptCount,
    /// The share of all tokens that are kept.
    KeptOfVocabulary,
    CutShare,
    FavouriteShare,
    /// The mean probability of the tokens in beam search's repeated phrases.
    RepeatShare,
    LongShotChance,
}

/// A prediction to make before the figure shows the answer.
pub struct Quiz {
    /// The change of keys that the question is about.
    pub reveal: &'static str,
    pub quantity: Quantity,
    /// The choices are: below the first, between the two, above the second.
    pub bounds: [f64; 2],
}

pub struct Section {
    /// What a link calls it. It stays the same wherever the section stands.
    pub number: usize,
    /// The start of its catalogue keys.
    pub name: &'static str,
    /// The part of the lesson that it opens, if it does.
    pub part: Option<&'static str>,
    pub form: Form,
    /// Its figure's keys, as a link would write them.
    pub keys: &'static str,
    pub quiz: Option<Quiz>,
    /// The change of keys that its slide's conclusion is about.
    pub conclusion: &'static str,
    /// A file in `assets/runs/`, and how many of its runs to show.
    pub runs: Option<(&'static str, usize)>,
}

impl Section {
    const fn new(number: usize, name: &'static str, form: Form, keys: &'static str) -> Self {
        Self { number, name, part: None, form, keys, quiz: None, conclusion: "", runs: None }
    }

    const fn opening(self, part: &'static str) -> Self {
        Self { part: Some(part), ..self }
    }

    const fn asking(self, quantity: Quantity, bounds: [f64; 2], reveal: &'static str) -> Self {
        Self { quiz: Some(Quiz { reveal, quantity, bounds }), ..self }
    }

    const fn concluding(self, conclusion: &'static str) -> Self {
        Self { conclusion, ..self }
    }

    const fn with_runs(self, file: &'static str, count: usize) -> Self {
        Self { runs: Some((file, count)), ..self }
    }

    /// Its key in the catalogue for a part such as `.title`.
    pub fn key(&self, part: &str) -> String {
        [self.name, part].concat()
    }
}

/// In the order of reading.
pub static SECTIONS: [Section; SECTION_COUNT] = {
    use {Form::*, Quantity::*};
    [
        Section::new(1, "tokens", ChartOfExamples, "top_p=1&controls=none&chart=bars&show=draws")
            .opening("idea"),
        Section::new(2, "failures", Chart, "top_p=1&controls=top-k&chart=bars")
            .with_runs("strategies", 3)
            .asking(CutShare, [0.01, 0.1], "top_k=100"),
        Section::new(3, "top_k", Pair, "view=compare&top_p=1&top_k=40&controls=top-k&chart=bars"),
        Section::new(4, "steps", TopPSteps, "example=six&top_p=0.75&controls=top-p"),
        Section::new(5, "adapts", Pair, "view=compare&top_p=1&controls=top-p")
            .asking(KeptCount, [10.0, 100.0], "top_p=0.9"),
        Section::new(10, "raffle", Chart, "top_p=1&controls=top-p&chart=wall&show=draws")
            .opening("heat")
            .asking(KeptOfVocabulary, [0.1, 0.5], "top_p=0.9"),
        Section::new(11, "softmax", SoftmaxSteps, "example=six&top_p=1&controls=temperature")
            .asking(FavouriteShare, [0.4, 0.7], "temperature=0.5"),
        Section::new(6, "temperature", ChartOfEngines, "controls=temperature")
            .asking(KeptCount, [500.0, 2_000.0], "temperature=1.5&engine=textbook")
            .concluding("temperature=1.5&engine=llama.cpp"),
        Section::new(12, "together", Map, "view=map&measure=perplexity&controls=none"),
        Section::new(13, "likeliest", BeamTree, "view=generate")
            .opening("whole")
            .asking(RepeatShare, [0.4, 0.9], ""),
        Section::new(14, "risk", Risk, "example=story&top_p=1&controls=temperature top-p")
            .asking(LongShotChance, [0.1, 0.5], "temperature=1&top_p=1")
            .concluding("temperature=1&top_p=0.9"),
        Section::new(
            15,
            "chatbot",
            Pair,
            "view=compare&example_b=capital&example=capital-tuned&top_p=1&controls=temperature&chart=bars",
        )
        .asking(KeptCount, [5.0, 50.0], "temperature=1&top_p=0.9"),
        Section::new(7, "practice", Chart, "top_p=0.95&controls=top-p top-k")
            .opening("use")
            .with_runs("penalties", 2),
        Section::new(8, "limits", ChartCiting(&[" women", " old"]), "controls=min-p&chart=bars")
            .concluding("min_p=0.1"),
        Section::new(9, "truth", Chart, "example=two-answers&controls=top-p&show=draws")
            .concluding("top_p=0.4")
            .with_runs("facts", 10),
        Section::new(EXERCISES, "exercises", Exercises, ""),
    ]
};

/// Where the section that the lesson's keys name stands among [`SECTIONS`].
pub fn place(lesson: Params) -> usize {
    let number = lesson.get(keys::SECTION);
    SECTIONS.iter().position(|section| section.number == number).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_keep_their_topics() {
        let mut sections: Vec<_> = SECTIONS.iter().collect();
        sections.sort_by_key(|section| section.number);
        assert!(sections.iter().map(|section| section.number).eq(1..=SECTION_COUNT));
        let names: Vec<_> = sections[..9].iter().map(|section| section.name).collect();
        assert_eq!(
            names.join(" "),
            "tokens failures top_k steps adapts temperature practice limits truth"
        );
    }

    #[test]
    fn every_figure_has_valid_keys() {
        let reveals = SECTIONS.iter().filter_map(|section| Some(section.quiz.as_ref()?.reveal));
        for link in SECTIONS.iter().flat_map(|own| [own.keys, own.conclusion]).chain(reveals) {
            let params = Params::new(crate::state::link::Layout::Nested);
            assert!(crate::state::lesson::apply(link, params), "{link}");
        }
    }
}
