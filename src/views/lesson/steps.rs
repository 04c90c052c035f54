//! Top-p by hand, one step at a time.

use super::numbers::pieces;
use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::{Choice, choice, keys};
use crate::views::settings::Sliders;
use crate::views::source::Prompt;
use crate::views::widgets::{
    Button, Group, Options, Paragraph, Rich, Segments, Table, TableRow, action, say,
};
use nucleus_analysis::Analysis;
use nucleus_sampling::{Fate, Pick};
use nucleus_words::Words;

choice! {
    Step { Start "start", Sort "sort", Sum "sum", Reach "reach", Zero "zero", Renormalise "renormalise", Draw "draw" }
}

/// Before sorting, the tokens stand in an order that means nothing, as in a vocabulary.
const UNSORTED: [usize; 6] = [3, 0, 5, 2, 1, 4];

fn drawn(analysis: &Analysis, scenario: Scenario) -> Pick {
    analysis.outcome.draw_at(scenario.params.get(keys::SEED) as u64, 0)
}

fn rows(words: &Words, analysis: &Analysis, scenario: Scenario, step: Step) -> Vec<TableRow> {
    let done = |other: Step| other.index() <= step.index();
    let row = |place: usize| {
        let row = analysis.row(if done(Step::Sort) { place } else { UNSORTED[place] });
        let kept = row.fate == Fate::Kept;
        let now = if done(Step::Renormalise) || (done(Step::Zero) && !kept) {
            row.after
        } else {
            row.before
        };
        let class = match kept {
            _ if done(Step::Draw) && drawn(analysis, scenario) == Pick::Rank(row.rank) => {
                "is-kept is-current"
            }
            true if done(Step::Reach) => "is-kept",
            false if done(Step::Reach) => "is-cut",
            _ => "",
        };
        let shown = |step, share| if done(step) { words.share(share) } else { String::new() };
        let cells = vec![
            row.label,
            words.share(row.before),
            shown(Step::Sum, row.running_sum),
            shown(Step::Zero, now),
        ];
        TableRow { class, cells, bar: (now.low, row.before.low) }
    };
    (0..UNSORTED.len()).map(row).collect()
}

#[component]
pub fn Steps(scenario: Scenario) -> impl IntoView {
    let step = RwSignal::new(Step::Start);
    let last = move || step.get() == Step::Draw;
    let next = action(move || match last() {
        true => scenario.params.next_seed(),
        false => step.set(Step::ALL[step.get().index() + 1]),
    });
    let result = say(move |words| {
        match scenario
            .analysis()
            .filter(|_| last())
            .map(|analysis| (drawn(&analysis, scenario), analysis))
        {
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
            <Prompt scenario drawn=false />
            <Group class="card stack">
                <Segments
                    label="lesson.steps"
                    group="step"
                    options=Options::of_signal(step)
                />
                <Table
                    class="by-hand"
                    columns=&["token", "before", "sum", "now", "bar"]
                    rows=Box::new(move |words| {
                        scenario
                            .analysis()
                            .map(|analysis| rows(words, &analysis, scenario, step.get()))
                            .unwrap_or_default()
                    })
                />
                <Rich
                    pieces=Box::new(move |words| pieces(
                        words,
                        &["step_text.", step.get().name()].concat(),
                        scenario,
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
                    <Paragraph text=result class="drawn-token" role="status" />
                </Group>
            </Group>
            <Sliders scenario />
        </Group>
    }
}
