//! Seeded draws: what came up, against what was expected and against no cut at all.

use crate::state::Scenario;
use crate::state::link::{Choice, DrawCount, Params, keys};
use crate::views::lazy::lazy_view;
use crate::views::settings::expected;
use crate::views::widgets::{
    Button, Field, Group, Panel, Paragraph, Table, TableRow, action, callback, flag, memo, say, t,
    text, when,
};
use leptos::prelude::*;
use nucleus_analysis::Analysis;
use nucleus_analysis::tally::{Line, Tally};
use nucleus_sampling::Pick;
use nucleus_words::Words;

fn name(words: &Words, analysis: &Analysis, pick: Pick) -> String {
    match pick {
        Pick::Rank(rank) => analysis.source.label(rank),
        Pick::Unlisted => words.say("draws.unlisted", &[]),
    }
}

fn rows(words: &Words, analysis: &Analysis, tally: &Tally) -> Vec<TableRow> {
    let most =
        tally.lines.iter().map(|line| line.expected.max(line.drawn as f64)).fold(1.0, f64::max);
    let row = |line: &Line| TableRow {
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
    let on_commit =
        callback(move |typed: String| refused.set(!params.set_typed(keys::SEED.any(), &typed)));
    let error = say(
        move |words| {
            if refused.get() { expected(words, keys::SEED.any()) } else { String::new() }
        },
    );
    view! {
        <Group class="labelled">
            <Paragraph text=t("draws.seed") />
            <Field
                name=t("draws.seed")
                value=text(move || params.get(keys::SEED).to_string())
                on_commit
                mode="numeric"
                invalid=flag(move || refused.get())
            />
            <Paragraph text=error class="error" role="alert" />
        </Group>
    }
}

#[component]
fn DrawResults(scenario: Scenario) -> impl IntoView {
    let params = scenario.params;
    let tally = memo(move || {
        let count = params.get(keys::DRAWS).count();
        let analysis = (count > 0).then(|| scenario.analysis())??;
        Some(Tally::new(&analysis.outcome, count, params.get(keys::SEED) as u64))
    });
    let describe = move |describe: fn(&Words, &Analysis, &Tally) -> String| {
        say(move |words| {
            tally
                .read()
                .as_ref()
                .and_then(|tally| Some(describe(words, &*scenario.analysis()?, tally)))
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
            scenario
                .analysis()
                .zip(tally.read().as_ref())
                .map(|(analysis, tally)| rows(words, &analysis, tally))
                .unwrap_or_default()
        });
        view! { <Table class="draws" columns=&["token", "drawn", "expected", "bar"] rows /> }
            .into_any()
    };
    view! {
        <Paragraph text=single class="drawn-token" role="status" />
        {when(move || params.get(keys::DRAWS).count() > 1, table)}
        <Paragraph text=describe(without_cut) class="verbatim" />
    }
}

#[component]
pub fn Draws(scenario: Scenario) -> impl IntoView {
    let params = scenario.params;
    let disabled = flag(move || scenario.absence().is_some());
    let button = move |count: DrawCount| {
        let draw = action(move || {
            // Drawing again must be able to give something else, and the seed says why it did.
            if params.get(keys::DRAWS) == count {
                params.next_seed();
            }
            params.set(keys::DRAWS, count);
        });
        view! { <Button label=say(move |words| words.of("draws", count.name())) on_press=draw disabled /> }
            .into_any()
    };
    let results = move || lazy_view!(|scenario: Scenario| view! { <DrawResults scenario /> });
    view! {
        <Panel title="draws.title">
            <Paragraph text=t("draws.intro") class="hint" />
            <Group class="row">
                {Vec::from([DrawCount::One, DrawCount::Hundred, DrawCount::TenThousand].map(button))} <SeedField params />
            </Group>
            {when(move || !params.is_default(keys::DRAWS), results)}
        </Panel>
    }
}
