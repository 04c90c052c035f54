//! The Share button and its dialog.

use super::snippets::Sharing;
use crate::prelude::*;
use crate::state::Sources;
use crate::state::link::Params;
use crate::views::lazy::lazy_view;
use crate::views::widgets::DialogButton;

#[component]
pub fn Share(params: Params, sources: Sources, page_url: Signal<String>) -> impl IntoView {
    let content = Box::new(move |_| {
        lazy_view!(
            |params: Params, sources: Sources, page_url: Signal<String>| view! { <Sharing params sources page_url /> }
        )
    });
    view! { <DialogButton label="share.open" title="share.open" class="primary" content /> }
}
