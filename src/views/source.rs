//! Which distribution is shown: the picker, and the prompt with where it came from.

use super::completions::{Blank, OtherDraws};
use super::widgets::{
    Button, Group, Options, Paragraph, Select, action, callback, flag, say, t, text, when,
};
use crate::prelude::*;
use crate::state::link::{Choice, Example, Part, keys};
use crate::state::own_data::OwnData;
use crate::state::{Language, Scenario, memo};
use nucleus_analysis::{Origin, readable};
use nucleus_words::summary;

/// The examples that are one click away.
const FIRST: usize = 2;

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
        Example::Writing | Example::OwnB => false,
        // One prompt under three models says something only side by side.
        Example::Capital | Example::CapitalTuned | Example::CapitalLarge => compact,
        _ => true,
    };
    let button = move |example: &Example| {
        let name = example.name();
        let label = t(&["example.", name].concat());
        let pressed = flag(move || options.chosen.get() == name);
        let on_press = action(move || options.pick.run(name.into()));
        view! { <Button label name=label detail=t(&["meaning.", name].concat()) pressed on_press /> }.into_any()
    };
    let buttons: Vec<_> = buttons.iter().map(button).collect();
    let options = options.among(move || menu.iter().copied().filter(is_offered).collect());
    view! {
        {buttons}
        <Select label=if compact { "examples.label" } else { "examples.more" } placeholder="examples.more_short" group="example" options />
    }
}

/// The whole prompt, and the model or the fact that it is made up.
#[component]
pub fn Prompt(
    scenario: Scenario,
    /// Whether a drawn word fills the blank.
    #[prop(default = true)]
    drawn: bool,
) -> impl IntoView {
    let (throttled, words) = (scenario.throttled(), Language::here().words);
    let picks = memo(move || {
        let source = scenario.source().filter(|_| drawn);
        source
            .map_or(Vec::new(), |source| summary::picks(&words.get(), &source, &throttled.picks()))
    });
    let prompt =
        text(move || scenario.unshaped().map(|source| source.prefix.whole()).unwrap_or_default());
    let origin = say(move |words| {
        // A figure's data is its author's, and not the reader's.
        let Some(source) = scenario.unshaped() else { return String::new() };
        match &source.origin {
            Origin::Own(model) if !scenario.params.shows(Part::Data) => {
                model.as_ref().map(|name| readable(name.as_bytes())).unwrap_or_default()
            }
            _ => summary::provenance(words, &source),
        }
    });
    view! {
        <Group class="source">
            <Group class="prompt-line">
                <Paragraph text=prompt class="prompt" />
                <Blank params=scenario.params picks />
            </Group>
            <OtherDraws picks />
            <Paragraph text=origin class="hint origin" />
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
