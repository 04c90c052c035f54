//! The sheet of exercises for the lesson's seed, on screen and on paper.

use super::problem::Problem;
use super::question::Question;
use crate::browser::lesson::print_alone;
use crate::prelude::*;
use crate::state::Sources;
use crate::state::lesson::Notebook;
use crate::state::link::keys;
use crate::views::lesson::links::Links;
use crate::views::lesson::sections::EXERCISES;
use crate::views::settings::NumberField;
use crate::views::widgets::{Button, Fold, Group, Paragraph, action, say, switch, t, text};
use leptos::html::Div;
use nucleus_analysis::exercises::{Exercise, Topic};

fn questions(seed: usize, sources: Sources, notebook: Notebook) -> AnyView {
    let problems = Topic::ALL.map(|topic| Problem::new(Exercise::new(topic, seed as u64), sources));
    let typed = Topic::ALL.map(|topic| notebook.text(format!("exercise {seed} {}", topic.name())));
    let question = |(problem, typed)| view! { <Question problem typed /> }.into_any();
    let score = say(move |words| {
        let is_right =
            |(problem, typed): &(Problem, RwSignal<String>)| problem.is_solved_by(&typed.read());
        let right = problems.into_iter().zip(typed).filter(is_right).count();
        words.say(
            "exercises.score",
            &[("right", &words.count(right)), ("n", &words.count(problems.len()))],
        )
    });
    let answer = move |problem: Problem| {
        view! { <li>{say(move |words| problem.answer(words))}</li> }.into_any()
    };
    view! {
        <ol class="questions">{problems.into_iter().zip(typed).map(question).collect::<Vec<_>>()}</ol>
        <Paragraph text=score class="name score" />
        <Fold title="exercises.answers" class="answers">
            <ol>{Vec::from(problems.map(answer))}</ol>
        </Fold>
    }
    .into_any()
}

#[component]
pub fn Exercises(sources: Sources, notebook: Notebook, links: Links) -> impl IntoView {
    let (params, node) = (links.lesson, NodeRef::<Div>::new());
    let seed = move || params.get(keys::SEED);
    // An embed would print its host's page.
    let print = links.is_page().then(|| {
        let on_press = action(move || _ = node.get().inspect(|sheet| print_alone(sheet)));
        view! { <Button label=t("exercises.print") on_press /> }.into_any()
    });
    let heading = say(move |words| words.say("exercises.sheet", &[("seed", &seed().to_string())]));
    let address = links.to_section(|| EXERCISES);
    view! {
        <div class="stack sheet" node_ref=node>
            <Paragraph text=t("exercises.body") class="prose on-screen" />
            <Paragraph text=heading class="name on-paper" />
            <Paragraph text=say(move |words| words.say("exercises.online", &[("link", &address.read())])) class="hint on-paper" />
            <Group class="row on-screen">
                <Paragraph text=t("exercises.seed") />
                <NumberField params key=keys::SEED.any() name=t("exercises.seed") shown=text(move || seed().to_string()) />
                <Button label=t("exercises.next_sheet") on_press=action(move || params.next_seed()) />
                {print}
            </Group>
            {switch(seed, move |seed| questions(seed, sources, notebook))}
        </div>
    }
}
