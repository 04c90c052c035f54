//! A text as a strip of tokens, shaded by probability.

use super::widgets::{effect, memo, t, text};
use leptos::prelude::*;
use nucleus_analysis::readable;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

/// Pixels kept clear around the current token.
const MARGIN: i32 = 4;

#[derive(Clone, PartialEq)]
pub struct StripToken {
    text: String,
    class: String,
}

impl StripToken {
    /// `marks` are classes, each with whether the token has it.
    pub fn new(bytes: &[u8], probability: Option<f64>, marks: &[(&str, bool)]) -> Self {
        // The less likely, the stronger the shade.
        let surprise = probability
            .map_or(0, |p| [0.5, 0.1, 0.01].into_iter().filter(|&level| p < level).count());
        let marks = marks.iter().filter(|mark| mark.1);
        let class = marks.fold(format!("surprise-{surprise}"), |class, mark| class + " " + mark.0);
        Self { text: readable(bytes), class }
    }
}

/// Scrolls `strip`, and nothing around it, to its current token or else its last.
fn reveal_current(strip: &HtmlElement) -> Option<()> {
    let token = strip.query_selector(".current").ok()?.or_else(|| strip.last_element_child())?;
    let token: &HtmlElement = token.unchecked_ref();
    let bottom = token.offset_top() + token.offset_height() + MARGIN - strip.client_height();
    strip.set_scroll_top(strip.scroll_top().min(token.offset_top() - MARGIN).max(bottom));
    Some(())
}

/// The strip is one stop for the keyboard, whose arrows then move along it.
#[component]
pub fn TokenStrip(
    tokens: Memo<Vec<StripToken>>,
    /// Text before the tokens.
    lead: Signal<String>,
    /// Hears of the index that was clicked.
    #[prop(optional)]
    on_pick: Option<Callback<usize>>,
    /// Hears of an arrow key, as -1 or 1.
    #[prop(optional)]
    on_step: Option<Callback<isize>>,
) -> impl IntoView {
    let token = move |index: usize| {
        let part = |pick: fn(&StripToken) -> &String| {
            text(move || tokens.read().get(index).map(pick).cloned().unwrap_or_default())
        };
        let pick = move |_| {
            if let Some(on_pick) = on_pick {
                on_pick.run(index);
            }
        };
        view! {
            <span class=part(|token| &token.class) on:click=pick>
                {part(|token| &token.text)}
            </span>
        }
        .into_any()
    };
    let step = move |event: KeyboardEvent| {
        let direction = ["ArrowLeft", "", "ArrowRight"].iter().position(|&key| event.key() == key);
        if let Some((on_step, direction)) = on_step.zip(direction) {
            event.prevent_default();
            on_step.run(direction as isize - 1);
        }
    };
    // Unlike `list`, `For` keeps the tokens that are there when one is added.
    let count = memo(move || tokens.read().len());
    let node = NodeRef::<leptos::html::P>::new();
    let place = memo(move || {
        let tokens = tokens.read();
        tokens.iter().position(|token| token.class.contains("current")).unwrap_or(tokens.len())
    });
    effect(move || {
        if let Some(strip) = node.get().filter(|_| on_step.is_some()) {
            _ = place.get();
            // By then the other effects have put the tokens in.
            wasm_bindgen_futures::spawn_local(async move { _ = reveal_current(&strip) });
        }
    });
    view! {
        <p
            node_ref=node
            class="strip"
            role=on_step.map(|_| "group")
            aria-label=on_step.map(|_| t("strip.label"))
            tabindex=on_step.map(|_| "0")
            on:keydown=step
        >
            <span class="lead">{lead}</span>
            <For each=move || 0..count.get() key=|index| *index children=token />
        </p>
    }
}
