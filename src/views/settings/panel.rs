//! A slider for each sampler in use.

use super::slider::Slider;
use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::{Example, Layout, View, keys};
use crate::views::samplers::{AddSampler, BusyStages, remove_button};
use crate::views::widgets::{Button, Group, action, memo, say, t, when};
use nucleus_sampling::{Parameter, Stage};
use nucleus_words::summary;

/// These come first, whatever the engine's order, so that adding a sampler moves none of them.
const FIRST: [Stage; 4] = [Stage::Temperature, Stage::TopP, Stage::TopK, Stage::MinP];

/// The sliders that `controls` lists. Without that key, also those of the samplers that were added.
#[component]
pub fn Sliders(scenario: Scenario) -> impl IntoView {
    let Scenario { params, slot, dragging, .. } = scenario;
    let throttled = scenario.throttled();
    let vocabulary = memo(move || scenario.vocabulary());
    let slider = move |parameter: Parameter| {
        let (stage, info) = (parameter.stage, parameter.info());
        let is_switch = parameter == stage.into() && stage != Stage::Temperature;
        let off = is_switch.then_some(info.off);
        let beside = remove_button(scenario, parameter);
        let note = say(move |words| {
            let Some(now) = throttled.analysis().filter(|_| is_switch) else {
                return String::new();
            };
            if stage == Stage::Xtc && now.is_xtc_idle() {
                return words.say("slider.xtc_idle", &[]);
            }
            now.overruled_by(stage).map_or(String::new(), |by| {
                words.say("slider.overruled", &[("stage", &summary::stage(words, by))])
            })
        });
        view! { <Slider params key=slot.key(parameter) name=info.key off vocabulary dragging note beside /> }
            .into_any()
    };
    let sampler = move |&stage: &Stage| {
        when(
            move || {
                params.get(keys::CONTROLS).has(stage)
                    || (params.is_default(keys::CONTROLS) && params.is_added(slot, stage))
            },
            move || Parameter::of(stage).map(slider).collect::<Vec<_>>().into_any(),
        )
    };
    let stages = FIRST.iter().chain(Stage::ALL.iter().filter(|stage| !FIRST.contains(stage)));
    let steepness = move || {
        view! { <Slider params key=keys::STEEPNESS name="steepness" dragging /> }.into_any()
    };
    let has_zipf = move || {
        params.get(scenario.example) == Example::Zipf
            || (params.get(keys::VIEW) == View::Compare
                && params.get(keys::EXAMPLE_B) == Example::Zipf)
    };
    let reset = (params.layout == Layout::Page).then(|| {
        let on_press = action(move || {
            scenario.set_all(&slot.defaults());
            params.reset(keys::STEEPNESS);
            params.reset_shaping();
        });
        view! {
            <Group class="reset">
                <AddSampler scenario />
                <Button label=t("slider.reset") class="quiet" on_press />
            </Group>
        }
    });
    view! {
        <div class="sliders">
            {when(has_zipf, steepness)}
            {stages.map(sampler).collect::<Vec<_>>()}
            {reset}
            <BusyStages scenario />
        </div>
    }
}
