//! What stands by the sliders. Only these few buttons are in the first download.

use super::gallery::Gallery;
use super::stages::Stages;
use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::{Layout, View, keys};
use crate::views::lazy::lazy_view;
use crate::views::widgets::{Button, DialogButton, action, say, text, when};
use nucleus_sampling::{Parameter, Stage};
use nucleus_words::summary;

#[component]
pub fn AddSampler(scenario: Scenario) -> impl IntoView {
    let content = Box::new(move |close: Callback<()>| {
        lazy_view!(|scenario: Scenario, close: Callback<()>| view! { <Gallery scenario close /> })
    });
    view! { <DialogButton label="samplers.add" title="samplers.add" class="quiet add-sampler" content /> }
}

/// For the first slider of a sampler that was added on the page.
pub fn remove_button(scenario: Scenario, parameter: Parameter) -> Option<AnyView> {
    let (Scenario { params, slot, .. }, stage) = (scenario, parameter.stage);
    if params.layout != Layout::Page || Stage::BASIC.contains(&stage) || parameter != stage.into() {
        return None;
    }
    let on_press = action(move || params.remove_sampler(slot, stage));
    let name =
        say(move |words| words.say("samplers.remove", &[("stage", &summary::stage(words, stage))]));
    let label = text(|| "×".into());
    Some(view! { <Button label name class="quiet remove-sampler" on_press /> }.into_any())
}

/// Whether so many stages are on that their counts stand by the sliders.
pub fn has_busy_stages(scenario: Scenario) -> bool {
    let params = scenario.params;
    let has_room = matches!(params.get(keys::VIEW), View::Explore | View::Generate);
    has_room
        && params.layout == Layout::Page
        && scenario.engine.read().running(&scenario.settings.read()).count() > 2
}

#[component]
pub fn BusyStages(scenario: Scenario) -> impl IntoView {
    let stages = move || {
        lazy_view!(
            |scenario: Scenario| view! { <Stages scenario=scenario.throttled() only_on=true /> }
        )
    };
    when(move || has_busy_stages(scenario), stages)
}
