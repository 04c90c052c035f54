//! A method worked by hand on the six tokens, one step at a time.

use crate::prelude::*;
use crate::state::{Scenario, callback};
use crate::views::lesson::numbers::{Numbers, fill, of_scenario};
use crate::views::settings::Sliders;
use crate::views::source::Prompt;
use crate::views::widgets::{
    Button, Group, Options, Rich, Segments, Table, TableRow, action, memo, t, text, when,
};
use nucleus_analysis::Analysis;
use nucleus_words::{Piece, Words};

pub struct Method {
    /// The ends of the catalogue's `step.` and `step_text.` keys.
    pub steps: &'static [&'static str],
    pub columns: &'static [&'static str],
    /// The table at a step.
    pub rows: fn(&Words, Scenario, &Analysis, usize) -> Vec<TableRow>,
    /// What its sentences name, besides the usual.
    pub numbers: fn(&Words, &Analysis) -> Numbers,
    /// What takes the place of the button after the last step.
    pub ending: fn(Scenario) -> AnyView,
}

impl Method {
    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn sentence(&self, words: &Words, scenario: Scenario, step: usize) -> Vec<Piece> {
        let Some(analysis) = scenario.analysis() else { return Vec::new() };
        let numbers = [of_scenario(words, scenario), (self.numbers)(words, &analysis)].concat();
        fill(words, &["step_text.", self.steps[step.min(self.last())]].concat(), &numbers)
    }
}

#[component]
pub fn Stepper(
    method: &'static Method,
    scenario: Scenario,
    step: RwSignal<usize>,
) -> impl IntoView {
    let options = Options {
        names: memo(move || method.steps.iter().map(|&name| name.into()).collect()),
        chosen: text(move || method.steps[step.get().min(method.last())].into()),
        pick: callback(move |name: String| {
            step.set(method.steps.iter().position(|&own| own == name).unwrap_or(0));
        }),
    };
    let rows = Box::new(move |words: &Words| {
        scenario
            .analysis()
            .map_or(Vec::new(), |analysis| (method.rows)(words, scenario, &analysis, step.get()))
    });
    let next = move || {
        let on_press = action(move || step.set(step.get() + 1));
        view! { <Button label=t("lesson.next_step") class="primary next" on_press /> }.into_any()
    };
    view! {
        <Group class="head">
            <Prompt scenario drawn=false />
            <Group class="dials"><Sliders scenario /></Group>
        </Group>
        <Group class="card stack stepper">
            <Segments label="lesson.steps" group="step" options />
            <Table class="by-hand" columns=method.columns rows />
            <Group class="row ending">
                {when(move || step.get() < method.last(), next)}
                {when(move || step.get() >= method.last(), move || (method.ending)(scenario))}
            </Group>
            <Rich pieces=Box::new(move |words| method.sentence(words, scenario, step.get())) class="step-text" />
        </Group>
    }
}
