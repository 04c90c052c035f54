//! Whatever shapes a chart's numbers without showing on a slider, with a way to undo it.

use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::{Layout, keys};
use crate::views::widgets::{Button, Group, Paragraph, action, say, t, when};
use nucleus_sampling::{Engine, Stage};
use nucleus_words::{Words, summary};

/// "llama.cpp: top-k → top-p → min-p → temperature"
fn engine_and_order(words: &Words, scenario: Scenario) -> String {
    let engine = scenario.engine.get();
    if engine == Engine::TEXTBOOK {
        return String::new();
    }
    let settings = scenario.settings.get();
    let order: Vec<_> = summary::shown_stages(&engine, &settings)
        .map(|stage| summary::stage(words, stage))
        .collect();
    let is_reordered = engine != scenario.params.get(scenario.slot.engine());
    words.say(
        if is_reordered { "in_force.own_order" } else { "in_force.engine" },
        &[("engine", &summary::engine(words, &engine)), ("order", &order.join(" → "))],
    )
}

/// "Also on: top-k 40"
fn without_slider(words: &Words, scenario: Scenario) -> String {
    let params = scenario.params;
    if params.is_default(keys::CONTROLS) {
        return String::new();
    }
    let (settings, controls) = (scenario.settings.get(), params.get(keys::CONTROLS));
    let hidden: Vec<_> = (Stage::ALL.iter())
        .filter(|&&stage| settings.is_on(stage) && !controls.has(stage))
        .map(|&stage| [summary::stage(words, stage), words.setting(&settings, stage)].join(" "))
        .collect();
    if hidden.is_empty() {
        return String::new();
    }
    words.say("in_force.hidden", &[("settings", &hidden.join(", "))])
}

/// A figure's author has chosen these, so only the page offers to undo them.
#[component]
pub fn InForce(scenario: Scenario) -> impl IntoView {
    let params = scenario.params;
    let line = move |describe: fn(&Words, Scenario) -> String, label, on_press: Callback<()>| {
        let text = say(move |words| describe(words, scenario));
        let build = move || {
            let undo = (params.layout == Layout::Page)
                .then(|| view! { <Button label=t(label) class="link" on_press /> }.into_any());
            view! { <Group class="in-force"><Paragraph text />{undo}</Group> }.into_any()
        };
        when(move || !text.read().is_empty(), build)
    };
    let to_textbook = action(move || params.set_engine(scenario.slot, Engine::TEXTBOOK));
    vec![
        line(engine_and_order, "in_force.textbook", to_textbook),
        line(without_slider, "in_force.show", action(move || params.reset(keys::CONTROLS))),
    ]
}
