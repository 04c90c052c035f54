//! Predict, then reveal.

use super::numbers::pieces;
use super::sections::{Quantity, Quiz, Section};
use crate::prelude::*;
use crate::state::link::Params;
use crate::state::{Scenario, Sources};
use crate::views::widgets::{Button, Group, Paragraph, Rich, action, flag, say, t, when};
use nucleus_words::Words;

fn choice(words: &Words, quiz: &Quiz, index: usize) -> String {
    let [low, high] = quiz.bounds.map(|bound| {
        if quiz.quantity == Quantity::CutShare {
            words.percent(bound)
        } else {
            words.fixed(bound, 0)
        }
    });
    words.say(
        ["lesson.below", "lesson.between", "lesson.above"][index],
        &[("low", &low), ("high", &high)],
    )
}

#[component]
pub fn Prediction(
    section: &'static Section,
    quiz: &'static Quiz,
    /// The figure that shows the answer.
    figure: Params,
    sources: Sources,
    guess: RwSignal<Option<usize>>,
) -> impl IntoView {
    // The answer is read from keys of its own, so it stays right when the figure is played with.
    let asked = section.figure.figure();
    quiz.reveal.apply_to(asked);
    let scenario = Scenario::new(sources, asked);
    let right = move || {
        let analysis = scenario.analysis()?;
        let value = if quiz.quantity == Quantity::CutShare {
            analysis.cut_mass().low
        } else {
            analysis.outcome.size().low as f64
        };
        Some(quiz.bounds.iter().filter(|&&bound| value > bound).count())
    };
    let button = move |index: usize| {
        let pick = action(move || {
            guess.set(Some(index));
            section.figure.apply_to(figure);
            quiz.reveal.apply_to(figure);
        });
        view! {
            <Button
                label=say(move |words| choice(words, quiz, index))
                pressed=flag(move || guess.get() == Some(index))
                on_press=pick
            />
        }
        .into_any()
    };
    let text = move |part: &'static str| {
        view! {
            <Rich pieces=Box::new(move |words| pieces(
                words,
                &[section.name, part].concat(),
                scenario,
                None,
            )) />
        }
        .into_any()
    };
    let verdict = say(move |words| match guess.get().zip(right()) {
        Some((guess, right)) if guess == right => words.say("lesson.right", &[]),
        Some((_, right)) => {
            words.say("lesson.wrong", &[("answer", &choice(words, quiz, right).to_lowercase())])
        }
        None => String::new(),
    });
    view! {
        <Group class="quiz stack">
            <Paragraph text=t("lesson.predict") class="name" />
            {text(".question")}
            <Group class="row">{(0..3).map(button).collect::<Vec<_>>()}</Group>
            <Paragraph text=verdict class="name" role="status" />
            {when(move || guess.get().is_some(), move || text(".answer"))}
        </Group>
    }
}
