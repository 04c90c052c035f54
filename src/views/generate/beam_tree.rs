//! Beam search as a tree that grows step by step.

use crate::browser::timing::sleep;
use crate::prelude::*;
use crate::state::{Tasks, Turns};
use crate::views::chart::{Canvas, Drawing};
use crate::views::widgets::{Button, Group, Panel, Paragraph, action, flag, memo, say, t, text};
use nucleus_analysis::readable;
use nucleus_charts::{Geometry, beam_tree};
use nucleus_data::Run;
use std::sync::Arc;

/// Enough steps to show that texts branch and die.
const FIRST_STEPS: usize = 5;
const STEP_MS: u32 = 900;

#[component]
pub fn BeamTree(run: Memo<Option<Run>>) -> impl IntoView {
    let tree =
        memo(move || run.read().as_ref().map(|run| run.beam_tree.clone()).unwrap_or_default());
    let (wanted, playing) = (RwSignal::new(FIRST_STEPS), RwSignal::new(false));
    let steps = memo(move || wanted.get().min(tree.read().len()));
    let (tasks, turns) = (Tasks::new(), Turns::default());
    let play = action(move || {
        let turn = turns.take();
        playing.set(!playing.get());
        if playing.get() && steps.get() == tree.read().len() {
            wanted.set(0);
        }
        tasks.spawn(async move {
            while turn.is_latest() && playing.get_untracked() {
                wanted.set(steps.get_untracked() + 1);
                playing.set(wanted.get_untracked() < tree.read_untracked().len());
                sleep(STEP_MS).await;
            }
        });
    });
    let mover = move |key, by: isize| {
        let target = move || steps.get().saturating_add_signed(by).min(tree.read().len()).max(1);
        let on_press = action(move || {
            playing.set(false);
            wanted.set(target());
        });
        view! { <Button label=t(key) disabled=flag(move || target() == steps.get()) on_press /> }
            .into_any()
    };
    let drawing: Drawing = Arc::new(move |scene| {
        beam_tree::draw(scene, &tree.read()[..steps.get()]);
        Some(Geometry::default())
    });
    let best = text(move || {
        let prompt = run.read().as_ref().map(|run| run.request.prompt.clone()).unwrap_or_default();
        let gap =
            if run.read().as_ref().is_some_and(|run| run.request.model.chat_template.is_some()) {
                " → "
            } else {
                ""
            };
        [
            &prompt,
            gap,
            &readable(&beam_tree::best_text(&tree.read()[..steps.get()])).replace('\n', " "),
        ]
        .concat()
    });
    let place = say(move |words| {
        words.say(
            "beam.step",
            &[("at", &words.count(steps.get())), ("n", &words.count(tree.read().len()))],
        )
    });
    let label =
        say(move |words| words.say(if playing.get() { "beam.pause" } else { "beam.play" }, &[]));
    view! {
        <Panel title="beam.title" class="beam">
            <Paragraph text=t("beam.hint") class="hint" />
            <Canvas drawing class="beam-tree" label=t("beam.title") />
            <Group class="row">
                <Button label on_press=play />
                {vec![mover("beam.back", -1), mover("beam.forward", 1)]}
                <Paragraph text=place class="hint" role="status" />
            </Group>
            <Paragraph text=best class="best-text" />
        </Panel>
    }
}
