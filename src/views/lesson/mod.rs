//! The lesson: an essay whose figures are the app's own.

mod numbers;
mod quiz;
mod section_view;
mod sections;
mod steps;

use super::widgets::{
    Button, Group, Rich, Text, action, call_on_cleanup, effect, flag, switch, t, text,
};
use crate::state::{App, Key, Params};
use leptos::prelude::*;
use section_view::SectionView;
use sections::SECTIONS;
use wasm_bindgen::JsCast;

/// One section at a time, large.
#[component]
fn Presentation(params: Params) -> impl IntoView {
    let current = move || params.number(Key::Section);
    let mover = move |key, by: f64| {
        let at_end = flag(move || !(1.0..=SECTIONS.len() as f64).contains(&(current() + by)));
        view! {
            <Button
                label=t(key)
                disabled=at_end
                on_press=action(move || params.set_number(Key::Section, current() + by))
            />
        }
        .into_any()
    };
    let app = App::here();
    let node = NodeRef::<leptos::html::Div>::new();
    effect(move || {
        let Some(slides) = node.get() else { return };
        let on_key = move |step: wasm_bindgen::JsValue| match step.as_f64() {
            Some(step) => params.set_number(Key::Section, current() + step),
            None => params.reset(&[Key::Present]),
        };
        call_on_cleanup(app.host().watch_slide_keys(
            slides.unchecked_ref(),
            &app.outside.for_this_view().listener(Box::new(on_key)),
        ));
    });
    view! {
        <div class="lesson presenting" node_ref=node>
            <Group class="row spread">
                <Group class="row">
                    {vec![mover("lesson.previous", -1.0), mover("lesson.next", 1.0)]}
                    <Text
                        text=text(move || format!("{} / {}", current(), SECTIONS.len()))
                        role="status"
                    />
                </Group>
                <Button
                    label=t("lesson.stop_presenting")
                    on_press=action(move || params.reset(&[Key::Present]))
                />
            </Group>
            {switch(
                move || current() as usize - 1,
                |index| view! { <SectionView index slide=true /> }.into_any(),
            )}
        </div>
    }
}

#[component]
fn Essay(params: Params) -> impl IntoView {
    let app = App::here();
    let node = NodeRef::<leptos::html::Div>::new();
    // Only the page may scroll: an embedded lesson leaves its host alone.
    if app.is_page(params) {
        effect(move || {
            if let Some(essay) = node.get() {
                call_on_cleanup(
                    app.host().show_section(&essay, params.number(Key::Section) as u32 - 1),
                );
            }
        });
    }
    let section = |index| view! { <SectionView index /> }.into_any();
    view! {
        <div class="lesson" node_ref=node>
            <Group class="stack opening">
                <Text text=t("lesson.title") class="title" />
                <Text text=t("lesson.intro") class="prose" />
                <Group class="row">
                    <Button
                        label=t("lesson.present")
                        on_press=action(move || _ = params.set(Key::Present, "1"))
                    />
                </Group>
            </Group>
            {(0..SECTIONS.len()).map(section).collect::<Vec<_>>()}
            <Rich pieces=Box::new(|words| words.pieces("lesson.credit", &[])) class="hint" />
        </div>
    }
}

#[component]
pub fn Lesson(params: Params) -> impl IntoView {
    let app = App::here();
    app.host().need_words("lesson");
    let mode = move || {
        if app.words.get().has("lesson.title") {
            1 + usize::from(params.is(Key::Present, "1"))
        } else {
            0
        }
    };
    switch(mode, move |mode| match mode {
        0 => view! { <Text text=t("load.waiting") role="status" /> }.into_any(),
        1 => view! { <Essay params /> }.into_any(),
        _ => view! { <Presentation params /> }.into_any(),
    })
}
