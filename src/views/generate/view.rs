//! The view's parts, with the model and without it. Either way, text comes first.

use super::batch::{LiveRuns, RecordedRuns};
use super::loader::ModelLoader;
use super::shaping::Shaping;
use super::stepper::{PromptForm, Stepper, Trail};
use super::writing::WritingForm;
use crate::prelude::*;
use crate::state::link::{Example, Layout, keys};
use crate::state::{Scenario, Sources, on_removal};
use crate::views::explore::{ChartWithSliders, SeedField};
use crate::views::source::PickedPrompt;
use crate::views::text::TextPanel;
use crate::views::widgets::{Fold, Group, action, callback, switch, text, when, with_words};

/// The recorded texts do not follow the sliders, so those stay with the one chart that does.
#[component]
fn WithoutModel(scenario: Scenario, sources: Sources) -> impl IntoView {
    let own_data = sources.own_data;
    view! {
        <RecordedRuns recordings=sources.recordings />
        <Fold title="generate.one_token" class="card" open=scenario.params.is_shaped()>
            <PickedPrompt scenario own_data />
            <ChartWithSliders scenario>
                <Shaping scenario />
            </ChartWithSliders>
        </Fold>
    }
}

#[component]
fn WithModel(scenario: Scenario, sources: Sources) -> impl IntoView {
    let (params, Sources { live, own_data, .. }) = (scenario.params, sources);
    let is_live = move || params.get(keys::EXAMPLE) == Example::Live;
    let on_choose = callback(move |rank: usize| {
        if let Some(source) = scenario.source().filter(|source| is_live() && rank < source.ranks())
        {
            live.stop();
            live.choose(source.id(rank));
        }
    });
    let shown_prompt =
        scenario.unshaped().map(|source| source.prefix.prompt.clone()).unwrap_or_default();
    let used = move || {
        if params.is_default(keys::PROMPT) {
            shown_prompt.clone()
        } else {
            params.get(keys::PROMPT)
        }
    };
    let prompt = text(move || live.draft.get().unwrap_or_else(&used));
    let lead = move |example| match example {
        Example::Live => view! { <Stepper scenario live /> }.into_any(),
        _ if sources.is_text(example) => view! { <TextPanel scenario sources /> }.into_any(),
        _ => view! { <PickedPrompt scenario own_data /> }.into_any(),
    };
    // The text starts with its prompt, so the form need not repeat it.
    let prompt_form = move |is_live| {
        match is_live {
        true => view! {
            <Fold title="generate.own_prompt" open=live.draft.read().is_some()><PromptForm live prompt /></Fold>
        }
        .into_any(),
        false => view! { <PromptForm live prompt /> }.into_any(),
    }
    };
    let trail = move || {
        view! { <Fold title="trail.title" class="card"><Trail scenario live /></Fold> }.into_any()
    };
    // Nothing goes on writing where there is no Stop.
    on_removal(move || {
        if !live.running.is_disposed() {
            live.stop();
        }
    });
    view! {
        <Group class="openings">
            {switch(is_live, prompt_form)}
            <Fold title="writing.title" open=params.get(keys::EXAMPLE) == Example::Writing>
                <WritingForm params sources prompt />
            </Fold>
        </Group>
        {switch(move || params.get(keys::EXAMPLE), lead)}
        <ChartWithSliders scenario on_choose />
        <Fold title="samples.title" class="card" open=!live.batch.runs.read_untracked().is_empty()>
            <LiveRuns params batch=live.batch prompt />
        </Fold>
        <Fold title="generate.shaping" class="card" open=params.is_shaped()>
            <Group class="stack">
                <Group class="row"><SeedField params /></Group>
                <Shaping scenario />
            </Group>
        </Fold>
        {when(is_live, trail)}
    }
}

#[component]
pub fn Generate(scenario: Scenario, sources: Sources) -> impl IntoView {
    let (params, live) = (scenario.params, sources.live);
    sources.language.need("model");
    // A preview of this view has its own keys, which the model does not follow.
    let is_ready = move || live.model.is_ready() && params.layout != Layout::Nested;
    // Someone who has just loaded the model wants to see it work.
    let on_loaded = action(move || {
        let example = scenario.source().filter(|source| source.model() == Some(live.model.info()));
        let chat = sources.language.words.read().say("generate.first_message", &[]);
        let first = example.map(|source| source.prefix.prompt.clone()).or(live
            .model
            .info()
            .chat_template
            .as_ref()
            .map(|_| chat));
        let has_prompt = !params.is_default(keys::PROMPT);
        // A draft from before a reload must not replace the text that the link holds.
        let has_text = has_prompt && params.get(keys::EXAMPLE) == Example::Live;
        let first = live.draft.get().filter(|_| !has_text).or(first.filter(|_| !has_prompt));
        if let Some(prompt) = first.filter(|_| is_ready()) {
            live.begin(prompt);
        }
    });
    let body = move |is_ready| match is_ready {
        true => view! { <WithModel scenario sources /> }.into_any(),
        false => view! { <WithoutModel scenario sources /> }.into_any(),
    };
    with_words("text", move || {
        view! {
            <ModelLoader params model=live.model on_loaded />
            {switch(is_ready, body)}
        }
        .into_any()
    })
}
