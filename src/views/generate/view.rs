//! The view's parts, with the model and without it.

use super::loader::ModelLoader;
use super::shaping::Shaping;
use super::side_by_side::{LiveRuns, RecordedRuns};
use super::stepper::{PromptForm, Stepper};
use crate::state::link::{Example, Layout, keys};
use crate::state::{Scenario, Sources};
use crate::views::explore::ChartWithSliders;
use crate::views::source::PickedPrompt;
use crate::views::widgets::{action, callback, when};
use leptos::prelude::*;

#[component]
pub fn Generate(scenario: Scenario, sources: Sources) -> impl IntoView {
    let (params, Sources { live, recordings, own_data, language }) = (scenario.params, sources);
    language.need("model");
    // A preview of this view has its own keys, which the model does not follow.
    let ready = move || live.model.is_ready() && params.layout != Layout::Nested;
    let is_live = move || ready() && params.get(keys::EXAMPLE) == Example::Live;
    let on_choose = callback(move |rank: usize| {
        if let Some(source) = scenario.source().filter(|source| is_live() && rank < source.ranks())
        {
            live.stop();
            live.choose(source.id(rank));
        }
    });
    // Someone who has just loaded the model wants to see it work.
    let on_loaded = action(move || {
        let example = scenario.source().filter(|source| source.model().is_some());
        if let Some(source) = example.filter(|_| ready() && params.is_default(keys::PROMPT)) {
            live.begin(source.prefix.prompt.clone());
        }
    });
    view! {
        <ModelLoader model=live.model on_loaded />
        {when(ready, move || view! { <PromptForm scenario live /> }.into_any())}
        {when(move || !ready(), move || view! { <RecordedRuns recordings /> }.into_any())}
        {when(is_live, move || view! { <Stepper scenario live recordings /> }.into_any())}
        {when(move || !is_live(), move || view! { <PickedPrompt scenario own_data /> }.into_any())}
        <ChartWithSliders scenario on_choose>
            <Shaping scenario />
        </ChartWithSliders>
        {when(ready, move || view! { <LiveRuns params state=live.side_by_side /> }.into_any())}
    }
}
