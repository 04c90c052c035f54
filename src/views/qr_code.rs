//! A link as a QR code.

use crate::browser::paint_canvas;
use crate::prelude::*;
use crate::views::widgets::{Paragraph, effect, say, t, text};
use nucleus_charts::qr_code;

#[component]
pub fn QrCode(link: Signal<String>) -> impl IntoView {
    let node = NodeRef::<leptos::html::Canvas>::new();
    let too_long = RwSignal::new(false);
    effect(move || {
        let code = qr_code::marks(&link.get());
        too_long.set(code.is_none());
        if let Some((canvas, (marks, side))) = node.get().zip(code) {
            paint_canvas(&canvas, &marks, (side, side), "", 1.0);
        }
    });
    view! {
        <canvas
            node_ref=node
            class=text(move || if too_long.get() { "gone" } else { "qr" }.into())
            role="img"
            aria-label=t("share.qr")
        ></canvas>
        <Paragraph
            text=say(move |words| {
                words.say(if too_long.get() { "share.qr_too_long" } else { "share.qr" }, &[])
            })
            class="hint"
        />
    }
}
