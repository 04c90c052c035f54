//! Which distribution is shown: the picker, and the prompt with where it came from.

use super::widgets::{Group, Options, Paragraph, Segments, Select, callback, say, text, when};
use crate::state::Scenario;
use crate::state::link::{Choice, Example, Part, keys};
use crate::state::own_data::OwnData;
use leptos::prelude::*;
use nucleus_words::summary;

/// The examples that are one click away.
const FIRST: usize = 3;

#[component]
pub fn ExamplePicker(
    scenario: Scenario,
    own_data: OwnData,
    /// Only the menu, for a narrow column.
    #[prop(optional)]
    compact: bool,
) -> impl IntoView {
    let (params, options) = (scenario.params, Options::of_key(scenario.params, scenario.example));
    let pick = options.pick;
    let options = Options {
        pick: callback(move |name| {
            params.reset(scenario.position);
            pick.run(name);
        }),
        ..options
    };
    let (buttons, menu) = Example::ALL.split_at(if compact { 0 } else { FIRST });
    let is_offered = move |&example: &Example| match example {
        _ if params.get(scenario.example) == example => true,
        Example::Own => own_data.imported.read().is_some(),
        Example::Live => !params.is_default(keys::PROMPT),
        Example::Writing => false,
        _ => true,
    };
    let buttons = (!compact).then(|| {
        view! { <Segments label="examples.label" group="example" options=options.among(move || buttons.to_vec()) /> }
    });
    let options = options.among(move || menu.iter().copied().filter(is_offered).collect());
    view! {
        {buttons}
        <Select label=if compact { "examples.label" } else { "examples.more" } group="example" options />
    }
}

/// The whole prompt, and the model or the fact that it is made up.
#[component]
pub fn Prompt(scenario: Scenario) -> impl IntoView {
    let prompt =
        text(move || scenario.unshaped().map(|source| source.prefix.whole()).unwrap_or_default());
    let origin = say(move |words| {
        scenario.unshaped().map(|source| summary::provenance(words, &source)).unwrap_or_default()
    });
    view! {
        <Group class="source">
            <Paragraph text=prompt class="prompt" />
            <Paragraph text=origin class="hint" />
        </Group>
    }
}

/// The prompt, under the picker where the figure has one.
#[component]
pub fn PickedPrompt(
    scenario: Scenario,
    own_data: OwnData,
    #[prop(optional)] compact: bool,
) -> impl IntoView {
    let picker = move || {
        view! {
            <Group class="row">
                <ExamplePicker scenario own_data compact />
            </Group>
        }
        .into_any()
    };
    view! {
        {when(move || scenario.params.shows(Part::Examples), picker)}
        <Prompt scenario />
    }
}
