//! A response of many positions: its text to click in, and what the settings do across it.

use crate::state::Scenario;
use crate::state::link::keys;
use crate::state::own_data::OwnData;
use crate::views::token_strip::{StripToken, TokenStrip};
use crate::views::widgets::{
    Button, Group, Panel, Paragraph, Rich, action, callback, flag, list, memo, say, t, text, when,
};
use leptos::prelude::*;
use nucleus_analysis::visible;
use nucleus_data::{Imported, Position};
use nucleus_sampling::{Fate, ResponseSummary, Size};
use nucleus_words::Words;

/// The strip shows this many positions at a time.
const PAGE: usize = 150;
const WIDEST: usize = 5;

/// The token that stands for a position: the one that was chosen, or else its likeliest.
fn token_of<'a>(imported: &'a Imported, position: &'a Position) -> &'a [u8] {
    let top =
        || imported.labels.get((position.first_label + position.distribution.ids()[0]) as usize);
    position.chosen.as_ref().map(|chosen| &chosen.token[..]).or_else(top).unwrap_or(" •".as_bytes())
}

fn strip(imported: &Imported, scenario: Scenario, current: usize) -> Vec<StripToken> {
    let (engine, settings) = (scenario.engine.get(), scenario.settings.get());
    let token = |(index, position): (usize, &Position)| {
        let outcome = position.distribution.apply(&engine, &settings).ok();
        let fate = position.chosen.as_ref().zip(outcome).map(|(chosen, outcome)| {
            chosen.rank.map_or_else(|| outcome.unlisted_fate(), |rank| outcome.fate(rank as usize))
        });
        let marks = [
            ("marked", matches!(fate, Some(Fate::Cut(_) | Fate::Masked))),
            ("unsure", fate == Some(Fate::Undetermined)),
            ("current", index == current),
        ];
        StripToken::new(
            token_of(imported, position),
            position.chosen.as_ref().and_then(|chosen| chosen.probability),
            &marks,
        )
    };
    imported
        .positions
        .iter()
        .enumerate()
        .skip(current / PAGE * PAGE)
        .take(PAGE)
        .map(token)
        .collect()
}

fn summary(words: &Words, sizes: &[Size]) -> String {
    let Some(summary) = ResponseSummary::of(sizes) else { return String::new() };
    let values = [
        ("n", &*words.count(sizes.len())),
        ("single", &words.percent(summary.single)),
        ("median", &words.tokens(summary.median)),
        ("undetermined", &words.percent(summary.undetermined)),
    ];
    let mut text = words.say("response.summary", &values);
    if summary.undetermined > 0.0 {
        text += &words.say("response.undetermined", &values);
    }
    text
}

/// The indices of the largest sizes above 1, largest first.
fn widest(sizes: &[Size]) -> Vec<usize> {
    let mut widest: Vec<usize> = Vec::new();
    for (index, size) in sizes.iter().enumerate().filter(|(_, size)| size.low > 1) {
        widest.insert(widest.partition_point(|&other| sizes[other].low >= size.low), index);
        widest.truncate(WIDEST);
    }
    widest
}

#[component]
pub fn Response(scenario: Scenario, own_data: OwnData) -> impl IntoView {
    let params = scenario.params;
    let count = move || own_data.response().map_or(1, |imported| imported.positions.len());
    let current = move || params.get(keys::POSITION).min(count()) - 1;
    let go_to = move |index: usize| params.set(keys::POSITION, index.min(count() - 1) + 1);
    let tokens = memo(move || {
        own_data
            .response()
            .map(|imported| strip(&imported, scenario, current()))
            .unwrap_or_default()
    });
    let sizes = memo(move || {
        let (engine, settings) = (scenario.engine.get(), scenario.settings.get());
        let size = |position: &Position| {
            position.distribution.heat(settings.temperature).size(&engine, &settings).ok()
        };
        own_data
            .response()
            .and_then(|imported| imported.positions.iter().map(size).collect::<Option<Vec<Size>>>())
            .unwrap_or_default()
    });
    let widest = memo(move || widest(&sizes.read()));
    let wide = move |place: usize| {
        let index = move || widest.read().get(place).copied();
        let label = say(move |words| {
            let described = own_data.response().zip(index()).and_then(|(imported, index)| {
                let token = visible(token_of(&imported, imported.positions.get(index)?));
                let (at, kept) = (words.count(index + 1), words.tokens(*sizes.read().get(index)?));
                Some(words.say("response.wide", &[("token", &token), ("at", &at), ("kept", &kept)]))
            });
            described.unwrap_or_default()
        });
        view! {
            <Button
                label
                on_press=action(move || {
                    if let Some(index) = index() {
                        go_to(index);
                    }
                })
            />
        }
        .into_any()
    };
    let widest_label = || view! { <Paragraph text=t("response.widest") /> }.into_any();
    let mover = move |key: &'static str, by: isize| {
        let target = move || current().saturating_add_signed(by).min(count() - 1);
        view! {
            <Button
                label=t(key)
                class="quiet"
                disabled=flag(move || target() == current())
                on_press=action(move || go_to(target()))
            />
        }
        .into_any()
    };
    let pages = (count() > PAGE).then(|| {
        vec![mover("response.earlier", -(PAGE as isize)), mover("response.later", PAGE as isize)]
    });
    view! {
        <Panel title="response.title">
            <TokenStrip
                tokens
                lead=text(move || if current() >= PAGE { "…" } else { "" }.into())
                on_pick=callback(move |index| go_to(current() / PAGE * PAGE + index))
                on_step=callback(move |by| go_to(current().saturating_add_signed(by)))
            />
            <Rich
                pieces=Box::new(|words| words.pieces("response.key", &[]))
                class="hint strip-key"
            />
            <Group class="row">
                <Paragraph
                    text=say(move |words| {
                        words
                            .say(
                                "response.position",
                                &[("at", &words.count(current() + 1)), ("n", &words.count(count()))],
                            )
                    })
                    role="status"
                />
                {vec![mover("response.previous", -1), mover("response.next", 1)]}
                {pages}
            </Group>
            <Paragraph text=say(move |words| summary(words, &sizes.read())) />
            <Group class="row">
                {when(move || !widest.read().is_empty(), widest_label)}
                {list(move || widest.read().len(), wide)}
            </Group>
        </Panel>
    }
}
