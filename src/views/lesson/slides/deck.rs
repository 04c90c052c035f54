//! Moves between the slides, by key or by button.

use super::slide::{FigureSlide, Progress, Slide, TextsSlide};
use super::stage::Stage;
use crate::browser::lesson::watch_keys;
use crate::export::snippets::is_public;
use crate::prelude::*;
use crate::state::lesson::Notebook;
use crate::state::link::{ChartForm, keys};
use crate::state::{Sources, Tasks};
use crate::views::lesson::contents::Contents;
use crate::views::lesson::exhibit::Exhibit;
use crate::views::lesson::links::Links;
use crate::views::lesson::sections::{Form, SECTIONS, place};
use crate::views::qr_code::QrCode;
use crate::views::widgets::{
    Button, Group, Paragraph, action, call_on_cleanup, callback, effect, flag, memo, say, switch,
    t, when,
};
use leptos::html::Div;
use web_sys::EventTarget;

const KEYS: &str = "Space ArrowRight PageDown ArrowLeft PageUp Q Escape";

#[derive(Clone, Copy)]
struct Position {
    links: Links,
    /// A section with recorded texts shows them first. This is the number of one that is past them.
    past_texts: RwSignal<usize>,
    /// Of the slide on screen, if that has a figure.
    progress: StoredValue<Option<Progress>>,
}

impl Position {
    /// The section's place, and whether its texts are on screen.
    fn get(self) -> (usize, bool) {
        let section = &SECTIONS[place(self.links.lesson)];
        (
            place(self.links.lesson),
            section.runs.is_some() && self.past_texts.get() != section.number,
        )
    }

    fn go(self, place: usize, to_start: bool) {
        let Some(section) = SECTIONS.get(place) else { return };
        self.past_texts.set(if to_start { 0 } else { section.number });
        self.links.lesson.set(keys::SECTION, section.number);
    }

    fn forward(self) {
        match self.get() {
            (place, true) => self.go(place, false),
            _ if self.progress.get_value().is_some_and(Progress::advance) => {}
            (place, false) => self.go(place + 1, true),
        }
    }

    fn back(self) {
        match self.get() {
            (place, false) if SECTIONS[place].runs.is_some() => self.go(place, true),
            (place, _) => self.go(place.saturating_sub(1), false),
        }
    }
}

/// The QR code of the essay, at the section on screen.
#[component]
fn Invitation(links: Links) -> impl IntoView {
    let link = links.to_section(move || links.lesson.get(keys::SECTION));
    let warning = say(move |words| {
        if is_public(&links.page_url.read()) {
            String::new()
        } else {
            words.say("lesson.local", &[])
        }
    });
    view! {
        <Group class="invitation">
            <QrCode link />
            <Paragraph text=link class="address" />
            <Paragraph text=warning class="hint" />
        </Group>
    }
}

#[component]
pub fn Deck(
    sources: Sources,
    notebook: Notebook,
    links: Links,
    start_over: Callback<()>,
) -> impl IntoView {
    let (lesson, invites) = (links.lesson, RwSignal::new(false));
    let position = Position {
        links,
        past_texts: notebook.number("past texts".into()),
        progress: StoredValue::new(None),
    };
    let press = move |key: &str| match key {
        _ if invites.get() => invites.set(false),
        "Q" => invites.set(true),
        "Escape" => lesson.reset(keys::PRESENT),
        "ArrowLeft" | "PageUp" => position.back(),
        _ => position.forward(),
    };
    let (node, tasks) = (NodeRef::<Div>::new(), Tasks::new());
    effect(move || {
        let Some(deck) = node.get() else { return };
        let on_key = tasks.listener(move |key| press(&key.as_string().unwrap_or_default()));
        // An embed hears only the keys that are pressed inside it.
        let target: EventTarget = if links.is_page() { document().into() } else { deck.into() };
        call_on_cleanup(watch_keys(&target, KEYS, &on_key));
    });

    let slide = move |(place, is_texts): (usize, bool)| {
        let section = &SECTIONS[place];
        position.progress.set_value(None);
        if section.form == Form::Exercises {
            let sentence =
                Box::new(|words: &nucleus_words::Words| words.pieces("exercises.task", &[]));
            return view! { <Slide section sentence><Invitation links /></Slide> }.into_any();
        }
        let exhibit = Exhibit::noted(section, sources, notebook);
        if is_texts {
            return view! { <TextsSlide exhibit /> }.into_any();
        }
        // The running sum's curve would take half the height of the bars.
        if exhibit.scenario.params.is_default(keys::CHART) {
            exhibit.scenario.params.set(keys::CHART, ChartForm::Bars);
        }
        let progress = Progress::new(exhibit, notebook);
        position.progress.set_value(Some(progress));
        view! { <FigureSlide progress /> }.into_any()
    };
    let button = move |label, key: &'static str, place_at_end: Option<usize>| {
        let disabled = flag(move || Some(place(lesson)) == place_at_end);
        view! { <Button label=t(label) class="quiet" disabled on_press=action(move || press(key)) /> }.into_any()
    };
    view! {
        <Stage node>
            {switch(move || position.get(), slide)}
            {when(move || invites.get(), move || view! { <Invitation links /> }.into_any())}
            <Group class="row remote">
                {button("lesson.previous", "PageUp", Some(0))}
                {button("lesson.next", "PageDown", Some(SECTIONS.len() - 1))}
                <Contents current=memo(move || place(lesson)) go_to=callback(move |place| position.go(place, true)) />
                {button("lesson.invite", "Q", None)}
                <Button label=t("lesson.start_over") class="quiet" on_press=start_over />
                <Button label=t("lesson.stop_presenting") class="quiet" on_press=action(move || lesson.reset(keys::PRESENT)) />
            </Group>
        </Stage>
    }
}
