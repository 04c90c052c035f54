//! One figure: the view that its keys name, with the parts that they ask for. The page is a figure
//! with every part.

use super::chart_card::{ChartCard, Explanation};
use super::depth::{Part, deep};
use super::draws::Draws;
use super::sliders::Sliders;
use super::source_bar::{ExamplePicker, Prompt};
use super::token_table::TokenTable;
use super::widgets::{Button, Fold, Group, action, flag, switch, t, when};
use crate::state::{App, Key, Side};
use leptos::prelude::*;

/// The choice of distribution, and what it is.
#[component]
fn SourceBar(side: Side) -> impl IntoView {
    let (app, params) = (App::here(), side.params);
    let open = app.own.panel_open;
    let data_button = move || {
        view! {
            <Button
                label=t("own.open")
                pressed=flag(move || open.get())
                on_press=action(move || open.set(!open.get()))
            />
        }
        .into_any()
    };
    view! {
        <Group class="row picker">
            {when(
                move || app.shows(params, "examples"),
                move || view! { <ExamplePicker side /> }.into_any(),
            )} {when(move || app.shows(params, "data"), data_button)}
        </Group>
        {when(move || open.get() && app.shows(params, "data"), move || deep(Part::DataPanel, side))}
        <Prompt side />
        {when(move || params.is(Key::Example, "own"), move || deep(Part::ImportNotes, side))}
    }
}

/// The main chart with its sliders: the product's first screen.
#[component]
pub fn Stage(
    side: Side,
    #[prop(optional)] on_choose: Option<Callback<usize>>,
    /// More controls that the chart should stay in sight for.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let app = App::here();
    let explanation =
        move |sentence| view! { <Explanation side sentence=sentence == 1 /> }.into_any();
    view! {
        <Group class="stage-area pinning">
            <ChartCard side on_choose />
            <Sliders side />
            {switch(move || app.shows(side.params, "sentence").into(), explanation)}
            {children.map(|children| children())}
        </Group>
    }
}

#[component]
fn Details(side: Side) -> impl IntoView {
    let (app, params) = (App::here(), side.params);
    let side = side.calm(app);
    let explores = move |part| {
        params.lists(Key::Show, part) || (app.is_page(params) && params.is_default(Key::View))
    };
    let engines = move || {
        let open = !app.is_page(params)
            || !params.is_default(Key::Engine)
            || !params.is_default(Key::Order);
        view! {
            <Fold title="engines.title" class="card" open>
                {deep(Part::Engines, side)}
            </Fold>
        }
        .into_any()
    };
    view! {
        {when(
            move || params.is(Key::Example, "own") && app.own.response().is_some(),
            move || deep(Part::Response, side),
        )}
        <Group class="columns depth">
            {when(move || explores("table"), move || view! { <TokenTable side /> }.into_any())}
            {when(
                move || {
                    explores("draws") || (!app.is_page(params) && !params.is_default(Key::Draws))
                },
                move || view! { <Draws side /> }.into_any(),
            )}
        </Group>
        {when(move || app.shows(params, "engines"), engines)}
    }
}

#[component]
pub fn Figure(side: Side) -> impl IntoView {
    let params = side.params;
    let names = Key::View.options();
    let current = move || {
        Key::View.options().into_iter().position(|name| params.is(Key::View, name)).unwrap_or(0)
    };
    let build = move |index: usize| match names[index] {
        "compare" => deep(Part::Compare, side),
        "lesson" => deep(Part::Lesson, side),
        "generate" => deep(Part::Generate, side),
        name => {
            let body = if name == "map" {
                deep(Part::Map, side)
            } else {
                view! { <Stage side /> }.into_any()
            };
            view! {
                <SourceBar side />
                {body}
                <Details side />
            }
            .into_any()
        }
    };
    view! { <Group class="figure stack">{switch(current, build)}</Group> }
}
