//! The choice of engine, and what every engine would keep.

use super::code::CodeSamples;
use super::pipeline::Pipeline;
use crate::state::Scenario;
use crate::state::link::keys;
use crate::views::widgets::{
    Button, Group, Options, Paragraph, Select, Table, TableRow, action, say, t,
};
use leptos::prelude::*;
use nucleus_sampling::decoding::Plan;
use nucleus_sampling::{Engine, Stage};
use nucleus_words::{Words, summary};

#[component]
pub fn EnginePicker(scenario: Scenario) -> impl IntoView {
    let Scenario { params, slot, .. } = scenario;
    let options = Options::new(
        move || Some(params.get(slot.engine())),
        move |engine| params.set_engine(slot, engine),
    );
    view! {
        <Group class="row">
            <Select
                label="engines.label"
                group="engine"
                options
            />
            <Button
                label=t("engines.defaults")
                on_press=action(move || scenario.set_all(&scenario.engine.get().defaults))
            />
        </Group>
    }
}

fn engine_rows(words: &Words, scenario: Scenario) -> Vec<TableRow> {
    let (settings, current) = (scenario.settings.get(), scenario.engine.get());
    let row = |engine: Engine| {
        let kept = match scenario.under(&Plan { engine, ..scenario.plan() })? {
            Ok(outcome) if *outcome.settings() == settings => words.size(outcome.size()),
            Ok(outcome) => {
                let lacked = Stage::ALL
                    .iter()
                    .find(|&&stage| settings.is_on(stage) && !engine.order.contains(&stage));
                let stage = lacked.map(|&stage| summary::stage(words, stage)).unwrap_or_default();
                let key = if lacked.is_some() { "engines.without" } else { "engines.as_off" };
                words.say(key, &[("n", &words.size(outcome.size())), ("stage", &stage)])
            }
            Err(refusal) => summary::refusal(words, &engine, &refusal),
        };
        let name = format!("{} {}", summary::engine(words, &engine), engine.version);
        Some(TableRow::new(if engine == current { "is-current" } else { "" }, vec![name, kept]))
    };
    Engine::ALL.iter().copied().filter_map(row).collect()
}

#[component]
pub fn Engines(scenario: Scenario) -> impl IntoView {
    let params = scenario.params;
    let about_engine = say(move |words| match params.is_default(keys::ORDER) {
        true => words.of("engine_note", scenario.engine.get().name),
        false => words.say("engines.reordered", &[]),
    });
    view! {
        <Group class="columns">
            <Group class="stack">
                <EnginePicker scenario />
                <Pipeline scenario />
                <Paragraph text=about_engine class="hint" />
                <Table
                    class="engines"
                    columns=&["engine", "keeps"]
                    rows=Box::new(move |words| engine_rows(words, scenario))
                />
            </Group>
            <CodeSamples scenario />
        </Group>
    }
}
