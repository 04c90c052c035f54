//! The engine, its stages in order, and what every engine would keep.

use super::chart_card::about;
use super::code::CodeSamples;
use super::widgets::{
    Button, Group, Select, Table, TableRow, Text, action, callback, flag, memo, say, t, text,
};
use crate::state::{Key, Knobs, Side};
use crate::text::{Words, summary};
use leptos::prelude::*;
use nucleus_sampling::{Engine, Stage};

#[component]
pub fn EnginePicker(side: Side) -> impl IntoView {
    let (params, key) = (side.params, side.knobs.engine);
    let on_pick = callback(move |name: String| {
        params.set(key, &name);
        if side.knobs == Knobs::FIRST {
            params.reset(&[Key::Order]);
        }
    });
    let options = memo(|| Engine::ALL.map(|engine| engine.name.to_owned()).to_vec());
    view! {
        <Group class="row">
            <Select
                label="engines.label"
                group="engine"
                options
                value=text(move || params.get(key))
                on_pick
            />
            <Button
                label=t("engines.defaults")
                on_press=action(move || side.set_all(&side.engine.get().defaults))
            />
        </Group>
    }
}

/// The stages in order, with the count that each leaves, and buttons to reorder them.
#[component]
fn Pipeline(side: Side) -> impl IntoView {
    let swap = move |step: usize| {
        let engine = side.engine.get();
        let mut order = engine.order;
        order.swap(step, step + 1);
        let own = Engine::named(engine.name).is_some_and(|engine| engine.order == order);
        side.params
            .set(Key::Order, &if own { String::new() } else { order.map(Stage::name).join(",") });
    };
    // Each stage keeps its element and CSS moves it, so a button keeps the focus as its stage moves.
    let stage = move |own: Stage| {
        let step =
            move || side.engine.get().order.iter().position(|&stage| stage == own).unwrap_or(0);
        let mover =
            move |symbol: &'static str, key: &'static str, other: fn(usize) -> Option<usize>| {
                view! {
                    <Button
                        label=text(move || symbol.into())
                        name=say(move |words| {
                            words.say(key, &[("stage", &summary::stage(words, own))])
                        })
                        class="quiet"
                        disabled=flag(move || other(step()).is_none())
                        on_press=action(move || {
                            if let Some(first) = other(step()) {
                                swap(first);
                            }
                        })
                    />
                }
                .into_any()
            };
        let left = say(move |words| {
            side.analysis()
                .map_or("–".into(), |analysis| words.size(analysis.outcome.stages()[step()].1))
        });
        let class = text(move || {
            ["stage ", own.name(), if side.settings.get().is_on(own) { "" } else { " off" }]
                .concat()
        });
        view! {
            <div class=class style:order=text(move || step().to_string())>
                <Text
                    text=say(move |words| {
                        format!(
                            "{} {}",
                            summary::stage(words, own),
                            words.setting(&side.settings.get(), own),
                        )
                    })
                    class="name"
                />
                <Text text=left class="left" />
                {vec![
                    mover("‹", "engines.earlier", |step| step.checked_sub(1)),
                    mover("›", "engines.later", |step| Some(step).filter(|&step| step < 3)),
                ]}
            </div>
        }
        .into_any()
    };
    view! {
        <Group class="pipeline">
            <Group class="stage">
                <Text text=t("engines.start") class="name" />
                <Text
                    text=about(side, |words, analysis| words.size(analysis.outcome.size_before()))
                    class="left"
                />
            </Group>
            {Stage::ALL.into_iter().map(stage).collect::<Vec<_>>()}
        </Group>
    }
}

fn engine_rows(words: &Words, side: Side) -> Vec<TableRow> {
    let (settings, current) = (side.settings.get(), side.engine.get());
    let row = |engine: Engine| {
        let kept = match side.distribution_in(&engine)?.apply(&engine, &settings) {
            Ok(outcome) if *outcome.settings() == settings => words.size(outcome.size()),
            Ok(outcome) => words.say("engines.as_off", &[("n", &words.size(outcome.size()))]),
            Err(refusal) => summary::refusal(words, &engine, &refusal),
        };
        let name = format!("{} {}", summary::engine(words, &engine), engine.version);
        Some(TableRow::new(if engine == current { "is-current" } else { "" }, vec![name, kept]))
    };
    Engine::ALL.into_iter().filter_map(row).collect()
}

#[component]
pub fn Engines(side: Side) -> impl IntoView {
    let params = side.params;
    let about_engine = say(move |words| match params.is_default(Key::Order) {
        true => words.of("engine_note", side.engine.get().name),
        false => words.say("engines.reordered", &[]),
    });
    view! {
        <Group class="columns">
            <Group class="stack">
                <EnginePicker side />
                <Pipeline side />
                <Text text=about_engine class="hint" />
                <Table
                    class="engines"
                    columns=&["engine", "keeps"]
                    rows=Box::new(move |words| engine_rows(words, side))
                />
            </Group>
            <CodeSamples side />
        </Group>
    }
}
