//! One exercise with its distribution: its words, its answer and its verdict.

use crate::browser::js::parse_decimal;
use crate::prelude::*;
use crate::state::link::{Example, Layout, Params, keys, ungrouped};
use crate::state::{Scenario, Sources, memo};
use crate::views::lesson::numbers::{fill, named, of_settings};
use nucleus_analysis::Source;
use nucleus_analysis::by_hand::softmax;
use nucleus_analysis::exercises::{Exercise, Topic};
use nucleus_sampling::Settings;
use nucleus_words::{Piece, Words};

#[derive(Clone, Copy)]
pub struct Problem {
    pub exercise: Exercise,
    /// Its figure's. That starts with every filter off.
    pub scenario: Scenario,
    answer: Memo<Option<f64>>,
}

impl Problem {
    pub fn new(exercise: Exercise, sources: Sources) -> Self {
        let (example, controls) = match exercise.topic {
            Topic::Nucleus | Topic::Renormalise | Topic::Risk => (Example::Six, "top-p"),
            Topic::Uniform => (Example::Uniform, "top-p"),
            Topic::TopK => (Example::Flat, "top-k"),
            Topic::Softmax => (Example::Six, "temperature"),
            Topic::Heat => (Example::Flat, "temperature top-p"),
            Topic::MinP => (Example::Six, "min-p"),
        };
        let params = Params::new(Layout::Nested);
        params.set(keys::EXAMPLE, example);
        params.assign(keys::CONTROLS.any(), Some(controls));
        let scenario = Scenario::new(sources, params);
        scenario.set_all(&Settings::OFF);
        let answer =
            memo(move || exercise.answer(scenario.source().filter(|source| !source.is_preview())?));
        Self { exercise, scenario, answer }
    }

    /// Its string in the catalogue's `group`, with its numbers.
    pub fn told(self, words: &Words, group: &str) -> Vec<Piece> {
        let (Exercise { topic, settings, rank, risk, length }, source) =
            (self.exercise, self.scenario.source());
        let listed = |value: &dyn Fn(&Source, usize) -> String| {
            let six = source
                .as_ref()
                .filter(|_| self.scenario.params.get(keys::EXAMPLE) == Example::Six)?;
            let entry = |rank| [six.label(rank), value(six, rank)].join("\u{a0}");
            Some((0..six.ranks()).map(entry).collect::<Vec<_>>().join(" · "))
        };
        let numbers = named(vec![
            ("token", source.as_ref().map(|source| source.label(rank))),
            ("prompt", source.as_ref().map(|source| source.prefix.whole())),
            (
                "shares",
                listed(&|source, rank| {
                    words.share(source.distribution.heat(1.0).probability(rank..rank + 1))
                }),
            ),
            (
                "logits",
                listed(&|source, rank| {
                    words.fixed(softmax(&source.distribution, 1.0)[rank].logit, 2)
                }),
            ),
            ("each", Some(words.percent(risk))),
            ("safe", Some(words.fixed(1.0 - risk, 3))),
            ("length", Some(words.count(length))),
        ]);
        fill(
            words,
            &[group, topic.name()].join("."),
            &[numbers, of_settings(words, &settings)].concat(),
        )
    }

    pub fn answer(self, words: &Words) -> String {
        match self.answer.get() {
            Some(percent) if self.exercise.topic.asks_share() => words.percent(percent / 100.0),
            Some(count) => words.fixed(count, 0),
            None => words.say("load.waiting", &[]),
        }
    }

    pub fn is_solved_by(self, typed: &str) -> bool {
        self.verdict(typed) == Some("verdict.right")
    }

    /// The catalogue's key for what to say of a typed answer.
    pub fn verdict(self, typed: &str) -> Option<&'static str> {
        let is_unit =
            |sign: char| sign.is_alphabetic() || sign.is_whitespace() || "%.".contains(sign);
        let typed = Some(typed.trim()).filter(|typed| !typed.is_empty())?.trim_end_matches(is_unit);
        let asks_share = self.exercise.topic.asks_share();
        // A count may have its thousands grouped, as top-k's field allows.
        let given = match asks_share {
            true => parse_decimal(&typed.replace(',', ".")),
            false => ungrouped(typed).and_then(|digits| parse_decimal(&digits)),
        };
        Some(match (given.filter(|given| given.is_finite()), self.answer.get()) {
            (None, _) if asks_share => "verdict.no_number",
            (None, _) => "verdict.no_count",
            (_, None) => "load.waiting",
            (Some(given), Some(answer)) if self.exercise.accepts(given, answer) => "verdict.right",
            (Some(given), Some(answer))
                if asks_share && self.exercise.accepts(given * 100.0, answer) =>
            {
                "verdict.fraction"
            }
            _ => "verdict.wrong",
        })
    }
}
