//! Scales a slide to the screen, so that it is laid out alike on every projector.

use crate::prelude::*;
use crate::state::Appearance;
use crate::views::chart::watch_size;
use crate::views::widgets::{effect, memo, text};
use leptos::context::Provider;
use leptos::html::Div;

/// A slide has at least this many CSS pixels. At 1280 × 720, type of 15 px is then 24 px high.
const SLIDE: (f64, f64) = (800.0, 450.0);

#[component]
pub fn Stage(node: NodeRef<Div>, children: Children) -> impl IntoView {
    let scale = RwSignal::new(1.0);
    effect(move || {
        if let Some(screen) = node.get() {
            let fit = move |(width, height): (f64, f64)| {
                scale.set((width / SLIDE.0).min(height / SLIDE.1).max(1.0));
            };
            watch_size(&screen, Box::new(fit));
        }
    });
    // The charts stay sharp.
    let outer = Appearance::here();
    let sharp = memo(move || Appearance {
        pixel_ratio: outer.read().pixel_ratio * scale.get(),
        ..outer.get()
    });
    view! {
        <div class="lesson presenting" node_ref=node>
            <div class="screen" style:--scale=text(move || scale.get().to_string())>
                <Provider value=sharp>{children()}</Provider>
            </div>
        </div>
    }
}
