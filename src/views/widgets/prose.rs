//! Text and the boxes that hold it.

use super::flow::{Worded, flag, list, t, text, when};
use crate::prelude::*;
use crate::state::{Language, memo};
use nucleus_words::Piece;

/// A paragraph. It takes no room while it is empty.
#[component]
pub fn Paragraph(
    text: Signal<String>,
    #[prop(optional)] class: &'static str,
    /// `status` or `alert`, for text that a screen reader should announce.
    #[prop(optional)]
    role: Option<&'static str>,
) -> impl IntoView {
    view! {
        <p class=class role=role>
            {text}
        </p>
    }
}

#[component]
pub fn Group(class: &'static str, children: Children) -> impl IntoView {
    view! { <div class=class>{children()}</div> }
}

/// A paragraph whose marked words take their concept's colour, or link somewhere.
#[component]
pub fn Rich(pieces: Worded<Vec<Piece>>, #[prop(optional)] class: &'static str) -> impl IntoView {
    let words = Language::here().words;
    let pieces = memo(move || pieces(&words.get()));
    let piece = move |index: usize| {
        let part = |pick: fn(&Piece) -> &String| {
            text(move || pieces.read().get(index).map(pick).cloned().unwrap_or_default())
        };
        let (words, target) = (part(|piece| &piece.text), part(|piece| &piece.target));
        if target.read().starts_with("https://") {
            view! {
                <a href=target target="_blank" rel="noreferrer">
                    {words}
                </a>
            }
            .into_any()
        } else {
            view! { <span class=target>{words}</span> }.into_any()
        }
    };
    view! { <p class=class>{list(move || pieces.read().len(), piece)}</p> }
}

/// A card under a heading from the catalogue.
#[component]
pub fn Panel(
    title: &'static str,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=["card panel ", class].concat()>
            <h2>{t(title)}</h2>
            {children()}
        </div>
    }
}

/// Depth that is one click away. It costs nothing until it is opened.
#[component]
pub fn Fold(
    title: &'static str,
    #[prop(optional)] open: bool,
    /// In place of `open`, for one that is also opened or watched from outside.
    #[prop(optional)]
    shown: Option<RwSignal<bool>>,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let shown = shown.unwrap_or_else(|| RwSignal::new(open));
    let toggled = move |event: web_sys::Event| {
        shown.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    };
    view! {
        <details class=["fold ", class].concat() open=flag(move || shown.get()) on:toggle=toggled>
            <summary>{t(title)}</summary>
            {when(move || shown.get(), move || children())}
        </details>
    }
}
