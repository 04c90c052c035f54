//! The tokens at the top and around the cut, and the whole table as CSV.

use crate::state::Scenario;
use crate::state::link::Part;
use crate::views::chart::{SaveCsvButton, about};
use crate::views::widgets::{Fold, Panel, Paragraph, Table, TableRow, when};
use leptos::prelude::*;
use nucleus_analysis::Analysis;
use nucleus_sampling::Fate;
use nucleus_words::{Words, summary};

const ROWS: usize = 11;
const TOP: usize = 4;

/// The ranks to list; `None` is the gap between the top and the cut. Their number never changes.
fn listed(count: usize, kept: usize) -> Vec<Option<usize>> {
    let around = ROWS - TOP - 1;
    let end = (kept + around / 2).min(count);
    if end <= ROWS {
        return (0..ROWS.min(count)).map(Some).collect();
    }
    (0..TOP).map(Some).chain([None]).chain((end - around..end).map(Some)).collect()
}

fn rows(words: &Words, analysis: &Analysis) -> Vec<TableRow> {
    let row = |rank: Option<usize>| {
        let Some(row) = rank.map(|rank| analysis.row(rank)) else {
            return TableRow::new("gap", vec!["⋮".into()]);
        };
        let class = if row.fate == Fate::Kept { "is-kept" } else { "is-cut" };
        let shares = [
            words.fine_share(row.before),
            words.sum_beside(row.running_sum, analysis.outcome.settings().top_p),
            words.fine_share(row.after),
        ];
        let cells = [words.count(row.rank + 1), row.label]
            .into_iter()
            .chain(shares)
            .chain([summary::fate(words, row.fate)]);
        TableRow::new(class, cells.collect())
    };
    listed(analysis.source.ranks(), analysis.outcome.band().end.low).into_iter().map(row).collect()
}

fn sum_note(words: &Words, analysis: &Analysis) -> String {
    let basis = analysis.outcome.sum_basis();
    if basis.unheated || basis.of_rest {
        words.say("table.sum_differs", &[])
    } else {
        String::new()
    }
}

fn entropy(words: &Words, analysis: &Analysis) -> String {
    let Some((before, after)) = analysis.outcome.heated().entropy().zip(analysis.outcome.entropy())
    else {
        return words.say("table.entropy_unknown", &[]);
    };
    words.say(
        "table.entropy",
        &[("before", &words.fixed(before, 2)), ("after", &words.fixed(after, 2))],
    )
}

#[component]
pub fn TokenTable(scenario: Scenario) -> impl IntoView {
    let rows = Box::new(move |words: &Words| {
        scenario.analysis().map(|analysis| rows(words, &analysis)).unwrap_or_default()
    });
    let button = move || view! { <SaveCsvButton scenario /> }.into_any();
    view! {
        <Panel title="table.title">
            <Table
                class="tokens"
                columns=&["rank", "token", "before", "sum", "after", "fate"]
                rows
            />
            <Paragraph text=about(scenario, sum_note) class="hint" />
            <Fold title="table.entropy_title">
                <Paragraph text=about(scenario, entropy) class="hint" />
            </Fold>
            {when(move || scenario.params.shows(Part::Export), button)}
        </Panel>
    }
}
