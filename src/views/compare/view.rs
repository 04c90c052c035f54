//! The choice of what to compare.

use super::sides::{TwoExamples, TwoSettings};
use crate::prelude::*;
use crate::state::link::{Comparison, Example, Layout, Params, choice, keys};
use crate::state::{Scenario, Sources};
use crate::views::widgets::{
    Button, Group, Options, Segments, action, flag, say, switch, when, with_words,
};
use nucleus_sampling::{Settings, Stage};
use nucleus_words::summary;

choice! {
    /// The last two are pairs of examples.
    Subject { Examples "examples", Settings "settings", Twins "twins", Files "files" }
}

impl Subject {
    /// Its values of `example` and `example_b`.
    fn pair(self) -> Option<[Example; 2]> {
        match self {
            Self::Twins => Some([Example::CapitalTuned, Example::Capital]),
            Self::Files => Some([Example::Own, Example::OwnB]),
            Self::Examples | Self::Settings => None,
        }
    }

    fn of(params: Params) -> Self {
        let pair = Some([keys::EXAMPLE, keys::EXAMPLE_B].map(|key| params.get(key)));
        match params.get(keys::COMPARE) {
            Comparison::Settings => Self::Settings,
            Comparison::Examples => [Self::Twins, Self::Files]
                .into_iter()
                .find(|subject| subject.pair() == pair)
                .unwrap_or(Self::Examples),
        }
    }

    fn show(self, params: Params, sources: Sources) {
        let is_settings = self == Self::Settings;
        params.set(
            keys::COMPARE,
            if is_settings { Comparison::Settings } else { Comparison::Examples },
        );
        if let Some([first, second]) = self.pair() {
            if params.get(keys::EXAMPLE) != first {
                params.reset(keys::POSITION);
            }
            params.reset(keys::POSITION_B);
            params.set(keys::EXAMPLE, first);
            params.set(keys::EXAMPLE_B, second);
            return;
        }
        let lacks_file =
            params.get(keys::EXAMPLE) == Example::Own && sources.own_data.imported.read().is_none();
        if lacks_file || Self::of(params) == Self::Twins {
            params.reset(keys::EXAMPLE);
        }
        if !is_settings && [Example::OwnB, Example::Capital].contains(&params.get(keys::EXAMPLE_B))
        {
            params.reset(keys::POSITION_B);
            params.reset(keys::EXAMPLE_B);
        }
    }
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
    view! { <Group class="segments">{Vec::from([Stage::TopK, Stage::TopP, Stage::MinP].map(preset))}</Group> }
}

#[component]
pub fn Compare(scenario: Scenario, sources: Sources) -> impl IntoView {
    let params = scenario.params;
    let subjects = move || {
        let options = Options::new(
            move || Some(Subject::of(params)),
            move |subject| subject.show(params, sources),
        );
        view! {
            <Group class="row spread">
                <Segments label="compare.label" group="compare" options />
                {when(move || params.is_default(keys::COMPARE), move || view! { <Presets scenario /> }.into_any())}
            </Group>
        }
        .into_any()
    };
    let body = move |comparison| match comparison {
        Comparison::Settings => view! { <TwoSettings scenario sources /> }.into_any(),
        Comparison::Examples => view! { <TwoExamples scenario sources /> }.into_any(),
    };
    view! {
        <Group class="stack compare-view">
            {(params.layout == Layout::Page).then(|| with_words("text", subjects))}
            {switch(move || params.get(keys::COMPARE), body)}
        </Group>
    }
}
