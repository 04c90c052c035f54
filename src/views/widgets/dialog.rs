//! A button that opens a dialog.

use super::controls::Button;
use super::flow::{action, t, when};
use super::prose::Group;
use crate::prelude::*;

#[component]
pub fn DialogButton(
    label: &'static str,
    title: &'static str,
    class: &'static str,
    /// Built each time that the dialog opens. It is given a way to close it.
    content: Box<dyn Fn(Callback<()>) -> AnyView + Send + Sync>,
) -> impl IntoView {
    let dialog = NodeRef::<leptos::html::Dialog>::new();
    let shown = RwSignal::new(false);
    let open = action(move || {
        shown.set(true);
        if let Some(dialog) = dialog.get() {
            // A click beside it closes it.
            _ = dialog.set_attribute("closedby", "any");
            _ = dialog.show_modal();
        }
    });
    let close = action(move || {
        if let Some(dialog) = dialog.get() {
            dialog.close();
        }
    });
    let inside = when(move || shown.get(), move || content(close));
    view! {
        <Button label=t(label) class on_press=open />
        <dialog node_ref=dialog aria-label=t(label) on:close=move |_: web_sys::Event| shown.set(false)>
            <Group class="stack">
                <Group class="row spread">
                    <h2>{t(title)}</h2>
                    <Button label=t("share.close") on_press=close />
                </Group>
                {inside}
            </Group>
        </dialog>
    }
}
