//! The lines above a saved picture, which has no sliders or link beside it.

use super::explanation::alterations;
use crate::state::Scenario;
use crate::state::link::{Example, keys};
use nucleus_analysis::Analysis;
use nucleus_sampling::{Parameter, Stage};
use nucleus_words::{Words, summary};

/// The samplers and the engine, then every other number that is in force.
pub fn every_setting(words: &Words, scenario: Scenario, analysis: &Analysis) -> String {
    let (params, settings) = (scenario.params, analysis.outcome.settings());
    let samplers = Stage::ALL.iter().filter(|&&stage| settings.is_on(stage));
    let of_samplers = samplers
        .flat_map(|&stage| Parameter::of(stage).filter(move |&own| own != Parameter::dial(stage)))
        .filter(|own| !own.info().scale.is_switch)
        .map(|own| (own.info().key.to_owned(), settings.get(own)));
    let has_text = !analysis.source.prefix.tokens.is_empty();
    let penalties = [keys::REPETITION, keys::FREQUENCY, keys::PRESENCE]
        .into_iter()
        .filter(|&key| has_text && !params.is_default(key));
    let steepness = (params.get(scenario.example) == Example::Zipf).then_some(keys::STEEPNESS);
    let others = penalties.chain(steepness).map(|key| (key.any().name(), params.get(key)));
    let named = |(name, value): (String, f64)| {
        format!(" · {} {}", words.of("slider", &name), words.decimal(value))
    };
    summary::settings(words, analysis) + &of_samplers.chain(others).map(named).collect::<String>()
}

/// The string that `title` names, or else the headline.
pub fn title(words: &Words, analysis: &Analysis, title: Option<&str>) -> String {
    title.map_or_else(|| summary::headline(words, analysis), |key| words.say(key, &[]))
}

pub fn lines(words: &Words, scenario: Scenario, title_key: Option<&str>) -> Vec<String> {
    let Some(analysis) = scenario.analysis() else { return Vec::new() };
    let prompt = analysis.source.prefix.whole().replace('\n', "↵");
    vec![
        title(words, &analysis, title_key),
        title_key.map_or_else(|| summary::held(words, &analysis), |_| String::new()),
        if prompt.is_empty() { prompt } else { format!("“{prompt}”") },
        every_setting(words, scenario, &analysis),
        summary::provenance(words, &analysis.source),
        alterations(words, scenario),
    ]
}
