//! A few of the tokens that a chart cannot show.

use crate::prelude::*;
use crate::state::Scenario;
use crate::views::widgets::{Fold, Paragraph, Table, TableRow, list, memo, say, when};
use nucleus_analysis::Analysis;
use nucleus_analysis::comparison::{Difference, faint_ranks, spread_over};
use nucleus_sampling::Size;
use nucleus_words::Words;
use std::ops::Range;
use std::sync::Arc;

const SAMPLES: usize = 6;

/// Some of an analysis's kept ranks, with the catalogue's key for a sentence about them.
#[derive(Clone, PartialEq)]
struct Selection {
    analysis: Arc<Analysis>,
    ranks: Range<usize>,
    sentence: &'static str,
}

impl Selection {
    fn describe(&self, words: &Words) -> String {
        let (tokens, share) =
            (Size::exactly(self.ranks.len()), self.analysis.after(self.ranks.clone()));
        words.say(
            self.sentence,
            &[("tokens", &words.tokens(tokens)), ("share", &words.fine_share(share))],
        )
    }

    /// A few of them, from first to last, with how often each is drawn.
    fn rows(&self, words: &Words) -> Vec<TableRow> {
        let ranks: Vec<_> = spread_over(self.ranks.clone(), SAMPLES).collect();
        let row = |(&rank, label): (&usize, String)| {
            let odds = words.odds(self.analysis.after(rank..rank + 1));
            TableRow::new("is-kept", vec![words.count(rank + 1), label, odds])
        };
        ranks.iter().zip(self.analysis.source.labels(&ranks)).map(row).collect()
    }
}

/// A sentence and a table for each selection.
fn samples(selections: Memo<Vec<Selection>>, is_folded: bool) -> AnyView {
    let sample = move |index: usize| {
        let selection = move || selections.read().get(index).cloned();
        let table = move || {
            let rows = Box::new(move |words: &Words| {
                selection().map(|own| own.rows(words)).unwrap_or_default()
            });
            view! { <Table class="samples" columns=&["rank", "token", "odds"] rows /> }.into_any()
        };
        let examples = move || match is_folded {
            true => view! { <Fold title="compare.some">{table()}</Fold> }.into_any(),
            false => table(),
        };
        view! {
            <Paragraph text=say(move |words| selection().map(|own| own.describe(words)).unwrap_or_default()) />
            {when(move || selection().is_some_and(|own| !own.ranks.is_empty()), examples)}
        }
        .into_any()
    };
    list(move || selections.read().len(), sample)
}

fn faint_tokens(scenario: Scenario) -> Vec<Selection> {
    let Some(analysis) = scenario.analysis() else { return Vec::new() };
    let ranks = faint_ranks(&analysis);
    let sentence = if ranks.is_empty() { "compare.no_faint" } else { "compare.faint" };
    vec![Selection { analysis, ranks, sentence }]
}

fn kept_by_one(first: Scenario, second: Scenario) -> Vec<Selection> {
    let Some((first, second)) = first.analysis().zip(second.analysis()) else { return Vec::new() };
    let sentence = match Difference::between(&first, &second) {
        Difference::OtherRanking => "compare.other_ranking",
        Difference::Same => "compare.same",
        Difference::Undetermined => "compare.undetermined",
        Difference::Exclusive(runs) => {
            let sides = [(first, "compare.only_first"), (second, "compare.only_second")];
            let selections = |(runs, (analysis, sentence)): (Vec<_>, (Arc<Analysis>, _))| {
                runs.into_iter().map(move |ranks| Selection {
                    analysis: analysis.clone(),
                    ranks,
                    sentence,
                })
            };
            return runs.into_iter().zip(sides).flat_map(selections).collect();
        }
    };
    vec![Selection { analysis: first, ranks: 0..0, sentence }]
}

/// The kept tokens whose bars are too small to see.
#[component]
pub fn FaintTokens(scenario: Scenario) -> impl IntoView {
    samples(memo(move || faint_tokens(scenario)), false)
}

#[component]
pub fn KeptByOne(first: Scenario, second: Scenario) -> impl IntoView {
    samples(memo(move || kept_by_one(first, second)), true)
}
