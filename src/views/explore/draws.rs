//! Many seeded draws: where they landed, against what was expected and against no cut at all.

use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::{Choice, DrawCount, Params, keys};
use crate::views::chart::{Canvas, Drawing};
use crate::views::settings::NumberField;
use crate::views::widgets::{
    Button, Group, Paragraph, Table, TableRow, action, flag, memo, say, t, text, when,
};
use nucleus_analysis::Analysis;
use nucleus_analysis::tally::{Line, Tally};
use nucleus_charts::wall;
use nucleus_sampling::Span;
use nucleus_words::{Words, summary};
use std::sync::Arc;

/// More would show nothing new, and would hold up a drag.
const MOST_DARTS: usize = 1000;
/// Between two listed tokens; a token may be a comma.
const GAP: &str = "  ";

fn rows(words: &Words, analysis: &Analysis, tally: &Tally) -> Vec<TableRow> {
    let most =
        tally.lines.iter().map(|line| line.expected.max(line.drawn as f64)).fold(1.0, f64::max);
    let picks: Vec<_> = tally.lines.iter().filter_map(|line| line.pick).collect();
    let names = summary::picks(words, &analysis.source, &picks);
    let row = |(line, name): (&Line, String)| TableRow {
        class: "is-kept",
        cells: vec![
            name,
            words.count(line.drawn),
            if line.expected < 0.05 {
                format!("<{}", words.fixed(0.1, 1))
            } else {
                words.fixed(line.expected, 1)
            },
        ],
        bar: (line.drawn as f64 / most, line.expected / most),
    };
    let names = names.into_iter().chain([words.say("draws.others", &[])]);
    tally.lines.iter().zip(names).map(row).collect()
}

fn on_wall(words: &Words, _: &Analysis, tally: &Tally) -> String {
    let is_part = tally.picks.len() > MOST_DARTS;
    if is_part {
        words.say("draws.part", &[("n", &words.count(MOST_DARTS))])
    } else {
        String::new()
    }
}

fn single(words: &Words, analysis: &Analysis, tally: &Tally) -> String {
    let &[pick] = &*tally.picks else { return String::new() };
    let values = [
        ("token", &*summary::picks(words, &analysis.source, &[pick]).concat()),
        ("share", &words.fine_share(Span::exactly(analysis.outcome.chance(pick)))),
    ];
    words.say("draws.single", &values)
}

fn rare(words: &Words, analysis: &Analysis, tally: &Tally) -> String {
    if tally.rare.is_empty() || tally.picks.len() == 1 {
        return String::new();
    }
    let key = if tally.less_rare > 0 { "draws.rarest" } else { "draws.rare" };
    let some = analysis.source.labels(&tally.rare).join(GAP);
    words.say(key, &[("some", &some), ("n", &words.count(tally.less_rare))])
}

fn without_cut(words: &Words, analysis: &Analysis, tally: &Tally) -> String {
    let some = summary::picks(words, &analysis.source, &tally.tail_samples).join(GAP);
    let key = match tally.from_tail {
        _ if analysis.outcome.deciding_stage().is_none() => "draws.nothing_cut",
        0 => "draws.no_tail",
        _ => "draws.tail",
    };
    let (hits, count) = (words.count(tally.from_tail), words.count(tally.picks.len()));
    let text = words.say(key, &[("hits", &hits), ("n", &count), ("some", &some)]);
    if analysis.outcome.size().exact().is_some() { text } else { text + words.get("draws.bounded") }
}

#[component]
pub fn SeedField(params: Params) -> impl IntoView {
    let shown = text(move || params.get(keys::SEED).to_string());
    view! {
        <Group class="labelled">
            <Paragraph text=t("draws.seed") />
            <NumberField params key=keys::SEED.any() name=t("draws.seed") shown />
        </Group>
    }
}

#[component]
fn DrawResults(scenario: Scenario) -> impl IntoView {
    let params = scenario.params;
    let tally = memo(move || {
        let count = params.get(keys::DRAWS).count();
        let analysis = (count > 0).then(|| scenario.analysis())??;
        Some((Tally::new(&analysis.outcome, count, params.get(keys::SEED) as u64), analysis))
    });
    let describe = move |describe: fn(&Words, &Analysis, &Tally) -> String| {
        say(move |words| {
            let tally = tally.read();
            tally
                .as_ref()
                .map_or(String::new(), |(tally, analysis)| describe(words, analysis, tally))
        })
    };
    let many = move || {
        let drawing: Drawing = Arc::new(move |scene| {
            tally.read().as_ref().map(|(tally, analysis)| {
                wall::draw(scene, analysis, &tally.picks[..tally.picks.len().min(MOST_DARTS)])
            })
        });
        let rows = Box::new(move |words: &Words| {
            tally
                .read()
                .as_ref()
                .map_or(Vec::new(), |(tally, analysis)| rows(words, analysis, tally))
        });
        view! {
            <Group class="columns">
                <Canvas drawing class="dartboard" label=t("draws.wall") />
                <Table class="draws" columns=&["token", "drawn", "expected", "bar"] rows />
            </Group>
            <Paragraph text=describe(on_wall) class="hint" />
        }
        .into_any()
    };
    view! {
        <Paragraph text=describe(single) class="drawn-token" role="status" />
        {when(move || params.get(keys::DRAWS).count() > 1, many)}
        <Paragraph text=describe(rare) class="verbatim rare" />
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
    let results = move || view! { <DrawResults scenario /> }.into_any();
    view! {
        <Group class="panel">
            <Paragraph text=t("draws.intro") class="hint" />
            <Group class="row">
                {Vec::from([DrawCount::Hundred, DrawCount::TenThousand].map(button))} <SeedField params />
            </Group>
            {when(move || !params.is_default(keys::DRAWS), results)}
        </Group>
    }
}
