//! The generate view: the live model, and what decoding does to a text.

mod loader;
mod runs;
mod shaping;
mod stepper;

pub use runs::RunList;

use super::figure::Stage;
use super::source_bar::PickedPrompt;
use super::widgets::{callback, when};
use crate::state::{App, Key, Side};
use leptos::prelude::*;
use loader::ModelLoader;
use runs::SideBySide;
use shaping::Shaping;
use stepper::{PromptForm, Stepper};

#[component]
pub fn Generate(side: Side) -> impl IntoView {
    let (app, params) = (App::here(), side.params);
    app.host().need_words("model");
    // A preview of this view has its own keys, which the model does not follow.
    let ready = move || app.live.is_ready() && params == app.params;
    let is_live = move || ready() && params.is(Key::Example, "live");
    let on_choose = callback(move |rank: usize| {
        if let Some(source) = side.source().filter(|source| is_live() && rank < source.ranks()) {
            app.live.running.set(false);
            app.live.choose(source.id(rank));
        }
    });
    view! {
        <ModelLoader />
        {when(ready, move || view! { <PromptForm side /> }.into_any())}
        {when(move || !ready(), move || view! { <SideBySide params live=false /> }.into_any())}
        {when(is_live, move || view! { <Stepper side /> }.into_any())}
        {when(move || !is_live(), move || view! { <PickedPrompt side /> }.into_any())}
        <Stage side on_choose>
            <Shaping side />
        </Stage>
        {when(ready, move || view! { <SideBySide params live=true /> }.into_any())}
    }
}
