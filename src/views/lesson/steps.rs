//! Top-p by hand, one step at a time.

use super::numbers::pieces;
use crate::state::{Key, Analysis, Side};
use crate::text::Words;
use crate::views::sliders::Sliders;
use crate::views::source_bar::Prompt;
use crate::views::widgets::{
    Button, Group, Rich, Segments, Table, TableRow, Text, action, callback, say, text,
};
use leptos::prelude::*;
use nucleus_sampling::{Fate, Pick};

const STEPS: [&str; 7] = ["start", "sort", "sum", "reach", "zero", "renormalise", "draw"];
/// Before sorting, the tokens stand in an order that means nothing, as in a vocabulary.
const UNSORTED: [usize; 6] = [3, 0, 5, 2, 1, 4];

fn drawn(analysis: &Analysis, side: Side) -> Pick {
    analysis.outcome.draw_at(side.params.number(Key::Seed) as u64, 0)
}

fn rows(words: &Words, analysis: &Analysis, side: Side, step: usize) -> Vec<TableRow> {
    let done = |name| STEPS[..=step].contains(&name);
    let row = |place: usize| {
        let row = analysis.row(if done("sort") { place } else { UNSORTED[place] });
        let kept = row.fate == Fate::Kept;
        let now =
            if done("renormalise") || (done("zero") && !kept) { row.after } else { row.before };
        let class = match kept {
            _ if done("draw") && drawn(analysis, side) == Pick::Rank(row.rank) => {
                "is-kept is-current"
            }
            true if done("reach") => "is-kept",
            false if done("reach") => "is-cut",
            _ => "",
        };
        let shown = |step, share| if done(step) { words.share(share) } else { String::new() };
        let cells = vec![
            row.label,
            words.share(row.before),
            shown("sum", row.running_sum),
            shown("zero", now),
        ];
        TableRow { class, cells, bar: (now.low, row.before.low) }
    };
    (0..UNSORTED.len()).map(row).collect()
}

#[component]
pub fn Steps(side: Side) -> impl IntoView {
    let step = RwSignal::new(0);
    let last = move || step.get() == STEPS.len() - 1;
    let next = action(move || match last() {
        true => side.params.set_number(Key::Seed, side.params.number(Key::Seed) + 1.0),
        false => step.set(step.get() + 1),
    });
    let on_pick = callback(move |name: String| {
        step.set(STEPS.iter().position(|&step| step == name).unwrap_or(0));
    });
    let result = say(move |words| {
        match side.analysis().filter(|_| last()).map(|analysis| (drawn(&analysis, side), analysis)) {
            Some((Pick::Rank(rank), analysis)) => words.say(
                "draws.single",
                &[
                    ("token", &analysis.source.label(rank)),
                    ("share", &words.share(analysis.row(rank).after)),
                ],
            ),
            _ => String::new(),
        }
    });
    view! {
        <Group class="figure stack">
            <Prompt side />
            <Group class="card stack">
                <Segments
                    label="lesson.steps"
                    group="step"
                    options=STEPS.to_vec()
                    value=text(move || STEPS[step.get()].into())
                    on_pick
                />
                <Table
                    class="by-hand"
                    columns=&["token", "before", "sum", "now", "bar"]
                    rows=Box::new(move |words| {
                        side
                            .analysis()
                            .map(|analysis| rows(words, &analysis, side, step.get()))
                            .unwrap_or_default()
                    })
                />
                <Rich
                    pieces=Box::new(move |words| pieces(
                        words,
                        &["step_text.", STEPS[step.get()]].concat(),
                        side,
                        None,
                    ))
                    class="sentence"
                />
                <Group class="row">
                    <Button
                        label=say(move |words| {
                            words
                                .say(
                                    if last() { "lesson.draw_again" } else { "lesson.next_step" },
                                    &[],
                                )
                        })
                        class="primary"
                        on_press=next
                    />
                    <Text text=result class="drawn-token" role="status" />
                </Group>
            </Group>
            <Sliders side />
        </Group>
    }
}
