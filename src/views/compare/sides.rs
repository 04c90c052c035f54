//! The two ways to compare.

use super::files::{FileSide, follow_second_file};
use super::samples::{FaintTokens, KeptByOne};
use crate::prelude::*;
use crate::state::link::{Choice, Example, Layout, Part, Slot, keys};
use crate::state::own_data::Input;
use crate::state::{Scenario, Sources};
use crate::views::chart::{ChartCard, Explanation};
use crate::views::engines::{CodeSamples, EnginePicker};
use crate::views::settings::Sliders;
use crate::views::source::{ExamplePicker, PickedPrompt, Prompt};
use crate::views::text::TextOrNothing;
use crate::views::widgets::{Fold, Group, Panel, Paragraph, say, switch, text, when};

fn explanation(scenario: Scenario) -> AnyView {
    let build = move |sentence| view! { <Explanation scenario sentence /> }.into_any();
    switch(move || scenario.params.shows(Part::Sentence), build)
}

/// One of two distributions under the same settings.
#[component]
fn ExampleSide(scenario: Scenario, sources: Sources) -> impl IntoView {
    let (params, own_data, throttled) = (scenario.params, sources.own_data, scenario.throttled());
    let file = move || {
        let has_two = params.uses(Example::OwnB) && params.shows(Part::Data);
        sources.file(params.get(scenario.example)).filter(|_| has_two)
    };
    let chooser = move |_| match file() {
        Some(file) => view! { <FileSide scenario sources file /> }.into_any(),
        None if params.shows(Part::Examples) => {
            view! { <Group class="row"><ExamplePicker scenario own_data compact=true /></Group> }
                .into_any()
        }
        None => ().into_any(),
    };
    let dropped = move |event: web_sys::DragEvent| {
        let files = Input::picked(event.data_transfer().and_then(|data| data.files()));
        if let Some((file, files)) = file().zip(files) {
            event.prevent_default();
            event.stop_propagation();
            file.open(files, String::new());
        }
    };
    let class = text(move || {
        let is_waiting = file().is_some_and(|file| file.imported.read().is_none());
        if is_waiting { "column waiting" } else { "column" }.into()
    });
    view! {
        <div class=class on:drop=dropped>
            <Group class="stack">
                {switch(move || (file().map(|file| file.place.example), params.shows(Part::Examples)), chooser)}
                <TextOrNothing scenario sources />
                <Prompt scenario />
            </Group>
            <ChartCard scenario />
            <Group class="stack">
                {explanation(scenario)}
                {when(move || params.shows(Part::Table), move || view! { <FaintTokens scenario=throttled /> }.into_any())}
            </Group>
        </div>
    }
}

#[component]
pub fn TwoExamples(scenario: Scenario, sources: Sources) -> impl IntoView {
    let (params, other) = (scenario.params, scenario.beside(keys::EXAMPLE_B, Slot::First));
    follow_second_file(scenario, sources.other_data);
    let sides = move || match params.get(keys::EXAMPLE_B) {
        Example::OwnB => [scenario, other],
        _ => [other, scenario],
    };
    let columns = move |_| {
        let column = |scenario| view! { <ExampleSide scenario sources /> }.into_any();
        Vec::from(sides().map(column)).into_any()
    };
    // A phone cannot show the sliders and both charts at once.
    let counts = say(move |words| {
        let count = |side: &Scenario| {
            let example = words.of("example", params.get(side.example).name());
            Some(format!("{example}: {}", words.tokens(side.analysis()?.outcome.size())))
        };
        sides().iter().filter_map(count).collect::<Vec<_>>().join(" · ")
    });
    let pair = view! { <Group class="pair">{switch(move || params.get(keys::EXAMPLE_B) == Example::OwnB, columns)}</Group> };
    let sliders = view! {
        <Group class="sidebar stack">
            <Sliders scenario />
            <Paragraph text=counts class="both-counts" />
        </Group>
    };
    let mut parts = vec![pair.into_any(), sliders.into_any()];
    if params.layout != Layout::Embedded {
        parts.reverse();
    }
    view! { <Group class="sidebar-layout">{parts}</Group> }
}

#[component]
pub fn TwoSettings(scenario: Scenario, sources: Sources) -> impl IntoView {
    let (params, own_data) = (scenario.params, sources.own_data);
    let other = scenario.beside(keys::EXAMPLE, Slot::Second);
    let [first, second] = [scenario, other].map(Scenario::throttled);
    let engine = move |scenario: Scenario| {
        view! {
            <EnginePicker scenario />
            <Fold title="code.copy"><CodeSamples scenario=scenario.throttled() /></Fold>
        }
        .into_any()
    };
    let column = move |scenario: Scenario, partner: Scenario| {
        view! {
            <Group class="stack">
                <Sliders scenario />
                <TextOrNothing scenario sources />
                <ChartCard scenario partner=Some(partner) />
                {when(move || params.shows(Part::Engines), move || engine(scenario))}
                {explanation(scenario)}
            </Group>
        }
        .into_any()
    };
    view! {
        <PickedPrompt scenario own_data />
        <Group class="columns two-settings">{vec![column(scenario, other), column(other, scenario)]}</Group>
        <Panel title="compare.difference">
            <KeptByOne first second />
        </Panel>
    }
}
