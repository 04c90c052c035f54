//! The view that the keys name: the lesson, or a figure.

use super::figure::Figure;
use super::lazy::lazy_view;
use super::lesson::Lesson;
use super::widgets::{Group, switch};
use crate::prelude::*;
use crate::state::lesson::Notes;
use crate::state::link::{Params, View, keys};
use crate::state::{Scenario, Sources};

#[component]
pub fn CurrentView(
    scenario: Scenario,
    sources: Sources,
    page_url: Signal<String>,
) -> impl IntoView {
    let (params, notes) = (scenario.params, Notes::default());
    let lesson = move || {
        lazy_view!(
            |params: Params, sources: Sources, notes: Notes, page_url: Signal<String>| view! {
                <Lesson params sources notes page_url />
            }
        )
    };
    switch(
        move || params.get(keys::VIEW) == View::Lesson,
        move |is_lesson| match is_lesson {
            true => view! { <Group class="figure stack">{lesson()}</Group> }.into_any(),
            false => view! { <Figure scenario sources /> }.into_any(),
        },
    )
}
