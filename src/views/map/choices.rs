//! What the map shows, and what else its numbers depend on.

use crate::prelude::*;
use crate::state::link::keys::{self, Axis};
use crate::state::link::{Choice, MapMeasure, Slot};
use crate::state::{Scenario, map};
use crate::views::widgets::{
    Button, Group, Options, Paragraph, Segments, action, list, memo, say, t, when,
};
use nucleus_sampling::Stage;
use nucleus_words::summary;

#[component]
pub fn Choices(
    scenario: Scenario,
    offered: Memo<Vec<MapMeasure>>,
    measure: Memo<MapMeasure>,
) -> impl IntoView {
    let params = scenario.params;
    let choice = |label, group, options| {
        view! {
            <Group class="row choice">
                <Paragraph text=t(label) class="hint" />
                <Segments label group options />
            </Group>
        }
        .into_any()
    };
    let measures = move || {
        let options = Options::new(
            move || Some(measure.get()),
            move |chosen| params.set(keys::MEASURE, chosen),
        );
        choice("map.measure", "measure", options.among(move || offered.get()))
    };
    let filters = move || {
        let options = Options::of_key(params, keys::AXIS).among(move || {
            let is_offered = |&Axis(stage): &Axis| {
                params.is_added(Slot::First, stage) || params.get(keys::AXIS).0 == stage
            };
            let further = Axis::ALL.iter().copied().filter(|axis| !Stage::BASIC.contains(&axis.0));
            let basic = [Stage::TopP, Stage::MinP, Stage::TopK].map(Axis);
            basic.into_iter().chain(further.filter(is_offered)).collect()
        });
        choice("map.axis", "slider", options)
    };
    view! {
        <Group class="row map-choices">
            {when(move || offered.read().len() > 1, measures)}
            {when(move || !measure.get().is_recorded(), filters)}
        </Group>
    }
}

/// Names each sampler that acts in every cell, with a button to turn it off.
#[component]
pub fn OtherSamplers(scenario: Scenario) -> impl IntoView {
    let others = map::others(scenario.throttled());
    let stages = memo(move || {
        Stage::ALL.iter().copied().filter(|&stage| others.read().is_on(stage)).collect::<Vec<_>>()
    });
    let note = move |index: usize| {
        let stage = move || stages.read().get(index).copied();
        let about = move |key| {
            say(move |words| {
                let Some(stage) = stage() else { return String::new() };
                let is_replaced = scenario.params.get(keys::AXIS).0 == Stage::Mirostat
                    && scenario.engine.read().is_taken_over(&others.get().only(Stage::Mirostat));
                let key = if is_replaced && key == "map.also" {
                    "map.also_without_mirostat"
                } else {
                    key
                };
                let values = [
                    ("stage", &*summary::stage(words, stage)),
                    ("value", &words.setting(&others.get(), stage)),
                ];
                words.say(key, &values)
            })
        };
        let turn_off = action(move || {
            if let Some(stage) = stage() {
                scenario.set(stage, scenario.settings.get().without(stage).get(stage));
            }
        });
        view! {
            <Group class="row note">
                <Paragraph text=about("map.also") />
                <Button label=about("map.turn_off") on_press=turn_off />
            </Group>
        }
        .into_any()
    };
    list(move || stages.read().len(), note)
}
