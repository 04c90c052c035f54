//! A figure with its author's presets and caption.

use super::current_view::CurrentView;
use super::lazy::lazy_view;
use super::presets::Presets;
use super::widgets::{Paragraph, text, when};
use crate::prelude::*;
use crate::state::link::{Params, keys};
use crate::state::{Scenario, Sources};

#[component]
pub fn AuthoredFigure(
    scenario: Scenario,
    sources: Sources,
    page_url: Signal<String>,
) -> impl IntoView {
    let params = scenario.params;
    let presets = move || lazy_view!(|params: Params| view! { <Presets params /> });
    view! {
        {when(move || !params.is_default(keys::PRESETS), presets)}
        <CurrentView scenario sources page_url />
        <Paragraph text=text(move || params.get(keys::CAPTION)) class="caption" />
    }
}
