//! The tokens at the top and around the cut, and the whole table as CSV.

use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::Part;
use crate::views::chart::{SaveCsvButton, about};
use crate::views::widgets::{Group, Paragraph, Table, TableRow, switch, when};
use nucleus_analysis::Analysis;
use nucleus_sampling::{Fate, Role, Stage};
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

fn rows(words: &Words, analysis: &Analysis, is_heated: bool) -> Vec<TableRow> {
    let ranks = listed(analysis.source.ranks(), analysis.outcome.band().end.low);
    let shown: Vec<usize> = ranks.iter().flatten().copied().collect();
    let mut labels = analysis.source.labels(&shown).into_iter();
    let row = |rank: Option<usize>| {
        let Some(row) = rank.map(|rank| analysis.row(rank)) else {
            return TableRow::new("gap", vec!["⋮".into()]);
        };
        let cells = [
            Some(words.count(row.rank + 1)),
            labels.next(),
            Some(words.fine_share(row.unheated)),
            is_heated.then(|| words.fine_share(row.before)),
            Some(words.sum_beside(row.running_sum, analysis.outcome.settings().top_p)),
            Some(words.fine_share(row.after)),
            Some(summary::fate(words, row.fate)),
        ];
        let class = if row.fate == Fate::Kept { "is-kept" } else { "is-cut" };
        TableRow::new(class, cells.into_iter().flatten().collect())
    };
    ranks.into_iter().map(row).collect()
}

fn notes(words: &Words, analysis: &Analysis) -> String {
    let (basis, source) = (analysis.outcome.sum_basis(), &analysis.source);
    let notes = [
        (basis.unheated || basis.of_rest).then(|| words.get("table.sum_differs")),
        (!source.penalised.is_empty()).then(|| words.get("table.penalised")),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" ")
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
    let is_heated = move || {
        let settings = scenario.settings.get();
        let reshapes =
            |stage: &Stage| stage.sampler().role == Role::Reshapes && settings.is_on(*stage);
        Stage::ALL.iter().any(reshapes)
    };
    let table = move |is_heated| {
        let rows = Box::new(move |words: &Words| {
            scenario.analysis().map_or(Vec::new(), |analysis| rows(words, &analysis, is_heated))
        });
        let columns: &[&str] = match is_heated {
            true => &["rank", "token", "model", "heated", "sum", "chance", "fate"],
            false => &["rank", "token", "model", "sum", "chance", "fate"],
        };
        view! { <Table class="tokens" columns rows /> }.into_any()
    };
    let button = move || view! { <SaveCsvButton scenario /> }.into_any();
    view! {
        <Group class="panel">
            {switch(is_heated, table)}
            <Paragraph text=about(scenario, notes) class="hint" />
            <Group class="row spread">
                <Paragraph text=about(scenario, entropy) class="hint" />
                {when(move || scenario.params.shows(Part::Export), button)}
            </Group>
        </Group>
    }
}
