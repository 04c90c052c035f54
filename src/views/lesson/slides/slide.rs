//! One slide: it asks or sets a task, works through its steps, and then concludes.

use crate::prelude::*;
use crate::state::lesson::{Notebook, apply};
use crate::views::lesson::exhibit::Exhibit;
use crate::views::lesson::figures::{Runs, SectionFigure, method_of};
use crate::views::lesson::numbers::told;
use crate::views::lesson::quiz::{Choices, Vote};
use crate::views::lesson::sections::Section;
use crate::views::widgets::{Rich, Worded, t, text};
use nucleus_words::{Piece, Words};

/// How far a figure's slide has come.
#[derive(Clone, Copy)]
pub struct Progress {
    exhibit: Exhibit,
    vote: Option<Vote>,
    concluded: RwSignal<usize>,
}

impl Progress {
    pub fn new(exhibit: Exhibit, notebook: Notebook) -> Self {
        let concluded = notebook.number(exhibit.section.key(" concluded"));
        Self { exhibit, vote: Vote::on(exhibit, notebook), concluded }
    }

    fn open_vote(self) -> Option<Vote> {
        self.vote.filter(|vote| vote.is_open())
    }

    fn has_steps_left(self) -> bool {
        method_of(self.exhibit.section.form)
            .is_some_and(|method| self.exhibit.step.get() < method.last())
    }

    /// Shows the next thing on this slide. False if there is none.
    pub fn advance(self) -> bool {
        match self.open_vote() {
            Some(vote) => vote.close(None),
            None if self.has_steps_left() => self.exhibit.step.update(|step| *step += 1),
            None if self.concluded.get() == 0 => {
                apply(self.exhibit.section.conclusion, self.exhibit.scenario.params);
                self.concluded.set(1);
            }
            None => return false,
        }
        true
    }

    fn is_concluded(self) -> bool {
        self.concluded.get() > 0 && self.open_vote().is_none() && !self.has_steps_left()
    }

    fn sentence(self, words: &Words, live: Exhibit) -> Vec<Piece> {
        let (method, step) = (method_of(live.section.form), live.step.get());
        match (self.vote, method) {
            (Some(vote), _) if vote.is_open() => told(words, vote.asked, ".question"),
            _ if self.is_concluded() => told(words, live, ".point"),
            (Some(vote), _) if step == 0 => told(words, vote.asked, ".answer"),
            (_, Some(method)) if step > 0 => method.sentence(words, live.scenario, step),
            _ => told(words, live, ".task"),
        }
    }
}

#[component]
pub fn Slide(
    section: &'static Section,
    sentence: Worded<Vec<Piece>>,
    #[prop(optional)] class: Option<Signal<String>>,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=class.unwrap_or_else(|| text(|| "slide".into()))>
            <h2>{t(&section.key(".title"))}</h2>
            <div class="line" role="status"><Rich pieces=sentence /></div>
            {children()}
        </section>
    }
}

#[component]
pub fn TextsSlide(exhibit: Exhibit) -> impl IntoView {
    view! {
        <Slide section=exhibit.section sentence=Box::new(move |words| told(words, exhibit, ".texts"))>
            <Runs exhibit without_beam=true />
        </Slide>
    }
}

#[component]
pub fn FigureSlide(progress: Progress) -> impl IntoView {
    let (exhibit, live) = (progress.exhibit, progress.exhibit.throttled());
    let class =
        text(move || if progress.is_concluded() { "slide concluded" } else { "slide" }.into());
    view! {
        <Slide section=exhibit.section sentence=Box::new(move |words| progress.sentence(words, live)) class>
            {progress.vote.map(|vote| view! { <Choices vote /> }.into_any())}
            <SectionFigure exhibit vote=progress.vote />
        </Slide>
    }
}
