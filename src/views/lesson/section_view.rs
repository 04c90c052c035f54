//! One section: its words, its prediction and its figure.

use super::numbers;
use super::quiz::Prediction;
use super::sections::SECTIONS;
use super::steps::Steps;
use crate::state::{App, Key, Knobs, Params, Side, Visit};
use crate::views::figure::Figure;
use crate::views::generate::RunList;
use crate::views::widgets::{Group, Rich, Segments, Text, bind, effect, say, t, text, when};
use leptos::prelude::*;

#[component]
pub fn SectionView(
    index: usize,
    /// Sets the words beside the figures, not between them.
    #[prop(optional)]
    slide: bool,
) -> impl IntoView {
    let (app, section) = (App::here(), &SECTIONS[index]);
    let visit = app.lesson.read_value()[index].clone();
    let params = visit
        .as_ref()
        .map_or_else(|| Params::detached(section.figure), |visit| Params::restored(&visit.entries));
    let guess = RwSignal::new(visit.and_then(|visit| visit.guess));
    effect(move || {
        app.lesson.write_value()[index] =
            Some(Visit { entries: params.entries(), guess: guess.get() });
    });
    let side = Side::new(app, params, Key::Example, Knobs::FIRST);
    let other = params
        .is(Key::View, "compare")
        .then(|| Side::new(app, params, Key::ExampleB, Knobs::FIRST));
    let (told, other) = (side.calm(app), other.map(|other| other.calm(app)));
    let prose = move |part: &'static str, class| {
        view! {
            <Rich
                pieces=Box::new(move |words| numbers::pieces(
                    words,
                    &[section.name, part].concat(),
                    told,
                    other,
                ))
                class
            />
        }
        .into_any()
    };
    let runs = section.runs.map(|(name, count)| {
        let runs = Callback::new(move |()| {
            app.shelf
                .runs(name)
                .map(|runs| runs.iter().take(count).cloned().collect())
                .unwrap_or_default()
        });
        view! {
            <Group class="card stack">
                <RunList runs brief=name == "facts" />
                <Text text=t("runs.recorded") class="hint" />
            </Group>
        }
    });
    let quiz =
        section.quiz.as_ref().map(|quiz| view! { <Prediction section quiz figure=params guess /> });
    let answered = move || section.quiz.is_none() || guess.get().is_some();
    let chooser = |key: Key, label, group, options: &[&'static str]| {
        let (value, on_pick) = bind(params, key);
        view! { <Segments label group options=options.to_vec() value on_pick /> }.into_any()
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
    // Each part in analysis order, with whether it is a figure.
    let parts = [
        (
            false,
            view! {
                <h2>
                    <a href=own_link target=target>
                        {title}
                    </a>
                </h2>
            }
            .into_any(),
        ),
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
            view! {
                <a class="full-page" href=explorer_link target=target>
                    {t("lesson.open")}
                </a>
            }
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
