//! The measures of a text in words. The strings are in the catalogue's `text` part.

use crate::catalogue::Words;
use nucleus_analysis::sweep::Report;
use nucleus_sampling::{Size, Span};

/// 1.6, or 1.2–3.4 when only bounded.
pub fn choices(words: &Words, choices: Span) -> String {
    let [low, high] =
        [choices.low, choices.high].map(|value| words.fixed(value, usize::from(value < 100.0)));
    if low == high { low } else { words.say("number.between", &[("low", &low), ("high", &high)]) }
}

/// "No choice at 121 of 200 tokens, 1.6 choices a token on average, and …"
pub fn sentence(words: &Words, report: &Report) -> String {
    let measures = &report.measures;
    let values = [
        ("forced", &*words.size(measures.forced)),
        ("n", &words.count(measures.positions)),
        ("choices", &choices(words, measures.choices())),
        ("chance", &words.share(measures.long_shot_chance)),
    ];
    words.say(if report.is_approximate { "text.measures_about" } else { "text.measures" }, &values)
}

/// "These settings could not have written 3 of its tokens."
pub fn cut(words: &Words, cut: Size) -> String {
    let key = if cut.high == 0 { "text.none_cut" } else { "text.cut" };
    words.say(key, &[("n", &words.size(cut))])
}

/// What the figures mean, and how far they hold.
pub fn caveats(words: &Words, report: &Report, long_shot: f64) -> String {
    let limit =
        words.say("number.percent", &[("n", &words.decimal((long_shot * 1e14).round() / 1e12))]);
    let mut text = words.say("text.caveat", &[("limit", &limit)]);
    if !report.measures.is_determined() {
        text = [&text, words.get("text.bounds")].join(" ");
    }
    text
}
