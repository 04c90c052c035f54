//! The headline, the main chart and what is said about them.

use super::canvas::Drawing;
use super::depth::DepthLoader;
use super::main_chart::{MainChart, drawing};
use super::saving::SaveButtons;
use super::widgets::{Button, Group, Rich, Text, action, say, t, when};
use crate::state::{Absent, App, Key, Analysis, Side};
use crate::text::{Words, summary};
use leptos::prelude::*;
use nucleus_sampling::{Engine, Penalties, Stage};

/// Text about a side's analysis; empty while it has none.
pub fn about(side: Side, describe: fn(&Words, &Analysis) -> String) -> Signal<String> {
    say(move |words| side.analysis().map(|analysis| describe(words, &analysis)).unwrap_or_default())
}

/// What, besides the sliders, shapes the chart.
pub fn alterations(words: &Words, side: Side) -> String {
    let Some(analysis) = side.analysis() else { return String::new() };
    let (params, distribution) = (side.params, &analysis.source.distribution);
    let mut notes = Vec::new();
    let (asked, read) = (side.settings.get(), analysis.outcome.settings());
    for stage in Stage::ALL.into_iter().filter(|&stage| asked.get(stage) != read.get(stage)) {
        let (engine, stage) =
            (summary::engine(words, analysis.outcome.engine()), summary::stage(words, stage));
        notes.push(words.say("engines.read_as_off", &[("engine", &engine), ("stage", &stage)]));
    }
    if !analysis.source.prefix.tokens.is_empty() {
        if params.penalties() != Penalties::OFF {
            notes.push(
                words.say("penalty.active", &[("n", &words.count(analysis.source.penalised.len()))]),
            );
        }
        if !params.choices().is_empty() {
            let masked = words.count(distribution.vocabulary_listed() - distribution.live());
            notes.push(words.say(
                "constraint.active",
                &[("n", &masked), ("choices", &params.choices().join(", "))],
            ));
        }
    }
    notes.join(" ")
}

/// Fetches again whatever failed to load.
pub fn retry_button() -> AnyView {
    let (app, loader) = (App::here(), DepthLoader::here());
    let retry = action(move || {
        app.shelf.retry();
        loader.retry();
        app.host().reload_words();
    });
    view! { <Button label=t("load.retry") on_press=retry /> }.into_any()
}

#[component]
pub fn ChartCard(
    side: Side,
    /// Shares its bar scale.
    #[prop(optional_no_strip)]
    partner: Option<Side>,
    #[prop(optional_no_strip)] on_choose: Option<Callback<usize>>,
) -> impl IntoView {
    let app = App::here();
    let drawing: Drawing = drawing(side, partner);
    let absence = say(move |words| match side.absence() {
        None => String::new(),
        Some(Absent::Loading) => words.say("load.waiting", &[]),
        Some(Absent::Failed(failure)) => words.message(&failure),
        Some(Absent::Refused(refusal)) => {
            summary::refusal(words, &side.engine.get(), &refusal) + words.get("refusal.more")
        }
    });
    let (shown, saved) = (drawing.clone(), drawing);
    view! {
        <Group class="card chart-card">
            <div class="headline" role="status">
                <Text text=about(side, summary::headline) class="count" />
                <Text text=about(side, summary::held) class="held" />
            </div>
            <MainChart side drawing=shown on_choose />
            <Group class="absence">
                <Text text=absence role="status" />
                {when(
                    move || side.absence().is_some() && app.shelf.failure().is_some(),
                    retry_button,
                )}
            </Group>
            <SaveButtons side name="nucleus" drawing=saved />
        </Group>
    }
}

/// The plain sentence on the cut, and notes on what else is in force.
#[component]
pub fn Explanation(side: Side, #[prop(default = true)] sentence: bool) -> impl IntoView {
    let app = App::here();
    let side = side.calm(app);
    let pieces = Box::new(move |words: &Words| {
        side.analysis().map(|r| summary::sentence(words, &r)).unwrap_or_default()
    });
    let notes = say(move |words| alterations(words, side));
    let params = side.params;
    let altered = move || {
        side.unshaped().is_some_and(|source| !source.prefix.tokens.is_empty())
            && (params.penalties() != Penalties::OFF || !params.is_default(Key::Choices))
    };
    let clear = action(move || params.reset(&Key::SHAPING));
    // Without the engines' panel, nothing else would say whose rules these are.
    let engine = say(move |words| {
        let engine = side.engine.get();
        if engine == Engine::TEXTBOOK || app.shows(params, "engines") {
            return String::new();
        }
        let order = engine.order.map(|stage| summary::stage(words, stage)).join(" → ");
        [summary::engine(words, &engine), order].join(": ")
    });
    view! {
        <Group class="explanation">
            <Rich pieces class=if sentence { "sentence" } else { "unseen" } />
            <Text text=engine class="hint" />
            <Text text=notes class="note" />
            {when(
                altered,
                move || {
                    view! { <Button label=t("penalty.clear") class="quiet" on_press=clear /> }
                        .into_any()
                },
            )}
        </Group>
    }
}
