//! A model's published settings, and what each engine makes of them.

use crate::prelude::*;
use crate::state::Scenario;
use crate::views::widgets::{
    Group, Options, Rich, Select, Table, TableRow, callback, memo, text, when,
};
use nucleus_recipes::Recommended;
use nucleus_sampling::decoding::Plan;
use nucleus_sampling::{Engine, Settings, Stage};
use nucleus_words::{Words, summary};

fn listed(words: &Words, settings: &Settings, stages: impl Iterator<Item = Stage>) -> String {
    let each =
        |stage| format!("{} {}", summary::stage(words, stage), words.setting(settings, stage));
    stages.map(each).collect::<Vec<_>>().join(", ")
}

fn row(
    words: &Words,
    scenario: Scenario,
    published: &Recommended,
    engine: Engine,
) -> Option<TableRow> {
    let settings = published.on(&engine);
    let is_filled_in =
        |stage: &Stage| settings.is_on(*stage) && !published.named().any(|named| named == *stage);
    let added = listed(words, &settings, Stage::BASIC.into_iter().filter(is_filled_in));
    let kept = match scenario.under(&Plan { engine, settings, ..scenario.plan() })? {
        Ok(outcome) => words.size(outcome.size()),
        Err(refusal) => summary::refusal(words, &engine, &refusal),
    };
    let class = if engine.name == scenario.engine.read().name { "is-current" } else { "" };
    Some(TableRow::new(
        class,
        vec![
            summary::engine(words, &engine),
            if added.is_empty() { "–".into() } else { added },
            kept,
        ],
    ))
}

#[component]
pub fn RecommendedSettings(scenario: Scenario) -> impl IntoView {
    let picked = RwSignal::new(None::<Recommended>);
    // It stays for as long as the sliders show what it means on some engine.
    let current = memo(move || {
        picked.get().filter(|one| {
            Engine::ALL.iter().any(|engine| one.on(engine) == scenario.settings.get())
        })
    });
    let options = Options {
        names: memo(|| Recommended::all().map(|one| one.model.into()).collect()),
        chosen: text(move || current.get().map_or("", |one| one.model).into()),
        pick: callback(move |model: String| {
            let Some(one) = Recommended::all().find(|one| one.model == model) else { return };
            picked.set(Some(one));
            scenario.set_all(&one.on(&scenario.engine.get()));
        }),
    };
    let details = move || {
        let pieces = Box::new(move |words: &Words| {
            let Some(one) = current.get() else { return Vec::new() };
            let values = listed(words, &one.on(&Engine::TEXTBOOK), one.named());
            words.pieces(
                "recommended.source",
                &[("values", &values), ("source", one.source), ("date", one.read)],
            )
        });
        let rows = Box::new(move |words: &Words| {
            let on = |&engine| row(words, scenario, &current.get()?, engine);
            Engine::ALL.iter().filter_map(on).collect()
        });
        view! {
            <Rich pieces class="hint" />
            <Table class="published" columns=&["engine", "adds", "then_keeps"] rows />
        }
        .into_any()
    };
    view! {
        <Group class="row">
            <Select label="recommended.label" group="" options />
        </Group>
        {when(move || current.read().is_some(), details)}
    }
}
