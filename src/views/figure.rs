//! One figure: the view that its keys name, with the parts that they ask for. The page is a figure
//! with every part.

use super::compare::Compare;
use super::details::Details;
use super::explore::ChartWithSliders;
use super::generate::Generate;
use super::lazy::lazy_view;
use super::map::Map;
use super::own_data::{DataPanel, ImportNotes};
use super::source::{ExamplePicker, Prompt};
use super::text::TextOrNothing;
use super::widgets::{Button, Group, action, flag, switch, t, when};
use crate::prelude::*;
use crate::state::link::{Example, Params, Part, View, keys};
use crate::state::own_data::OwnData;
use crate::state::{Scenario, Sources};

/// The choice of distribution, and what it is.
#[component]
fn SourceBar(scenario: Scenario, sources: Sources) -> impl IntoView {
    let (params, own_data) = (scenario.params, sources.own_data);
    let open = own_data.panel_open;
    let picker = move || view! { <ExamplePicker scenario own_data /> }.into_any();
    let data_button = move || {
        let toggle = action(move || open.set(!open.get()));
        view! { <Button label=t("own.open") pressed=flag(move || open.get()) on_press=toggle /> }
            .into_any()
    };
    let panel = move || {
        lazy_view!(|params: Params, sources: Sources| view! { <DataPanel params sources /> })
    };
    let notes = move || {
        lazy_view!(|params: Params, own_data: OwnData| view! { <ImportNotes params own_data /> })
    };
    view! {
        <Group class="row picker">
            {when(move || params.shows(Part::Examples), picker)}
            {when(move || params.shows(Part::Data), data_button)}
        </Group>
        {when(move || open.get() && params.shows(Part::Data), panel)}
        <TextOrNothing scenario sources />
        <Prompt scenario />
        {when(move || params.get(keys::EXAMPLE) == Example::Own, notes)}
    }
}

#[component]
pub fn Figure(scenario: Scenario, sources: Sources) -> impl IntoView {
    let with_source = move |body: AnyView| {
        view! {
            <SourceBar scenario sources />
            {body}
            <Details scenario recordings=sources.recordings />
        }
        .into_any()
    };
    let build = move |view| match view {
        View::Explore => with_source(view! { <ChartWithSliders scenario /> }.into_any()),
        View::Map => with_source(lazy_view!(
            |scenario: Scenario, sources: Sources| view! { <Map scenario sources /> }
        )),
        View::Compare => lazy_view!(
            |scenario: Scenario, sources: Sources| view! { <Compare scenario sources /> }
        ),
        View::Generate => lazy_view!(
            |scenario: Scenario, sources: Sources| view! { <Generate scenario sources /> }
        ),
        // The lesson is made of figures, and is not one.
        View::Lesson => ().into_any(),
    };
    view! { <Group class="figure stack">{switch(move || scenario.params.get(keys::VIEW), build)}</Group> }
}
