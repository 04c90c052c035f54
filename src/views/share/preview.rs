//! The figure as it will be embedded.

use crate::prelude::*;
use crate::state::link::Params;
use crate::state::{Scenario, Sources};
use crate::views::authored::AuthoredFigure;
use crate::views::chart::watch_size;
use crate::views::widgets::{Group, effect};

/// Its `height` is the one that a snippet reserves.
#[component]
pub fn Preview(
    params: Params,
    sources: Sources,
    page_url: Signal<String>,
    height: RwSignal<f64>,
) -> impl IntoView {
    let scenario = Scenario::new(sources, params);
    let node = NodeRef::<leptos::html::Div>::new();
    effect(move || {
        if let Some(preview) = node.get() {
            watch_size(&preview, Box::new(move |size| height.set(size.1)));
        }
    });
    view! {
        <Group class="preview">
            <div class="embedded" node_ref=node>
                <AuthoredFigure scenario sources page_url />
            </div>
        </Group>
    }
}
