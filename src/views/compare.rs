//! Two main charts side by side: two distributions, or two settings.

use super::chart::{ChartCard, Explanation};
use super::engines::{CodeSamples, EnginePicker};
use super::settings::Sliders;
use super::source::PickedPrompt;
use super::widgets::{
    Button, Fold, Group, Options, Panel, Paragraph, Segments, Table, TableRow, action, flag, list,
    memo, say, switch, when,
};
use crate::state::Scenario;
use crate::state::link::{Comparison, Layout, Part, Slot, keys};
use crate::state::own_data::OwnData;
use leptos::prelude::*;
use nucleus_analysis::Analysis;
use nucleus_analysis::comparison::{Difference, faint_ranks, spread_over};
use nucleus_sampling::{Settings, Size, Stage};
use nucleus_words::{Words, summary};
use std::ops::Range;
use std::sync::Arc;

const SAMPLES: usize = 6;

/// Some of an analysis's kept ranks, with the catalogue's key for a sentence about them.
#[derive(Clone, PartialEq)]
struct Selection {
    analysis: Arc<Analysis>,
    ranks: Range<usize>,
    sentence: &'static str,
}

impl Selection {
    fn describe(&self, words: &Words) -> String {
        let (tokens, share) =
            (Size::exactly(self.ranks.len()), self.analysis.after(self.ranks.clone()));
        words.say(
            self.sentence,
            &[("tokens", &words.tokens(tokens)), ("share", &words.fine_share(share))],
        )
    }

    /// A few of them, from first to last, with how often each is drawn.
    fn rows(&self, words: &Words) -> Vec<TableRow> {
        let row = |rank| {
            let row = self.analysis.row(rank);
            TableRow::new("is-kept", vec![words.count(rank + 1), row.label, words.odds(row.after)])
        };
        spread_over(self.ranks.clone(), SAMPLES).map(row).collect()
    }
}

/// A sentence and a table for each selection.
fn samples(selections: Memo<Vec<Selection>>) -> AnyView {
    let sample = move |index: usize| {
        let selection = move || selections.read().get(index).cloned();
        let table = move || {
            let rows = Box::new(move |words: &Words| {
                selection().map(|own| own.rows(words)).unwrap_or_default()
            });
            view! { <Table class="samples" columns=&["rank", "token", "odds"] rows /> }.into_any()
        };
        view! {
            <Paragraph text=say(move |words| selection().map(|own| own.describe(words)).unwrap_or_default()) />
            {when(move || selection().is_some_and(|own| !own.ranks.is_empty()), table)}
        }
        .into_any()
    };
    list(move || selections.read().len(), sample)
}

fn faint_tokens(scenario: Scenario) -> Vec<Selection> {
    let Some(analysis) = scenario.analysis() else { return Vec::new() };
    let ranks = faint_ranks(&analysis);
    let sentence = if ranks.is_empty() { "compare.no_faint" } else { "compare.faint" };
    vec![Selection { analysis, ranks, sentence }]
}

fn kept_by_one(first: Scenario, second: Scenario) -> Vec<Selection> {
    let Some((first, second)) = first.analysis().zip(second.analysis()) else { return Vec::new() };
    let sentence = match Difference::between(&first, &second) {
        Difference::OtherRanking => "compare.other_ranking",
        Difference::Same => "compare.same",
        Difference::Undetermined => "compare.undetermined",
        Difference::Exclusive(runs) => {
            let sides = [(first, "compare.only_first"), (second, "compare.only_second")];
            let selections = |(runs, (analysis, sentence)): (Vec<_>, (Arc<Analysis>, _))| {
                runs.into_iter().map(move |ranks| Selection {
                    analysis: analysis.clone(),
                    ranks,
                    sentence,
                })
            };
            return runs.into_iter().zip(sides).flat_map(selections).collect();
        }
    };
    vec![Selection { analysis: first, ranks: 0..0, sentence }]
}

#[component]
fn TwoExamples(scenario: Scenario, own_data: OwnData) -> impl IntoView {
    let params = scenario.params;
    let other = scenario.beside(keys::EXAMPLE_B, Slot::First);
    let column = move |scenario: Scenario| {
        let throttled = scenario.throttled();
        view! {
            <Group class="column">
                <Group class="stack">
                    <PickedPrompt scenario own_data compact=true />
                </Group>
                <ChartCard scenario />
                <Group class="stack">
                    <Explanation scenario sentence=params.shows(Part::Sentence) />
                    {when(
                        move || params.shows(Part::Table),
                        move || samples(memo(move || faint_tokens(throttled))),
                    )}
                </Group>
            </Group>
        }
        .into_any()
    };
    view! {
        <Group class="pair">{vec![column(other), column(scenario)]}</Group>
        <Sliders scenario docked=vec![other, scenario] />
    }
}

#[component]
fn TwoSettings(scenario: Scenario, own_data: OwnData) -> impl IntoView {
    let params = scenario.params;
    let other = scenario.beside(keys::EXAMPLE, Slot::Second);
    let throttled = [scenario, other].map(|scenario| scenario.throttled());
    let engine = move |scenario: Scenario| {
        view! {
            <EnginePicker scenario />
            <Fold title="code.copy"><CodeSamples scenario=scenario.throttled() /></Fold>
        }
        .into_any()
    };
    let column = move |scenario: Scenario, partner: Scenario| {
        view! {
            <Group class="stack pinning">
                <ChartCard scenario partner=Some(partner) />
                <Sliders scenario />
                {when(
                    move || params.shows(Part::Engines),
                    move || engine(scenario),
                )}
                <Explanation scenario sentence=params.shows(Part::Sentence) />
            </Group>
        }
        .into_any()
    };
    view! {
        <PickedPrompt scenario own_data />
        <Group class="columns">{vec![column(scenario, other), column(other, scenario)]}</Group>
        <Panel title="compare.difference">
            {samples(memo(move || kept_by_one(throttled[0], throttled[1])))}
        </Panel>
    }
}

#[component]
pub fn Compare(scenario: Scenario, own_data: OwnData) -> impl IntoView {
    let params = scenario.params;
    let preset = move |filter: Stage| {
        let settings = move || {
            Settings { temperature: scenario.settings.get().temperature, ..Settings::OFF }
                .only(filter)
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
                pressed=flag(move || scenario.settings.get() == settings())
                on_press=action(move || scenario.set_all(&settings()))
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
    let modes = (params.layout == Layout::Page).then(|| {
        view! {
            <Group class="row spread">
                <Segments label="compare.label" group="compare" options=Options::of_key(params, keys::COMPARE) />
                {when(move || params.is_default(keys::COMPARE), presets)}
            </Group>
        }
    });
    let body = move |comparison| match comparison {
        Comparison::Settings => view! { <TwoSettings scenario own_data /> }.into_any(),
        Comparison::Examples => view! { <TwoExamples scenario own_data /> }.into_any(),
    };
    view! {
        <Group class="stack compare-view">
            {modes} {switch(move || params.get(keys::COMPARE), body)}
        </Group>
    }
}
