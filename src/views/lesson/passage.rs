//! One section of the essay: its words, its prediction and its figure.

use super::exercises::Exercises;
use super::exhibit::Exhibit;
use super::figures::{Runs, SectionFigure};
use super::links::Links;
use super::numbers::prose;
use super::quiz::{Prediction, Vote};
use super::sections::{Form, Section};
use crate::prelude::*;
use crate::state::Sources;
use crate::state::lesson::Notebook;
use crate::views::widgets::{t, when};

fn explained(exhibit: Exhibit, notebook: Notebook, links: Links) -> AnyView {
    let (told, vote) = (exhibit.throttled(), Vote::on(exhibit, notebook));
    let answered = move || !vote.is_some_and(Vote::is_open);
    let figure = {
        view! {
            <SectionFigure exhibit vote />
            <a class="full-page" href=links.to_explorer(exhibit.scenario.params) target=links.target()>
                {t("lesson.open")}
            </a>
        }
        .into_any()
    };
    vec![
        prose(told, ".body", "prose"),
        exhibit.section.runs.map(|_| view! { <Runs exhibit /> }.into_any()).into_any(),
        prose(told, ".more", "prose"),
        vote.map(|vote| view! { <Prediction vote /> }.into_any()).into_any(),
        when(answered, move || prose(told, ".move", "prose try")),
        figure,
        when(answered, move || prose(told, ".notice", "prose notice")),
    ]
    .into_any()
}

#[component]
pub fn Passage(
    section: &'static Section,
    sources: Sources,
    notebook: Notebook,
    links: Links,
) -> impl IntoView {
    let content = match section.form {
        Form::Exercises => view! { <Exercises sources notebook links /> }.into_any(),
        _ => explained(Exhibit::noted(section, sources, notebook), notebook, links),
    };
    view! {
        <section class="passage" tabindex="-1">
            <h2>
                <a href=links.to_section(|| section.number) target=links.target()>{t(&section.key(".title"))}</a>
            </h2>
            {content}
        </section>
    }
}
