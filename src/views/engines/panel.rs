//! The choice of engine, and what every engine would keep.

use super::code::CodeSamples;
use super::recommended::RecommendedSettings;
use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::keys;
use crate::views::samplers::{Stages, has_busy_stages};
use crate::views::widgets::{
    Button, Group, Options, Paragraph, Select, Table, TableRow, action, say, t, when, with_words,
};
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
                let skipped = Stage::ALL
                    .iter()
                    .filter(|&&stage| settings.is_on(stage) && !outcome.settings().is_on(stage));
                let stages: Vec<String> =
                    skipped.map(|&stage| summary::stage(words, stage)).collect();
                words.say(
                    "engines.without",
                    &[("n", &words.size(outcome.size())), ("stages", &stages.join(", "))],
                )
            }
            Err(refusal) => summary::refusal(words, &engine, &refusal),
        };
        let name = format!("{} {}", summary::engine(words, &engine), engine.version);
        Some(TableRow::new(if engine == current { "is-current" } else { "" }, vec![name, kept]))
    };
    Engine::ALL.iter().copied().filter_map(row).collect()
}

fn panel(scenario: Scenario) -> AnyView {
    let params = scenario.params;
    let about_engine = say(move |words| match params.is_default(keys::ORDER) {
        true => words.of("engine_note", scenario.engine.get().name),
        false => words.say("engines.reordered", &[]),
    });
    let stages = move || view! { <Stages scenario /> }.into_any();
    view! {
        <Group class="columns">
            <Group class="stack">
                <EnginePicker scenario />
                {when(move || !has_busy_stages(scenario), stages)}
                <Paragraph text=about_engine class="hint" />
                <Table
                    class="engines"
                    columns=&["engine", "keeps"]
                    rows=Box::new(move |words| engine_rows(words, scenario))
                />
                <Paragraph text=t("engines.own_defaults") class="hint" />
                <RecommendedSettings scenario />
            </Group>
            <CodeSamples scenario />
        </Group>
    }
    .into_any()
}

#[component]
pub fn Engines(scenario: Scenario) -> impl IntoView {
    with_words("engines", move || panel(scenario))
}
