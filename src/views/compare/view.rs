//! The choice of what to compare.

use super::sides::{TwoExamples, TwoSettings};
use crate::prelude::*;
use crate::state::link::{Comparison, Example, Layout, Params, choice, keys};
use crate::state::{Scenario, Sources};
use crate::views::widgets::{Group, Options, Segments, Select, switch, with_words};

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
            _ if params.get(keys::EXAMPLE_B) == Example::OwnB => Self::Files,
            _ if pair == Self::Twins.pair() => Self::Twins,
            Comparison::Examples => Self::Examples,
        }
    }

    fn show(self, params: Params, sources: Sources) {
        let is_settings = self == Self::Settings;
        params.set(
            keys::COMPARE,
            if is_settings { Comparison::Settings } else { Comparison::Examples },
        );
        if let Some([mut first, second]) = self.pair() {
            // The other views show `example` too, so it names a file only once there is one.
            if first == Example::Own && sources.own_data.imported.read().is_none() {
                first = params.get(keys::EXAMPLE);
            }
            if params.get(keys::EXAMPLE) != first {
                params.reset(keys::POSITION);
            }
            params.reset(keys::POSITION_B);
            params.set(keys::EXAMPLE, first);
            params.set(keys::EXAMPLE_B, second);
            return;
        }
        if Self::of(params) == Self::Twins {
            params.reset(keys::EXAMPLE);
        }
        if !is_settings && [Example::OwnB, Example::Capital].contains(&params.get(keys::EXAMPLE_B))
        {
            params.reset(keys::POSITION_B);
            params.reset(keys::EXAMPLE_B);
        }
    }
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
            <Group class="row subjects">
                <Segments label="compare.label" group="compare" options=options.among(|| vec![Subject::Examples, Subject::Settings]) />
                <Select label="compare.more" placeholder="examples.more_short" group="compare" options=options.among(|| vec![Subject::Twins, Subject::Files]) />
            </Group>
        }
        .into_any()
    };
    let body = move |comparison| match comparison {
        Comparison::Settings => view! { <TwoSettings scenario sources /> }.into_any(),
        Comparison::Examples => view! { <TwoExamples scenario sources /> }.into_any(),
    };
    with_words("text", move || {
        view! {
            <Group class="stack compare-view">
                {(params.layout == Layout::Page).then(subjects)}
                {switch(move || params.get(keys::COMPARE), body)}
            </Group>
        }
        .into_any()
    })
}
