//! The fold that holds the Engines panel. On the page, a link remembers that it is open.

use super::panel::Engines;
use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::{Layout, Params, Part, keys};
use crate::views::widgets::{Fold, effect};
use std::cell::Cell;

/// Whether the fold is open, kept in step with `show=engines`.
fn linked(params: Params) -> RwSignal<bool> {
    let is_named = move || params.get(keys::SHOW).has(Part::Engines);
    // A link that makes one of the panel's choices opens it too.
    let has_choice = move || {
        !(params.is_default(keys::ENGINE)
            && params.is_default(keys::ORDER)
            && params.is_default(keys::CODE))
    };
    let shown = RwSignal::new(untrack(|| is_named() || has_choice()));
    let last = Cell::new(untrack(|| (is_named(), shown.get())));
    effect(move || {
        let (named, open, has_choice) = (is_named(), shown.get(), has_choice());
        let (was_named, was_open) = last.get();
        if named != was_named {
            last.set((named, named));
            shown.set(named);
        } else if open != was_open || open && !has_choice {
            last.set((open, open));
            params.set(keys::SHOW, params.get(keys::SHOW).with(Part::Engines, open));
        }
    });
    shown
}

#[component]
pub fn EnginesFold(scenario: Scenario) -> impl IntoView {
    let params = scenario.params;
    let shown = if params.layout == Layout::Page { linked(params) } else { RwSignal::new(true) };
    view! { <Fold title="engines.title" class="card" shown><Engines scenario /></Fold> }
}
