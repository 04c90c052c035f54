//! Top-p by hand.

use super::stepper::Method;
use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::keys;
use crate::views::widgets::{Button, Paragraph, TableRow, action, say, switch, t};
use nucleus_analysis::Analysis;
use nucleus_sampling::{Fate, Pick};
use nucleus_words::{Words, summary};

const SORT: usize = 1;
const SUM: usize = 2;
const REACH: usize = 3;
const ZERO: usize = 4;
const RENORMALISE: usize = 5;
const DRAW: usize = 6;

pub static TOP_P: Method = Method {
    steps: &["start", "sort", "sum", "reach", "zero", "renormalise", "draw"],
    columns: &["token", "before", "sum", "now", "bar"],
    rows,
    numbers: |_, _| Vec::new(),
    ending: draws,
};

/// Before sorting, the tokens stand in an order that means nothing, as in a vocabulary.
const UNSORTED: [usize; 6] = [3, 0, 5, 2, 1, 4];

fn drawn(analysis: &Analysis, scenario: Scenario) -> Pick {
    analysis.outcome.draw_at(scenario.params.get(keys::SEED) as u64, 0)
}

fn rows(words: &Words, scenario: Scenario, analysis: &Analysis, step: usize) -> Vec<TableRow> {
    let row = |place: usize| {
        let row = analysis.row(if step >= SORT { place } else { UNSORTED[place] });
        let kept = row.fate == Fate::Kept;
        let now =
            if step >= RENORMALISE || (step >= ZERO && !kept) { row.after } else { row.before };
        let class = match kept {
            _ if step >= DRAW && drawn(analysis, scenario) == Pick::Rank(row.rank) => {
                "is-kept is-drawn"
            }
            true if step >= REACH => "is-kept",
            false if step >= REACH => "is-cut",
            _ => "",
        };
        let from = |first, share| if step >= first { words.share(share) } else { String::new() };
        let cells =
            vec![row.label, words.share(row.before), from(SUM, row.running_sum), from(ZERO, now)];
        TableRow { class, cells, bar: (now.low, row.before.low) }
    };
    (0..UNSORTED.len()).map(row).collect()
}

/// Each draw has its number and flashes, so that it shows even when the same token wins.
fn draws(scenario: Scenario) -> AnyView {
    let params = scenario.params;
    let result = say(move |words| {
        let Some(analysis) = scenario.analysis() else { return String::new() };
        let token = summary::picks(words, &analysis.source, &[drawn(&analysis, scenario)]).concat();
        words.say("lesson.drew", &[("n", &words.count(params.get(keys::SEED))), ("token", &token)])
    });
    let flash = move |_| view! { <Paragraph text=result class="drawn" /> }.into_any();
    view! {
        <Button label=t("draws.again") class="primary" on_press=action(move || params.next_seed()) />
        <div role="status">{switch(move || params.get(keys::SEED), flash)}</div>
    }
    .into_any()
}
