//! The lesson as an essay, as slides, or as one figure alone.

use super::essay::Essay;
use super::exercises::Exercises;
use super::exhibit::Exhibit;
use super::figures::SectionFigure;
use super::links::Links;
use super::sections::{Form, SECTIONS, Section, place};
use super::slides::Deck;
use crate::prelude::*;
use crate::state::Sources;
use crate::state::lesson::{Notebook, Notes};
use crate::state::link::{Extent, Params, keys};
use crate::views::widgets::{Group, action, switch, t, with_words};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Essay,
    Slides,
    /// The figure of the section at this place.
    Alone(usize),
}

#[component]
fn Alone(
    section: &'static Section,
    sources: Sources,
    notebook: Notebook,
    links: Links,
) -> impl IntoView {
    let figure = match section.form {
        Form::Exercises => view! { <Exercises sources notebook links /> }.into_any(),
        _ => view! { <SectionFigure exhibit=Exhibit::revealed(section, sources) /> }.into_any(),
    };
    // An embed has a link of its own to the page.
    let to_essay = links.is_page().then(|| {
        view! { <a class="to-essay" href=links.to_section(|| section.number)>{t("lesson.whole")}</a> }.into_any()
    });
    view! { <Group class="lesson alone stack">{figure} {to_essay}</Group> }
}

#[component]
pub fn Lesson(
    params: Params,
    sources: Sources,
    notes: Notes,
    page_url: Signal<String>,
) -> impl IntoView {
    let (links, edition) = (Links { lesson: params, page_url }, RwSignal::new(0));
    let mode = move || match params.get(keys::PRESENT) {
        _ if params.get(keys::ONLY) == Extent::Figure => Mode::Alone(place(params)),
        false => Mode::Essay,
        true => Mode::Slides,
    };
    let build = move |(mode, _): (Mode, usize)| {
        let notebook = Notebook::new(
            notes,
            params.layout,
            if mode == Mode::Slides { "slides" } else { "essay" },
        );
        let start_over = action(move || {
            notebook.clear();
            edition.set(edition.get() + 1);
        });
        match mode {
            Mode::Essay => view! { <Essay sources notebook links start_over /> }.into_any(),
            Mode::Slides => view! { <Deck sources notebook links start_over /> }.into_any(),
            Mode::Alone(place) => {
                view! { <Alone section=&SECTIONS[place] sources notebook links /> }.into_any()
            }
        }
    };
    with_words("lesson", move || switch(move || (mode(), edition.get()), build))
}
