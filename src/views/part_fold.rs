//! The fold that holds one part of a figure. On the page, a link remembers that it is open.

use super::widgets::{Fold, effect};
use crate::prelude::*;
use crate::state::link::{Layout, Params, Part, keys};
use std::cell::Cell;

/// Whether a key that only this part's controls set is in use.
fn has_choice(params: Params, part: Part) -> bool {
    match part {
        Part::Draws => !params.is_default(keys::DRAWS),
        Part::Engines => {
            !(params.is_default(keys::ENGINE)
                && params.is_default(keys::ORDER)
                && params.is_default(keys::CODE))
        }
        _ => false,
    }
}

/// Whether the fold is open, kept in step with `show`. A link with one of its choices opens it too.
fn linked(params: Params, part: Part) -> RwSignal<bool> {
    let is_named = move || params.get(keys::SHOW).has(part);
    let has_choice = move || has_choice(params, part);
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
            params.set(keys::SHOW, params.get(keys::SHOW).with(part, open));
        }
    });
    shown
}

#[component]
pub fn PartFold(
    params: Params,
    part: Part,
    title: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let is_page = params.layout == Layout::Page;
    let shown = if is_page { linked(params, part) } else { RwSignal::new(true) };
    view! { <Fold title class="card" shown>{children()}</Fold> }
}
