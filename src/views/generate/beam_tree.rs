//! Beam search as a tree that grows step by step.

use crate::browser::timing::sleep;
use crate::prelude::*;
use crate::state::{Tasks, Turns};
use crate::views::chart::{Canvas, Drawing};
use crate::views::widgets::{Button, Group, Paragraph, Rich, action, effect, flag, memo, say, t};
use nucleus_analysis::readable;
use nucleus_charts::{Geometry, beam_tree};
use nucleus_data::Run;
use nucleus_words::{Piece, Words};
use std::sync::Arc;

/// Enough steps to show that texts branch and die.
const FIRST_STEPS: usize = 5;
const STEP_MS: u32 = 900;

/// Whether the text that leads after `steps` is the start of the one that wins.
fn winner_leads(run: &Run, steps: usize) -> bool {
    let start = run.tokens.iter().take(steps).flat_map(|token| token.bytes.iter().copied());
    start.eq(beam_tree::best_text(&run.beam_tree[..steps]))
}

fn end_of_repeat(run: &Run) -> usize {
    let last = run.beam_tree.len().min(run.tokens.len());
    let ends_repeat = |&steps: &usize| run.tokens[steps - 1].repeated && winner_leads(run, steps);
    (1..=last).rfind(ends_repeat).unwrap_or(last)
}

/// The prompt and the text that leads after `steps`. Repeats are known only for the winner.
fn leading_text(run: &Run, steps: usize) -> Vec<Piece> {
    let piece = |bytes: &[u8], is_repeat| Piece {
        text: readable(bytes).replace('\n', " "),
        target: if is_repeat { "repeated" } else { "" }.into(),
    };
    let gap = if run.request.model.chat_template.is_some() { " → " } else { "" };
    let mut pieces = vec![piece([&run.request.prompt, gap].concat().as_bytes(), false)];
    if winner_leads(run, steps) {
        let tokens = &run.tokens[..steps.min(run.tokens.len())];
        for stretch in tokens.chunk_by(|one, next| one.repeated == next.repeated) {
            let bytes: Vec<u8> = stretch.iter().flat_map(|token| token.bytes.clone()).collect();
            pieces.push(piece(&bytes, stretch[0].repeated));
        }
    } else {
        pieces.push(piece(&beam_tree::best_text(&run.beam_tree[..steps]), false));
    }
    pieces
}

#[component]
pub fn BeamTree(
    run: Memo<Option<Run>>,
    /// When this comes to hold, the tree goes on to a repeated phrase.
    #[prop(optional_no_strip)]
    shows_repeat: Option<Signal<bool>>,
) -> impl IntoView {
    let tree =
        memo(move || run.read().as_ref().map(|run| run.beam_tree.clone()).unwrap_or_default());
    let (wanted, playing) = (RwSignal::new(FIRST_STEPS), RwSignal::new(false));
    let steps = memo(move || wanted.get().min(tree.read().len()));
    effect(move || {
        if let Some(run) = run.get().filter(|_| shows_repeat.is_some_and(|shows| shows.get())) {
            playing.set(false);
            wanted.set(end_of_repeat(&run));
        }
    });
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
    let best = Box::new(move |_: &Words| {
        run.read().as_ref().map(|run| leading_text(run, steps.get())).unwrap_or_default()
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
        <Group class="card panel beam">
            <Paragraph text=t("beam.hint") class="hint" />
            <Canvas drawing class="beam-tree" label=t("beam.title") />
            <Group class="row">
                <Button label on_press=play />
                {vec![mover("beam.back", -1), mover("beam.forward", 1)]}
                <Paragraph text=place class="hint" role="status" />
            </Group>
            <Rich pieces=best class="best-text" />
        </Group>
    }
}
