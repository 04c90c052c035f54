//! Temperature by hand: logits ÷ T, then softmax.

use super::stepper::Method;
use crate::prelude::*;
use crate::state::Scenario;
use crate::views::lesson::numbers::{Numbers, named};
use crate::views::widgets::{Paragraph, TableRow, say};
use nucleus_analysis::Analysis;
use nucleus_analysis::by_hand::{SoftmaxRow, softmax};
use nucleus_words::Words;

const DIVIDE: usize = 1;
const RAISE: usize = 2;
const SHARE: usize = 3;

pub static SOFTMAX: Method = Method {
    steps: &["logits", "divide", "raise", "share"],
    columns: &["token", "logit", "divided", "weight", "probability", "bar"],
    rows,
    numbers,
    ending: too_cold,
};

fn worked(analysis: &Analysis) -> Vec<SoftmaxRow> {
    softmax(&analysis.source.distribution, analysis.outcome.settings().temperature)
}

/// 6.25, or 3.2e9 as a calculator writes it.
fn written(words: &Words, number: f64) -> String {
    let power = number.log10().floor();
    match number {
        _ if !number.is_finite() => "–".into(),
        ..1e5 => words.fixed(number, if number < 1e3 { 2 } else { 0 }),
        _ => [words.fixed(number / 10f64.powf(power), 1), words.fixed(power, 0)].join("e"),
    }
}

fn rows(words: &Words, _: Scenario, analysis: &Analysis, step: usize) -> Vec<TableRow> {
    let from = |first, text| if step >= first { text } else { String::new() };
    let row = |(rank, worked): (usize, SoftmaxRow)| {
        let row = analysis.row(rank);
        let cells = vec![
            row.label,
            written(words, worked.logit),
            from(DIVIDE, written(words, worked.divided)),
            from(RAISE, written(words, worked.weight)),
            from(SHARE, words.share(row.before)),
        ];
        let bar = if step >= SHARE { (row.before.low, row.unheated.low) } else { (0.0, 0.0) };
        TableRow { class: "", cells, bar }
    };
    worked(analysis).into_iter().enumerate().map(row).collect()
}

fn numbers(words: &Words, analysis: &Analysis) -> Numbers {
    let total = worked(analysis).iter().map(|row| row.weight).sum();
    named(vec![("total", Some(written(words, total)))])
}

/// Says why the table has dashes.
fn too_cold(scenario: Scenario) -> AnyView {
    let text = say(move |words| match scenario.analysis() {
        Some(analysis) if !worked(&analysis)[0].weight.is_finite() => {
            words.say("softmax.too_cold", &[])
        }
        _ => String::new(),
    });
    view! { <Paragraph text class="note" /> }.into_any()
}
