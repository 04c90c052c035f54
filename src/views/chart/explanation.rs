//! What is said about an analysis.

use crate::prelude::*;
use crate::state::Scenario;
use crate::views::widgets::{Button, Group, Paragraph, Rich, action, say, t, when};
use nucleus_analysis::Analysis;
use nucleus_sampling::Penalties;
use nucleus_words::{Words, summary};

/// Text about a scenario's analysis; empty while it has none.
pub fn about(scenario: Scenario, describe: fn(&Words, &Analysis) -> String) -> Signal<String> {
    say(move |words| {
        scenario.analysis().map(|analysis| describe(words, &analysis)).unwrap_or_default()
    })
}

/// What, besides the sliders, shapes the chart.
pub fn alterations(words: &Words, scenario: Scenario) -> String {
    let Some(analysis) = scenario.analysis() else { return String::new() };
    let (params, Analysis { source, outcome }) = (scenario.params, &*analysis);
    let mut notes = summary::idle_samplers(words, &scenario.settings.get(), &analysis);
    if !source.prefix.tokens.is_empty() {
        if params.penalties() != Penalties::OFF || outcome.settings().penalise() {
            notes.push(words.say("penalty.active", &[("n", &words.count(source.penalised.len()))]));
        }
        if !params.choices().is_empty() {
            let masked =
                words.count(source.distribution.vocabulary_listed() - source.distribution.live());
            notes.push(words.say(
                "constraint.active",
                &[("n", &masked), ("choices", &summary::choices(words, &params.choices()))],
            ));
        }
    }
    notes.join(" ")
}

/// The plain sentence on the cut, and notes on what else is in force.
#[component]
pub fn Explanation(scenario: Scenario, #[prop(default = true)] sentence: bool) -> impl IntoView {
    let (params, scenario) = (scenario.params, scenario.throttled());
    let pieces = Box::new(move |words: &Words| {
        scenario
            .analysis()
            .map(|analysis| nucleus_words::sentence(words, &analysis))
            .unwrap_or_default()
    });
    let notes = say(move |words| alterations(words, scenario));
    let altered = move || {
        scenario.unshaped().is_some_and(|source| !source.prefix.tokens.is_empty())
            && params.is_shaped()
    };
    let clear = move || {
        let on_press = action(move || params.reset_shaping());
        view! { <Button label=t("penalty.clear") class="quiet" on_press /> }.into_any()
    };
    view! {
        <Group class="explanation">
            <Rich pieces class=if sentence { "sentence" } else { "unseen" } />
            <Paragraph text=notes class="note" />
            {when(altered, clear)}
        </Group>
    }
}
