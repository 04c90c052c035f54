//! One section: its words, its prediction and its figure.

use super::numbers;
use super::quiz::Prediction;
use super::sections::SECTIONS;
use super::steps::Steps;
use crate::export::snippets::{self, Entry};
use crate::prelude::*;
use crate::state::lesson::{Visit, Visits};
use crate::state::link::{Example, Layout, Params, Slot, View, keys};
use crate::state::{Scenario, Sources};
use crate::views::figure::Figure;
use crate::views::generate::RunList;
use crate::views::widgets::{
    Group, Options, Paragraph, Rich, Segments, effect, memo, say, t, text, when,
};
use nucleus_sampling::Engine;

#[component]
pub fn SectionView(
    index: usize,
    /// Sets the words beside the figures, not between them.
    slide: bool,
    /// The keys of the lesson that it is part of.
    lesson: Params,
    sources: Sources,
    visits: Visits,
    page_url: Signal<String>,
) -> impl IntoView {
    let (section, visit) = (&SECTIONS[index], visits.read_value()[index].clone());
    let guess = RwSignal::new(visit.as_ref().and_then(|visit| visit.guess));
    let params =
        visit.map_or_else(|| section.figure.figure(), |visit| Params::restored(visit.figure));
    effect(move || {
        visits.write_value()[index] = Some(Visit { figure: params.snapshot(), guess: guess.get() })
    });
    let scenario = Scenario::new(sources, params);
    let other = (params.get(keys::VIEW) == View::Compare)
        .then(|| scenario.beside(keys::EXAMPLE_B, Slot::First));
    let (told, other) = (scenario.throttled(), other.map(Scenario::throttled));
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
        let runs = memo(move || {
            sources
                .recordings
                .runs(name)
                .map(|runs| runs.iter().take(count).cloned().collect())
                .unwrap_or_default()
        });
        view! {
            <Group class="card stack">
                <RunList runs brief=name == "facts" />
                <Paragraph text=t("runs.recorded") class="hint" />
            </Group>
        }
    });
    let quiz = section
        .quiz
        .as_ref()
        .map(|quiz| view! { <Prediction section quiz figure=params sources guess /> });
    let answered = move || section.quiz.is_none() || guess.get().is_some();
    let chooser = |label, group, options| view! { <Segments label group options /> }.into_any();
    let figure = if section.name == "steps" {
        view! { <Steps scenario /> }.into_any()
    } else {
        view! { <Figure scenario sources /> }.into_any()
    };
    let extra = match section.name {
        "tokens" => {
            let options = Options::of_key(params, keys::EXAMPLE)
                .among(|| vec![Example::Peaked, Example::Flat]);
            Some(chooser("examples.label", "example", options))
        }
        "temperature" => {
            let options = Options::of_key(params, keys::ENGINE)
                .among(|| vec![Engine::TEXTBOOK, Engine::LLAMA_CPP]);
            Some(chooser("engines.label", "engine", options))
        }
        _ => None,
    };

    let link = move |mut entries: Vec<Entry>| {
        let of_the_reader = [keys::LANG.any().name(), keys::THEME.any().name()];
        entries
            .extend(lesson.entries().into_iter().filter(|entry| of_the_reader.contains(&entry.0)));
        snippets::link(&page_url.read(), &entries)
    };
    let own_link = text(move || {
        link(vec![("view".into(), "lesson".into()), ("section".into(), (index + 1).to_string())])
    });
    let explorer_link = text(move || {
        let of_the_lesson =
            [keys::CONTROLS.any().name(), keys::SHOW.any().name(), keys::CHART.any().name()];
        link(
            params
                .entries()
                .into_iter()
                .filter(|entry| !of_the_lesson.contains(&entry.0))
                .collect(),
        )
    });
    let target = (lesson.layout != Layout::Page).then_some("_blank");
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
