//! The measures of a text in words. The strings are in the catalogue's `text` part.

use crate::catalogue::Words;
use nucleus_analysis::sweep::Report;
use nucleus_data::GridCell;
use nucleus_sampling::{Size, Span};

/// 1.6, or 1.2–3.4 when only bounded.
pub fn choices(words: &Words, choices: Span) -> String {
    let [low, high] =
        [choices.low, choices.high].map(|value| words.fixed(value, usize::from(value < 100.0)));
    if low == high { low } else { words.say("number.between", &[("low", &low), ("high", &high)]) }
}

/// The chance of a long shot. Floating point soon rounds it to a certainty that it is not.
pub fn long_shot_chance(report: &Report) -> Span {
    report.measures.long_shot_chance.map(|chance| chance.min(1.0 - f64::EPSILON))
}

fn long_shot(words: &Words, report: &Report) -> String {
    let chance = long_shot_chance(report);
    let key = match chance.high {
        0.0 => "text.no_long_shot",
        0.001..0.999 if report.is_approximate => "text.long_shot_about",
        _ => "text.long_shot",
    };
    words.say(key, &[("chance", &words.share(chance))])
}

/// "For 121 of these 200 tokens, the settings leave the model no choice."
pub fn forced(words: &Words, Report { measures, .. }: &Report) -> String {
    let (forced, all) = (words.size(measures.forced), words.count(measures.positions));
    words.say("text.forced", &[("forced", &forced), ("n", &all)])
}

/// "No choice at 121 of 200 tokens. On average 1.6 to choose from, and …"
pub fn sentence(words: &Words, report: &Report) -> String {
    let measures = &report.measures;
    let values = [
        ("forced", &*words.size(measures.forced)),
        ("n", &words.count(measures.positions)),
        ("choices", &choices(words, measures.choices())),
        ("long_shot", &long_shot(words, report)),
    ];
    words.say(if report.is_approximate { "text.measures_about" } else { "text.measures" }, &values)
}

/// "These settings could not have written 3 of its tokens."
pub fn cut(words: &Words, cut: Size) -> String {
    let key = if cut.high == 0 { "text.none_cut" } else { "text.cut" };
    words.say(key, &[("n", &words.size(cut))])
}

/// "The median position keeps 3 tokens."
pub fn median(words: &Words, report: &Report) -> String {
    let about = if report.is_approximate { "≈" } else { "" };
    words.say("text.median", &[("tokens", &[about, &words.tokens(report.median())].concat())])
}

/// "Perplexity 16.1 · 2% repeated"
pub fn recorded(words: &Words, cell: &GridCell) -> String {
    let values = [
        ("perplexity", &*choices(words, Span::exactly(cell.perplexity()))),
        ("repeated", &words.percent(cell.repetition_rate())),
    ];
    words.say("runs.measures", &values)
}

/// What the figures mean, and how far they hold.
pub fn caveats(words: &Words, report: &Report, long_shot: f64) -> String {
    let limit = words.exact_percent(long_shot);
    let mut text = words.say("text.caveat", &[("limit", &limit)]);
    if !report.measures.is_determined() {
        text = [&text, words.get("text.bounds")].join(" ");
    }
    text
}
