//! Which distribution is shown: the picker, and the prompt with where it came from.

use super::widgets::{Group, Segments, Select, Text, bind, memo, say, text, when};
use crate::state::{App, Key, MADE_UP, RECORDED, Side};
use crate::text::summary;
use leptos::prelude::*;

/// The examples that are one click away.
const FIRST: usize = 3;

#[component]
pub fn ExamplePicker(
    side: Side,
    /// Only the menu, for a narrow column.
    #[prop(optional)]
    compact: bool,
) -> impl IntoView {
    let (app, params) = (App::here(), side.params);
    let (value, on_pick) = bind(params, side.example);
    let first = if compact { 0 } else { FIRST };
    let options = memo(move || {
        let own = app.own.imported.read().is_some() || params.is(side.example, "own");
        let live = !params.is_default(Key::Prompt) || params.is(side.example, "live");
        let extra = [("own", own), ("live", live)]
            .into_iter()
            .filter(|source| source.1)
            .map(|source| source.0);
        RECORDED[first..].iter().copied().chain(MADE_UP).chain(extra).map(String::from).collect()
    });
    let buttons = (!compact).then(|| {
        view! {
            <Segments
                label="examples.label"
                group="example"
                options=RECORDED[..FIRST].to_vec()
                value
                on_pick
            />
        }
    });
    view! {
        {buttons}
        <Select
            label=if compact { "examples.label" } else { "examples.more" }
            group="example"
            options
            value
            on_pick
        />
    }
}

/// The whole prompt, and the model or the fact that it is made up.
#[component]
pub fn Prompt(side: Side) -> impl IntoView {
    let prompt =
        text(move || side.unshaped().map(|source| source.prefix.whole()).unwrap_or_default());
    let origin = say(move |words| {
        side.unshaped().map(|source| summary::provenance(words, &source)).unwrap_or_default()
    });
    view! {
        <Group class="source">
            <Text text=prompt class="prompt" />
            <Text text=origin class="hint" />
        </Group>
    }
}

/// The prompt, under the picker where the figure has one.
#[component]
pub fn PickedPrompt(side: Side, #[prop(optional)] compact: bool) -> impl IntoView {
    let app = App::here();
    let picker = move || {
        view! {
            <Group class="row">
                <ExamplePicker side compact />
            </Group>
        }
        .into_any()
    };
    view! {
        {when(move || app.shows(side.params, "examples"), picker)}
        <Prompt side />
    }
}
