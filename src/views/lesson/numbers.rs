//! The numbers that the lesson's text can name, all read from the figure beside it.

use super::exhibit::Exhibit;
use super::sections::{Form, Quantity};
use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::keys;
use crate::views::widgets::Rich;
use nucleus_analysis::Analysis;
use nucleus_recipes::hosted;
use nucleus_sampling::{Settings, Size, Stage};
use nucleus_words::{Piece, Words};

/// Placeholders with their text.
pub type Numbers = Vec<(String, String)>;

/// Stands in for a number whose recording is on its way.
const AWAITED: &str = "…";

pub fn named(values: Vec<(&str, Option<String>)>) -> Numbers {
    values.into_iter().map(|(name, text)| (name.into(), text.unwrap_or(AWAITED.into()))).collect()
}

pub fn of_settings(words: &Words, settings: &Settings) -> Numbers {
    let value = |stage: Stage| match stage != Stage::Temperature && !settings.is_on(stage) {
        true => words.say("lesson.off", &[]),
        false => words.setting(settings, stage),
    };
    Stage::BASIC.map(|stage| (stage.name().into(), value(stage))).into()
}

pub fn of_scenario(words: &Words, scenario: Scenario) -> Numbers {
    let analysis = scenario.analysis();
    let read = |describe: &dyn Fn(&Analysis) -> String| analysis.as_deref().map(describe);
    let label = |analysis: &Analysis, rank| analysis.source.labels(&[rank]).concat();
    let values = vec![
        ("kept", read(&|analysis| words.tokens(analysis.outcome.size()))),
        ("mass", read(&|analysis| words.share(analysis.mass()))),
        ("cut", read(&|analysis| words.tokens(Size::exactly(analysis.cut_count().unwrap_or(0))))),
        ("lost", read(&|analysis| words.share(analysis.cut_mass()))),
        ("vocabulary", read(&|analysis| words.size(analysis.outcome.size_before()))),
        ("first", read(&|analysis| label(analysis, 0))),
        ("first_model", read(&|analysis| words.share(analysis.row(0).unheated))),
        ("first_share", read(&|analysis| words.share(analysis.before(0..1)))),
        ("second_share", read(&|analysis| words.share(analysis.before(1..2)))),
        ("second_chance", read(&|analysis| words.share(analysis.after(1..2)))),
        ("last", read(&|analysis| label(analysis, analysis.outcome.band().end.low - 1))),
    ];
    [named(values), of_settings(words, &scenario.settings.get())].concat()
}

/// What only some forms of figure know.
fn of_form(words: &Words, exhibit: Exhibit) -> Numbers {
    let percent = |share: Option<f64>| share.map(|share| words.percent(share));
    named(match exhibit.section.form {
        Form::BeamTree => vec![
            (
                "width",
                exhibit.beam_run().and_then(|run| Some(words.count(run.beam_tree.first()?.len()))),
            ),
            ("fresh", percent(exhibit.beam_share(false))),
            ("repeat", percent(exhibit.beam_share(true))),
        ],
        Form::Risk => {
            let risks = exhibit.risks.get();
            let length = Some(risks.len()).filter(|&length| length > 0);
            vec![
                ("length", length.map(|length| words.count(length))),
                ("each", percent(length.map(|length| risks.iter().sum::<f64>() / length as f64))),
                ("whole", percent(exhibit.value(Quantity::LongShotChance))),
                (
                    "rarity",
                    Some(words.fixed(exhibit.scenario.params.get(keys::LONG_SHOT).recip(), 0)),
                ),
            ]
        }
        _ => vec![("kept_share", percent(exhibit.value(Quantity::KeptOfVocabulary)))],
    })
}

/// In a pair, names that end in `_b` read the left-hand chart.
fn of_exhibit(words: &Words, exhibit: Exhibit) -> Numbers {
    let other = exhibit.other.into_iter().flat_map(|other| of_scenario(words, other));
    (of_scenario(words, exhibit.scenario).into_iter())
        .chain(other.map(|(name, text)| (name + "_b", text)))
        .chain(of_form(words, exhibit))
        .chain(hosted::FACTS.map(|(name, text)| (name.into(), text.into())))
        .collect()
}

pub fn fill(words: &Words, key: &str, numbers: &Numbers) -> Vec<Piece> {
    words.pieces(key, &numbers.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>())
}

/// A part of a section's words, such as `.body`. A section need not have every part.
pub fn told(words: &Words, exhibit: Exhibit, part: &str) -> Vec<Piece> {
    let key = exhibit.section.key(part);
    if words.has(&key) { fill(words, &key, &of_exhibit(words, exhibit)) } else { Vec::new() }
}

pub fn prose(exhibit: Exhibit, part: &'static str, class: &'static str) -> AnyView {
    view! { <Rich pieces=Box::new(move |words| told(words, exhibit, part)) class /> }.into_any()
}
