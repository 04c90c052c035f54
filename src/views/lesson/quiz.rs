//! Predict, then reveal.

use super::exhibit::{Exhibit, reveal};
use super::numbers::prose;
use super::sections::{Quantity, Quiz};
use crate::prelude::*;
use crate::state::lesson::Notebook;
use crate::state::link::Params;
use crate::views::widgets::{Button, Group, Paragraph, action, flag, say, t, text, when};
use nucleus_words::Words;

const CHOICES: [&str; 3] = ["lesson.below", "lesson.between", "lesson.above"];

#[derive(Clone, Copy)]
pub struct Vote {
    quiz: &'static Quiz,
    /// The answer is read from keys of its own, so it stays right when the figure is played with.
    pub asked: Exhibit,
    figure: Params,
    /// 0 while it is open; then the choice, from 1, or one past the last if none was made.
    guess: RwSignal<usize>,
}

impl Vote {
    pub fn on(figure: Exhibit, notebook: Notebook) -> Option<Self> {
        let Exhibit { section, sources, scenario, .. } = figure;
        Some(Self {
            quiz: section.quiz.as_ref()?,
            asked: Exhibit::revealed(section, sources),
            figure: scenario.params,
            guess: notebook.number(section.key(" guess")),
        })
    }

    pub fn is_open(self) -> bool {
        self.guess.get() == 0
    }

    /// Shows the answer in the figure.
    pub fn close(self, choice: Option<usize>) {
        self.guess.set(choice.unwrap_or(CHOICES.len()) + 1);
        reveal(self.asked.section, self.figure);
    }

    fn right(self) -> Option<usize> {
        let value = self.asked.value(self.quiz.quantity).filter(|_| !self.is_open())?;
        Some(self.quiz.bounds.iter().filter(|&&bound| value > bound).count())
    }

    fn label(self, words: &Words, choice: usize) -> String {
        let [low, high] = self.quiz.bounds.map(|bound| match self.quiz.quantity {
            Quantity::KeptCount => words.fixed(bound, 0),
            _ => words.percent(bound),
        });
        words.say(CHOICES[choice], &[("low", &low), ("high", &high)])
    }
}

/// The three choices. Once one is made, the right one is marked.
#[component]
pub fn Choices(vote: Vote) -> impl IntoView {
    let button = move |choice: usize| {
        view! {
            <div class=text(move || if vote.right() == Some(choice) { "right" } else { "" }.into())>
                <Button
                    label=say(move |words| vote.label(words, choice))
                    pressed=flag(move || vote.guess.get() == choice + 1)
                    on_press=action(move || vote.close(Some(choice)))
                />
            </div>
        }
        .into_any()
    };
    let verdict = say(move |words| match (vote.right(), vote.guess.get()) {
        (Some(right), guess) if guess == right + 1 => words.say("lesson.right", &[]),
        (Some(right), guess) if guess <= CHOICES.len() => {
            words.say("lesson.wrong", &[("answer", &vote.label(words, right).to_lowercase())])
        }
        _ => String::new(),
    });
    view! {
        <Group class="row choices">
            {(0..CHOICES.len()).map(button).collect::<Vec<_>>()}
            <Paragraph text=verdict class="name" role="status" />
        </Group>
    }
}

#[component]
pub fn Prediction(vote: Vote) -> impl IntoView {
    view! {
        <Group class="quiz stack">
            <Paragraph text=t("lesson.predict") class="name" />
            {prose(vote.asked, ".question", "")}
            <Choices vote />
            {when(move || !vote.is_open(), move || prose(vote.asked, ".answer", ""))}
        </Group>
    }
}
