//! Two main charts side by side: two distributions, or two settings.

use super::chart_card::{ChartCard, Explanation};
use super::engines::EnginePicker;
use super::sliders::Sliders;
use super::source_bar::PickedPrompt;
use super::widgets::{
    Button, Group, Panel, Table, TableRow, Text, action, flag, key_segments, say, switch, when,
};
use crate::state::{App, Key, Knobs, Analysis, Side, alone};
use crate::text::{Words, summary};
use leptos::prelude::*;
use nucleus_sampling::{Settings, Size, Stage};
use std::ops::Range;

/// A kept token with less chance than this has a bar too small to see.
const FAINT: f64 = 0.01;
const SAMPLES: usize = 6;

/// A side and some of its ranks, with the catalogue's key for a sentence about them.
type Selection = (Side, Range<usize>, &'static str);

/// A few of `ranks`, from first to last, with how often each is drawn.
fn samples(words: &Words, analysis: &Analysis, ranks: Range<usize>) -> Vec<TableRow> {
    let count = ranks.len().min(SAMPLES);
    let row = |index: usize| {
        let row = analysis.row(ranks.start + index * (ranks.len() - 1) / (count - 1).max(1));
        TableRow::new("is-kept", vec![words.count(row.rank + 1), row.label, words.odds(row.after)])
    };
    (0..count).map(row).collect()
}

/// A sentence on some of a side's kept ranks, and a table of a few of them.
#[component]
fn Sample(pick: Callback<(), Option<Selection>>) -> impl IntoView {
    let picked =
        move || pick.run(()).and_then(|(side, ranks, key)| Some((side.analysis()?, ranks, key)));
    let sentence = say(move |words| {
        let Some((analysis, ranks, key)) = picked() else { return String::new() };
        words.say(
            key,
            &[
                ("tokens", &words.tokens(Size::exactly(ranks.len()))),
                ("share", &words.fine_share(analysis.after(ranks))),
            ],
        )
    });
    let table = move || {
        let rows = Box::new(move |words: &Words| {
            picked().map(|(analysis, ranks, _)| samples(words, &analysis, ranks)).unwrap_or_default()
        });
        view! { <Table class="samples" columns=&["rank", "token", "odds"] rows /> }.into_any()
    };
    view! {
        <Text text=sentence />
        {when(move || picked().is_some_and(|picked| !picked.1.is_empty()), table)}
    }
}

fn faint_tokens(side: Side) -> Option<Selection> {
    let analysis = side.analysis()?;
    let kept = analysis.outcome.kept_listed();
    let first = (0..kept).find(|&rank| analysis.outcome.after(rank).high < FAINT).unwrap_or(kept);
    Some((side, first..kept, if first == kept { "compare.no_faint" } else { "compare.faint" }))
}

fn kept_by_one(left: Side, right: Side) -> Option<Selection> {
    let (a, b) = (left.analysis()?, right.analysis()?);
    if a.source.distribution.ids() != b.source.distribution.ids() {
        return Some((left, 0..0, "compare.other_ranking"));
    }
    let (most_a, most_b) = (a.outcome.size().high, b.outcome.size().high);
    Some(match (a.outcome.kept_listed(), b.outcome.kept_listed()) {
        (kept, _) if kept > most_b => (left, most_b..kept, "compare.only_first"),
        (_, kept) if kept > most_a => (right, most_a..kept, "compare.only_second"),
        _ if a.outcome.size().exact() == Some(most_b) && b.outcome.size().exact().is_some() => {
            (left, 0..0, "compare.same")
        }
        _ => (left, 0..0, "compare.undetermined"),
    })
}

#[component]
fn TwoExamples(side: Side) -> impl IntoView {
    let (app, params) = (App::here(), side.params);
    let other = Side::new(app, params, Key::ExampleB, Knobs::FIRST);
    let column = move |side: Side| {
        let calm = side.calm(app);
        view! {
            <Group class="column">
                <Group class="stack">
                    <PickedPrompt side compact=true />
                </Group>
                <ChartCard side />
                <Group class="stack">
                    <Explanation side sentence=app.shows(params, "sentence") />
                    {when(
                        move || app.shows(params, "table"),
                        move || {
                            view! { <Sample pick=Callback::new(move |()| faint_tokens(calm)) /> }
                                .into_any()
                        },
                    )}
                </Group>
            </Group>
        }
        .into_any()
    };
    view! {
        <Group class="pair">{vec![column(other), column(side)]}</Group>
        <Sliders side docked=vec![other, side] />
    }
}

#[component]
fn TwoSettings(side: Side) -> impl IntoView {
    let (app, params) = (App::here(), side.params);
    let other = Side::new(app, params, Key::Example, Knobs::SECOND);
    let calm = [side, other].map(|side| side.calm(app));
    let column = move |side: Side, partner: Side| {
        view! {
            <Group class="stack pinning">
                <ChartCard side partner=Some(partner) />
                <Sliders side />
                {when(
                    move || app.shows(params, "engines"),
                    move || view! { <EnginePicker side /> }.into_any(),
                )}
                <Explanation side sentence=app.shows(params, "sentence") />
            </Group>
        }
        .into_any()
    };
    view! {
        <PickedPrompt side />
        <Group class="columns">{vec![column(side, other), column(other, side)]}</Group>
        <Panel title="compare.difference">
            <Sample pick=Callback::new(move |()| kept_by_one(calm[0], calm[1])) />
        </Panel>
    }
}

#[component]
pub fn Compare(side: Side) -> impl IntoView {
    let (app, params) = (App::here(), side.params);
    let preset = move |filter: Stage| {
        let settings = move || {
            alone(
                &Settings { temperature: side.settings.get().temperature, ..Settings::OFF },
                filter,
            )
        };
        let label = say(move |words| {
            words.say(
                "compare.only",
                &[
                    ("stage", &summary::stage(words, filter)),
                    ("value", &words.setting(&settings(), filter)),
                ],
            )
        });
        view! {
            <Button
                label
                pressed=flag(move || side.settings.get() == settings())
                on_press=action(move || side.set_all(&settings()))
            />
        }
        .into_any()
    };
    let presets = move || {
        view! {
            <Group class="segments">
                {[Stage::TopK, Stage::TopP, Stage::MinP]
                    .map(preset)
                    .into_iter()
                    .collect::<Vec<_>>()}
            </Group>
        }
        .into_any()
    };
    let modes = app.is_page(params).then(|| {
        view! {
            <Group class="row spread">
                {key_segments(params, Key::Compare, "compare.label", "compare")}
                {when(move || params.is_default(Key::Compare), presets)}
            </Group>
        }
    });
    let body = move |settings| {
        if settings == 1 {
            view! { <TwoSettings side /> }.into_any()
        } else {
            view! { <TwoExamples side /> }.into_any()
        }
    };
    view! {
        <Group class="stack compare-view">
            {modes} {switch(move || params.is(Key::Compare, "settings").into(), body)}
        </Group>
    }
}
