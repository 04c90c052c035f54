//! Whole texts side by side, live or recorded.

use super::beam_tree::BeamTree;
use super::run_list::RunList;
use crate::prelude::*;
use crate::state::generate::{Batch, Variation};
use crate::state::link::{Params, keys};
use crate::state::{Recordings, on_removal};
use crate::views::settings::Slider;
use crate::views::widgets::{
    Button, Fold, Group, Panel, Paragraph, action, flag, memo, say, t, when, with_words,
};
use nucleus_analysis::text::shared_tokens;
use nucleus_data::Run;
use nucleus_words::Words;

fn beam_run(runs: Memo<Vec<Run>>) -> Memo<Option<Run>> {
    memo(move || runs.read().iter().find(|run| !run.beam_tree.is_empty()).cloned())
}

fn folded_tree(runs: Memo<Vec<Run>>) -> AnyView {
    let run = beam_run(runs);
    let fold = move || view! { <Fold title="beam.title"><BeamTree run /></Fold> }.into_any();
    when(move || run.read().is_some(), fold)
}

/// "4 different texts of 4. Any two have 35% of their tokens in common."
fn difference(words: &Words, runs: &[Run]) -> String {
    let texts: Vec<Vec<u32>> =
        runs.iter().map(|run| run.tokens.iter().map(|token| token.step.id).collect()).collect();
    let Some(shared) = shared_tokens(&texts) else { return String::new() };
    let distinct =
        (0..texts.len()).filter(|&index| !texts[..index].contains(&texts[index])).count();
    let values = [
        ("distinct", &*words.count(distinct)),
        ("n", &words.count(texts.len())),
        ("shared", &words.percent((shared * 100.0).round() / 100.0)),
    ];
    words.say("samples.difference", &values)
}

fn recorded(recordings: Recordings) -> Memo<Vec<Run>> {
    memo(move || recordings.runs("strategies").map(|runs| runs.to_vec()).unwrap_or_default())
}

#[component]
pub fn RecordedBeamTree(
    recordings: Recordings,
    shows_repeat: Option<Signal<bool>>,
) -> impl IntoView {
    let run = beam_run(recorded(recordings));
    with_words("text", move || view! { <BeamTree run shows_repeat /> }.into_any())
}

#[component]
pub fn RecordedRuns(recordings: Recordings) -> impl IntoView {
    let runs = recorded(recordings);
    view! {
        <Panel title="runs.title" class="large">
            <Paragraph text=t("runs.recorded") class="hint" />
            <RunList runs />
            {folded_tree(runs)}
        </Panel>
    }
}

#[component]
pub fn LiveRuns(params: Params, batch: Batch, prompt: Signal<String>) -> impl IntoView {
    let starter = move |variation, key| {
        let on_press = action(move || batch.start(variation, params, &prompt.get()));
        view! { <Button label=t(key) disabled=flag(move || prompt.read().is_empty()) on_press /> }
            .into_any()
    };
    let stop = move || {
        view! { <Button label=t("runs.stop") class="primary" on_press=action(move || batch.stop()) /> }.into_any()
    };
    // Nothing goes on writing where there is no Stop.
    on_removal(move || {
        if !batch.running.is_disposed() {
            batch.stop();
        }
    });
    let runs = memo(move || batch.runs.get());
    let about = say(move |words| match batch.variation.get() {
        None => words.say("samples.offer", &[]),
        Some(Variation::Seeds) => difference(words, &runs.read()),
        Some(Variation::Strategies) => words.say("runs.live", &[]),
    });
    let width = move || view! { <Slider params key=keys::BEAMS name="beams" /> }.into_any();
    view! {
        <Group class="stack">
            <Group class="row">
                {vec![starter(Variation::Seeds, "samples.start"), starter(Variation::Strategies, "samples.strategies")]}
                {when(move || batch.running.get(), stop)}
                {when(move || batch.variation.get() == Some(Variation::Strategies), width)}
            </Group>
            <Paragraph text=about class="difference" />
            <RunList runs />
            {folded_tree(runs)}
        </Group>
    }
}
