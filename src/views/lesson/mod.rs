//! The lesson: an essay whose figures are the app's own.

mod numbers;
mod quiz;
mod sections;
mod steps;

use super::figure::Figure;
use super::generate::RunList;
use super::widgets::{
    Button, Group, Rich, Segments, Text, action, call_on_cleanup, callback, effect, flag, say,
    switch, t, text, when,
};
use crate::state::{App, Key, Knobs, Params, Side};
use leptos::prelude::*;
use quiz::Prediction;
use sections::SECTIONS;
use steps::Steps;
use wasm_bindgen::JsCast;

#[component]
fn SectionView(
    index: usize,
    /// Sets the words beside the figures, not between them.
    #[prop(optional)]
    slide: bool,
) -> impl IntoView {
    let (app, section) = (App::here(), &SECTIONS[index]);
    let params = Params::detached(section.figure);
    let side = Side::new(app, params, Key::Example, Knobs::FIRST);
    let other = params
        .is(Key::View, "compare")
        .then(|| Side::new(app, params, Key::ExampleB, Knobs::FIRST));
    let (told, other) = (side.calm(app), other.map(|other| other.calm(app)));
    let prose = move |part: &'static str, class| {
        view! { <Rich pieces=Box::new(move |words| numbers::pieces(words, &[section.name, part].concat(), told, other)) class /> }.into_any()
    };
    let runs = section.runs.map(|(name, count)| {
        let runs = Callback::new(move |()| app.shelf.runs(name).map(|runs| runs.iter().take(count).cloned().collect()).unwrap_or_default());
        view! { <Group class="card stack"><RunList runs brief=name == "facts" /><Text text=t("runs.recorded") class="hint" /></Group> }
    });
    let guess = RwSignal::new(None);
    let quiz =
        section.quiz.as_ref().map(|quiz| view! { <Prediction section quiz figure=params guess /> });
    let answered = move || section.quiz.is_none() || guess.get().is_some();
    let chooser = |key: Key, label, group, options: &[&'static str]| {
        let on_pick = callback(move |name: String| _ = params.set(key, &name));
        view! { <Segments label group options=options.to_vec() value=text(move || params.get(key)) on_pick /> }.into_any()
    };
    let figure = if section.name == "steps" {
        view! { <Steps side /> }.into_any()
    } else {
        view! { <Figure side /> }.into_any()
    };
    let extra = match section.name {
        "tokens" => Some(chooser(Key::Example, "examples.label", "example", &["peaked", "flat"])),
        "temperature" => {
            Some(chooser(Key::Engine, "engines.label", "engine", &["textbook", "llama.cpp"]))
        }
        _ => None,
    };

    let link = move |mut entries: Vec<String>| {
        entries.extend(
            [Key::Lang, Key::Theme]
                .into_iter()
                .filter(|&key| !app.params.is_default(key))
                .flat_map(|key| [key.name().into(), app.params.get(key)]),
        );
        app.host().snippet("link", entries, "", 0.0)
    };
    let own_link = text(move || {
        link(["view", "lesson", "section", &(index + 1).to_string()].map(String::from).to_vec())
    });
    let explorer_link = text(move || {
        let of_the_lesson = |pair: &&[String]| {
            [Key::Controls, Key::Show, Key::Chart].iter().any(|key| key.name() == pair[0])
        };
        link(
            params
                .entries()
                .chunks(2)
                .filter(|pair| !of_the_lesson(pair))
                .flatten()
                .cloned()
                .collect(),
        )
    });
    let target = (!app.is_page(app.params)).then_some("_blank");
    let title = say(move |words| format!("{}. {}", index + 1, words.of(section.name, "title")));
    // Each part in reading order, with whether it is a figure.
    let parts = [
        (false, view! { <h2><a href=own_link target=target>{title}</a></h2> }.into_any()),
        (false, prose(".body", "prose")),
        (true, runs.into_any()),
        (false, prose(".more", "prose")),
        (false, quiz.into_any()),
        (false, when(answered, move || prose(".move", "prose try"))),
        (true, extra.into_any()),
        (true, figure),
        (false, when(answered, move || prose(".notice", "prose notice"))),
        (
            true,
            view! { <a class="full-page" href=explorer_link target=target>{t("lesson.open")}</a> }
                .into_any(),
        ),
    ];
    let mut columns = [Vec::new(), Vec::new()];
    parts
        .into_iter()
        .for_each(|(is_figure, part)| columns[usize::from(slide && is_figure)].push(part));
    let [words, figures] = columns;
    view! {
        <section class=if slide { "slide" } else { "passage" }>
            <Group class="stack">{words}</Group>
            <Group class="stack">{figures}</Group>
        </section>
    }
}

/// One section at a time, large.
#[component]
fn Presentation(params: Params) -> impl IntoView {
    let current = move || params.number(Key::Section);
    let mover = move |key, by: f64| {
        let at_end = flag(move || !(1.0..=SECTIONS.len() as f64).contains(&(current() + by)));
        view! { <Button label=t(key) disabled=at_end on_press=action(move || params.set_number(Key::Section, current() + by)) /> }.into_any()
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
                    <Text text=text(move || format!("{} / {}", current(), SECTIONS.len())) role="status" />
                </Group>
                <Button label=t("lesson.stop_presenting") on_press=action(move || params.reset(&[Key::Present])) />
            </Group>
            {switch(move || current() as usize - 1, |index| view! { <SectionView index slide=true /> }.into_any())}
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
                <Group class="row"><Button label=t("lesson.present") on_press=action(move || _ = params.set(Key::Present, "1")) /></Group>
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
