//! The lesson as an essay, or one section at a time.

use super::section_view::SectionView;
use super::sections::SECTIONS;
use crate::browser::lesson::{show_section, watch_slide_keys};
use crate::prelude::*;
use crate::state::lesson::Visits;
use crate::state::link::{Layout, Params, keys};
use crate::state::{Sources, Tasks};
use crate::views::widgets::{
    Button, Group, Paragraph, Rich, action, call_on_cleanup, effect, flag, switch, t, text,
};
use wasm_bindgen::JsValue;
use web_sys::EventTarget;

/// One section at a time, large.
#[component]
fn Presentation(params: Params, section: Callback<usize, AnyView>) -> impl IntoView {
    let current = move || params.get(keys::SECTION);
    let moved = move |by: isize| {
        current().checked_add_signed(by).filter(|to| (1..=SECTIONS.len()).contains(to))
    };
    let go = move |by| moved(by).into_iter().for_each(|to| params.set(keys::SECTION, to));
    let mover = move |key, by| {
        view! { <Button label=t(key) disabled=flag(move || moved(by).is_none()) on_press=action(move || go(by)) /> }.into_any()
    };
    let (node, tasks) = (NodeRef::<leptos::html::Div>::new(), Tasks::new());
    effect(move || {
        let Some(slides) = node.get() else { return };
        let on_key = tasks.listener(move |step: JsValue| match step.as_f64() {
            Some(step) => go(step as isize),
            None => params.reset(keys::PRESENT),
        });
        let target: EventTarget =
            if params.layout == Layout::Page { document().into() } else { slides.into() };
        call_on_cleanup(watch_slide_keys(&target, &on_key));
    });
    view! {
        <div class="lesson presenting" node_ref=node>
            <Group class="row spread">
                <Group class="row">
                    {vec![mover("lesson.previous", -1), mover("lesson.next", 1)]}
                    <Paragraph text=text(move || format!("{} / {}", current(), SECTIONS.len())) role="status" />
                </Group>
                <Button label=t("lesson.stop_presenting") on_press=action(move || params.reset(keys::PRESENT)) />
            </Group>
            {switch(current, move |number| section.run(number - 1))}
        </div>
    }
}

#[component]
fn Essay(params: Params, section: Callback<usize, AnyView>) -> impl IntoView {
    let node = NodeRef::<leptos::html::Div>::new();
    // Only the page may scroll: an embedded lesson leaves its host alone.
    if params.layout == Layout::Page {
        effect(move || {
            if let Some(essay) = node.get() {
                call_on_cleanup(show_section(&essay, params.get(keys::SECTION) - 1));
            }
        });
    }
    view! {
        <div class="lesson" node_ref=node>
            <Group class="stack opening">
                <Paragraph text=t("lesson.title") class="title" />
                <Paragraph text=t("lesson.intro") class="prose" />
                <Group class="row">
                    <Button label=t("lesson.present") on_press=action(move || params.set(keys::PRESENT, true)) />
                </Group>
            </Group>
            {(0..SECTIONS.len()).map(|index| section.run(index)).collect::<Vec<_>>()}
            <Rich pieces=Box::new(|words| words.pieces("lesson.credit", &[])) class="hint" />
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Loading,
    Essay,
    Presentation,
}

#[component]
pub fn Lesson(
    params: Params,
    sources: Sources,
    visits: Visits,
    page_url: Signal<String>,
) -> impl IntoView {
    sources.language.need("lesson");
    let mode = move || match params.get(keys::PRESENT) {
        _ if !sources.language.words.read().has("lesson.title") => Mode::Loading,
        false => Mode::Essay,
        true => Mode::Presentation,
    };
    switch(mode, move |mode| {
        let slide = mode == Mode::Presentation;
        let section = Callback::new(move |index| {
            view! { <SectionView index slide lesson=params sources visits page_url /> }.into_any()
        });
        match mode {
            Mode::Loading => {
                view! { <Paragraph text=t("load.waiting") role="status" /> }.into_any()
            }
            Mode::Essay => view! { <Essay params section /> }.into_any(),
            Mode::Presentation => view! { <Presentation params section /> }.into_any(),
        }
    })
}
