//! Seeded draws: what came up, against what was expected and against no cut at all.

use super::depth::{Part, deep};
use super::widgets::{
    Button, Field, Group, Panel, Table, TableRow, Text, action, callback, flag, memo, say, t, text,
    when,
};
use crate::state::{Key, Params, Analysis, Side, tally::Tally};
use crate::text::Words;
use leptos::prelude::*;
use nucleus_sampling::Pick;

fn name(words: &Words, analysis: &Analysis, pick: Pick) -> String {
    match pick {
        Pick::Rank(rank) => analysis.source.label(rank),
        Pick::Unlisted => words.say("draws.unlisted", &[]),
    }
}

fn rows(words: &Words, analysis: &Analysis, tally: &Tally) -> Vec<TableRow> {
    let most =
        tally.lines.iter().map(|line| line.expected.max(line.drawn as f64)).fold(1.0, f64::max);
    let row = |line: &crate::state::tally::Line| TableRow {
        class: "is-kept",
        cells: vec![
            line.pick
                .map_or_else(|| words.say("draws.others", &[]), |pick| name(words, analysis, pick)),
            words.count(line.drawn),
            if line.expected < 0.05 {
                format!("<{}", words.fixed(0.1, 1))
            } else {
                words.fixed(line.expected, 1)
            },
        ],
        bar: (line.drawn as f64 / most, line.expected / most),
    };
    tally.lines.iter().map(row).collect()
}

fn without_cut(words: &Words, analysis: &Analysis, tally: &Tally) -> String {
    let some: Vec<String> =
        tally.tail_samples.iter().map(|&pick| name(words, analysis, pick)).collect();
    let key = match tally.from_tail {
        _ if analysis.outcome.deciding_stage().is_none() => "draws.nothing_cut",
        0 => "draws.no_tail",
        _ => "draws.tail",
    };
    let (hits, count) = (words.count(tally.from_tail), words.count(tally.count));
    let text = words.say(key, &[("hits", &hits), ("n", &count), ("some", &some.join("  "))]);
    if analysis.outcome.size().exact().is_some() { text } else { text + words.get("draws.bounded") }
}

#[component]
pub fn SeedField(params: Params) -> impl IntoView {
    let refused = RwSignal::new(false);
    let on_commit = callback(move |typed: String| refused.set(!params.set(Key::Seed, &typed)));
    let error =
        say(
            move |words| {
                if refused.get() {
                    super::sliders::expected(words, Key::Seed)
                } else {
                    String::new()
                }
            },
        );
    view! {
        <Group class="labelled">
            <Text text=t("draws.seed") />
            <Field
                name=t("draws.seed")
                value=text(move || params.get(Key::Seed))
                on_commit
                mode="numeric"
                invalid=flag(move || refused.get())
            />
            <Text text=error class="error" role="alert" />
        </Group>
    }
}

#[component]
pub fn DrawResults(side: Side) -> impl IntoView {
    let params = side.params;
    let tally = memo(move || {
        let count = params.number(Key::Draws) as usize;
        let analysis = (count > 0).then(|| side.analysis())??;
        Some(Tally::new(&analysis.outcome, count, params.number(Key::Seed) as u64))
    });
    let describe = move |describe: fn(&Words, &Analysis, &Tally) -> String| {
        say(move |words| {
            tally
                .read()
                .as_ref()
                .and_then(|tally| Some(describe(words, &*side.analysis()?, tally)))
                .unwrap_or_default()
        })
    };
    let single = describe(|words, analysis, tally| {
        let values = [
            ("token", &*name(words, analysis, tally.first)),
            (
                "share",
                &words.fine_share(nucleus_sampling::Span::exactly(
                    analysis.outcome.chance(tally.first),
                )),
            ),
        ];
        if tally.count == 1 { words.say("draws.single", &values) } else { String::new() }
    });
    let table = move || {
        let rows = Box::new(move |words: &Words| {
            side.analysis()
                .zip(tally.read().as_ref())
                .map(|(analysis, tally)| rows(words, &analysis, tally))
                .unwrap_or_default()
        });
        view! { <Table class="draws" columns=&["token", "drawn", "expected", "bar"] rows /> }
            .into_any()
    };
    view! {
        <Text text=single class="drawn-token" role="status" />
        {when(move || params.number(Key::Draws) > 1.0, table)}
        <Text text=describe(without_cut) class="verbatim" />
    }
}

#[component]
pub fn Draws(side: Side) -> impl IntoView {
    let params = side.params;
    let disabled = flag(move || side.analysis().is_none());
    let button = move |count: &'static str| {
        let draw = action(move || {
            // Drawing again must be able to give something else, and the seed says why it did.
            if params.is(Key::Draws, count) {
                params.set_number(
                    Key::Seed,
                    f64::from((params.number(Key::Seed) as u32).wrapping_add(1)),
                );
            }
            params.set(Key::Draws, count);
        });
        view! { <Button label=say(move |words| words.of("draws", count)) on_press=draw disabled /> }
            .into_any()
    };
    view! {
        <Panel title="draws.title">
            <Text text=t("draws.intro") class="hint" />
            <Group class="row">
                {vec![button("1"), button("100"), button("10000")]} <SeedField params />
            </Group>
            {when(move || !params.is_default(Key::Draws), move || deep(Part::DrawResults, side))}
        </Panel>
    }
}
