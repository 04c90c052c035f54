//! The figure as it will be embedded, with the choices that shape it.

use super::author_form::{AuthorForm, Frame};
use super::parts::Parts;
use crate::prelude::*;
use crate::state::link::Params;
use crate::state::{Scenario, Sources};
use crate::views::authored::AuthoredFigure;
use crate::views::chart::watch_size;
use crate::views::widgets::{Fold, Group, Paragraph, effect, t};

/// Its `height` is the one that a snippet reserves.
#[component]
pub fn Preview(
    params: Params,
    sources: Sources,
    page_url: Signal<String>,
    height: RwSignal<f64>,
    frame: Frame,
    is_element: Signal<bool>,
) -> impl IntoView {
    let scenario = Scenario::new(sources, params);
    let node = NodeRef::<leptos::html::Div>::new();
    effect(move || {
        if let Some(preview) = node.get() {
            watch_size(&preview, Box::new(move |size| height.set(size.1)));
        }
    });
    view! {
        <Parts params />
        <Fold title="author.title">
            <AuthorForm params frame is_element />
        </Fold>
        <Paragraph text=t("share.preview") class="hint" />
        <Group class="preview">
            <div class="embedded" node_ref=node>
                <AuthoredFigure scenario sources page_url />
            </div>
        </Group>
    }
}
