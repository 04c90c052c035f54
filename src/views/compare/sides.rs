//! The two ways to compare.

use super::files::{FileSide, follow_second_file};
use super::samples::{FaintTokens, KeptByOne};
use crate::prelude::*;
use crate::state::link::{Choice, Example, Layout, Part, Slot, keys};
use crate::state::own_data::{Input, OwnData};
use crate::state::{Scenario, Sources};
use crate::views::chart::{ChartCard, Explanation};
use crate::views::engines::{CodeSamples, EnginePicker};
use crate::views::settings::Sliders;
use crate::views::source::{ExamplePicker, PickedPrompt, Prompt};
use crate::views::text::TextOrNothing;
use crate::views::widgets::{
    Button, Fold, Group, Paragraph, action, flag, memo, say, switch, t, text, when,
};
use nucleus_analysis::Origin;
use nucleus_sampling::{Settings, Stage};
use nucleus_words::{Words, summary};

fn explanation(scenario: Scenario) -> AnyView {
    let build = move |sentence| view! { <Explanation scenario sentence /> }.into_any();
    switch(move || scenario.params.shows(Part::Sentence), build)
}

/// A button for each usual filter on its own.
#[component]
fn Presets(scenario: Scenario) -> impl IntoView {
    let preset = move |filter: Stage| {
        let settings = move || {
            Settings { temperature: scenario.settings.get().temperature, ..Settings::OFF }
                .only(filter)
        };
        let label = say(move |words| {
            let values = [
                ("stage", &*summary::stage(words, filter)),
                ("value", &words.setting(&settings(), filter)),
            ];
            words.say("compare.only", &values)
        });
        let pressed = flag(move || scenario.settings.get() == settings());
        view! { <Button label pressed on_press=action(move || scenario.set_all(&settings())) /> }
            .into_any()
    };
    view! { <Group class="segments only">{Vec::from([Stage::TopK, Stage::TopP, Stage::MinP].map(preset))}</Group> }
}

/// One of two distributions under the same settings.
#[component]
fn ExampleSide(scenario: Scenario, sources: Sources) -> impl IntoView {
    let (params, own_data) = (scenario.params, sources.own_data);
    let is_empty = |file: OwnData| file.imported.read().is_none();
    let file = move || {
        let has_two = params.uses(Example::OwnB) && params.shows(Part::Data);
        let awaited = is_empty(own_data).then_some(own_data);
        sources.file(params.get(scenario.example)).or(awaited).filter(|_| has_two)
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
        // An example stays on show for as long as it has a file to be compared with.
        let is_compared =
            sources.file(params.get(scenario.example)).is_none() && !is_empty(sources.other_data);
        let is_waiting = file().is_some_and(is_empty) && !is_compared;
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
            {explanation(scenario)}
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
    let name =
        move |words: &Words, side: Scenario| words.of("example", params.get(side.example).name());
    // A phone cannot show the sliders and both charts at once.
    let counts = say(move |words| {
        let count = |&side: &Scenario| {
            Some(format!(
                "{}: {}",
                name(words, side),
                words.tokens(side.analysis()?.outcome.size())
            ))
        };
        sides().iter().filter_map(count).collect::<Vec<_>>().join(" · ")
    });
    let has_one_origin = memo(move || {
        let [first, second] = [scenario, other].map(|side| Some(side.unshaped()?.origin));
        first == second && !matches!(first, Some(Origin::Own(_)))
    });
    let class = text(move || if has_one_origin.get() { "pair one-origin" } else { "pair" }.into());
    let faint = move |side: Scenario| {
        view! {
            <Group class="stack">
                <Paragraph text=say(move |words| name(words, side)) class="name" />
                <FaintTokens scenario=side.throttled() />
            </Group>
        }
        .into_any()
    };
    let is_page = params.layout == Layout::Page;
    let is_swapped = move || params.get(keys::EXAMPLE_B) == Example::OwnB;
    let tables = move || {
        view! {
            <Fold title="compare.faint_title" class="card" open=!is_page>
                <Group class="columns">{switch(is_swapped, move |_| Vec::from(sides().map(faint)).into_any())}</Group>
            </Fold>
        }
        .into_any()
    };
    view! {
        <Group class="sidebar-layout">
            <div class=class>{switch(is_swapped, columns)}</div>
            <Group class="sidebar stack">
                <Paragraph text=counts class="both-counts" />
                {is_page.then(|| view! { <Presets scenario /> })}
                <Sliders scenario />
            </Group>
            {when(move || params.shows(Part::Table), tables)}
        </Group>
    }
}

#[component]
pub fn TwoSettings(scenario: Scenario, sources: Sources) -> impl IntoView {
    let (params, own_data) = (scenario.params, sources.own_data);
    let other = scenario.beside(keys::EXAMPLE, Slot::Second);
    let [first, second] = [scenario, other].map(Scenario::throttled);
    let engine = move |scenario: Scenario, name| {
        view! {
            <Group class="stack">
                <Paragraph text=t(name) class="name" />
                <EnginePicker scenario />
                <CodeSamples scenario />
            </Group>
        }
        .into_any()
    };
    let engines = move || {
        view! {
            <Fold title="compare.engines" class="card" open=params.layout != Layout::Page>
                <Group class="columns">{vec![engine(first, "compare.first"), engine(second, "compare.second")]}</Group>
            </Fold>
        }
        .into_any()
    };
    let column = move |scenario: Scenario, partner: Scenario| {
        view! {
            <Group class="stack">
                <Sliders scenario />
                <TextOrNothing scenario sources />
                <ChartCard scenario partner=Some(partner) />
                {explanation(scenario)}
            </Group>
        }
        .into_any()
    };
    view! {
        <PickedPrompt scenario own_data compact=true />
        <Group class="columns two-settings">{vec![column(scenario, other), column(other, scenario)]}</Group>
        <Group class="card panel"><KeptByOne first second /></Group>
        {when(move || params.shows(Part::Engines), engines)}
    }
}
