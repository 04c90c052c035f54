//! One exercise on screen: answer, hear whether it is right, and open a hint with its figure.

use super::problem::Problem;
use crate::prelude::*;
use crate::views::lesson::figures::{Chart, RiskChart, SOFTMAX, Stepper, TOP_P};
use crate::views::widgets::{
    Button, Field, Fold, Group, Paragraph, Rich, action, callback, memo, say, t, text,
};
use nucleus_analysis::exercises::Topic;

fn figure(Problem { exercise, scenario, .. }: Problem) -> AnyView {
    let stepper = |method| {
        scenario.set_all(&exercise.settings);
        view! { <Stepper method scenario step=RwSignal::new(0) /> }.into_any()
    };
    match exercise.topic {
        Topic::Nucleus | Topic::Renormalise => stepper(&TOP_P),
        Topic::Softmax => stepper(&SOFTMAX),
        Topic::Risk => view! { <RiskChart risks=memo(move || exercise.risks()) /> }.into_any(),
        _ => view! { <Chart scenario /> }.into_any(),
    }
}

#[component]
pub fn Question(problem: Problem, typed: RwSignal<String>) -> impl IntoView {
    let topic = problem.exercise.topic;
    let verdict = memo(move || problem.verdict(&typed.read()));
    let class = text(move || {
        if problem.is_solved_by(&typed.read()) { "exercise solved" } else { "exercise" }.into()
    });
    let name =
        say(move |words| words.say("exercises.answer", &[("n", &words.count(topic as usize + 1))]));
    let unit = t(if topic.asks_share() { "exercises.percent" } else { "exercises.tokens" });
    // Leaving the field has handed its text in by then.
    let asked_early = RwSignal::new(false);
    let check = action(move || asked_early.set(true));
    let remark = move || verdict.get().or(asked_early.get().then_some("verdict.empty"));
    view! {
        <li class=class>
            <Rich pieces=Box::new(move |words| problem.told(words, "exercise")) />
            <Group class="row reply">
                <Field name value=text(move || typed.get()) mode="decimal" on_commit=callback(move |text| typed.set(text)) />
                <Paragraph text=unit />
                <Button label=t("exercises.check") on_press=check />
                <Paragraph text=say(move |words| remark().map_or(String::new(), |key| words.say(key, &[]))) class="verdict" role="status" />
            </Group>
            <Fold title="exercises.hint">
                <Rich pieces=Box::new(move |words| problem.told(words, "exercise_hint")) class="note" />
                <Group class="figure stack exhibit">{figure(problem)}</Group>
            </Fold>
        </li>
    }
}
