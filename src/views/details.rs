//! The depth under a figure: the table, many draws, and the engines.

use super::engines::Engines;
use super::explore::{Draws, TokenTable};
use super::lazy::lazy_view;
use super::part_fold::PartFold;
use super::widgets::{call_on_cleanup, effect, when};
use crate::browser::element::watch_sight;
use crate::prelude::*;
use crate::state::link::{Layout, Params, Part, View, keys};
use crate::state::{Recordings, Scenario, Tasks};

fn has(params: Params, part: Part) -> bool {
    match params.layout {
        _ if params.get(keys::SHOW).has(part) => true,
        Layout::Page => part == Part::Engines || params.get(keys::VIEW) == View::Explore,
        _ => part == Part::Draws && !params.is_default(keys::DRAWS),
    }
}

#[component]
fn Panels(scenario: Scenario) -> impl IntoView {
    let (node, is_seen) = (NodeRef::<leptos::html::Div>::new(), RwSignal::new(true));
    effect(move || {
        if let Some(node) = node.get() {
            let listener = Tasks::new().listener(move |seen| is_seen.set(seen.is_truthy()));
            call_on_cleanup(watch_sight(&node, &listener));
        }
    });
    let (params, scenario) = (scenario.params, scenario.while_seen(is_seen));
    let fold = move |part, title, content: fn(Scenario) -> AnyView| {
        let build =
            move || view! { <PartFold params part title>{content(scenario)}</PartFold> }.into_any();
        when(move || has(params, part), build)
    };
    view! {
        <div class="stack details" node_ref=node>
            {fold(Part::Table, "table.title", |scenario| view! { <TokenTable scenario /> }.into_any())}
            {fold(Part::Draws, "draws.title", |scenario| view! { <Draws scenario /> }.into_any())}
            {fold(Part::Engines, "engines.title", |scenario| view! { <Engines scenario /> }.into_any())}
        </div>
    }
}

/// On the page they are below the first screen, so their code waits for its chart.
#[component]
pub fn Details(scenario: Scenario, recordings: Recordings) -> impl IntoView {
    let params = scenario.params;
    let is_due = move || match params.layout {
        Layout::Page => recordings.after_first_chart.holds(),
        _ => [Part::Table, Part::Draws, Part::Engines].into_iter().any(|part| has(params, part)),
    };
    when(is_due, move || lazy_view!(|scenario: Scenario| view! { <Panels scenario /> }))
}
