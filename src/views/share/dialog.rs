//! The Share button and its dialog.

use super::snippets::Sharing;
use crate::state::Sources;
use crate::state::link::Params;
use crate::views::lazy::lazy_view;
use crate::views::widgets::{Button, Group, action, t, when};
use leptos::prelude::*;

#[component]
pub fn Share(params: Params, sources: Sources, page_url: Signal<String>) -> impl IntoView {
    let dialog = NodeRef::<leptos::html::Dialog>::new();
    let shown = RwSignal::new(false);
    let open = action(move || {
        shown.set(true);
        if let Some(dialog) = dialog.get() {
            _ = dialog.show_modal();
        }
    });
    let close = action(move || {
        if let Some(dialog) = dialog.get() {
            dialog.close();
        }
    });
    let content = move || {
        lazy_view!(
            |params: Params, sources: Sources, page_url: Signal<String>| view! { <Sharing params sources page_url /> }
        )
    };
    view! {
        <Button label=t("share.open") class="primary" on_press=open />
        <dialog node_ref=dialog aria-label=t("share.open") on:close=move |_: web_sys::Event| shown.set(false)>
            <Group class="stack">
                <Group class="row spread">
                    <h2>{t("share.title")}</h2>
                    <Button label=t("share.close") on_press=close />
                </Group>
                {when(move || shown.get(), content)}
            </Group>
        </dialog>
    }
}
