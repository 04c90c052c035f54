//! The numbers that the lesson's text can name, all read from the figure beside it.

use crate::state::Scenario;
use nucleus_analysis::Analysis;
use nucleus_sampling::{Size, Stage};
use nucleus_words::{Piece, Words, summary};

fn of_scenario(words: &Words, scenario: Scenario, suffix: &str) -> Vec<(String, String)> {
    let analysis = scenario.analysis();
    let read =
        |describe: &dyn Fn(&Analysis) -> String| analysis.as_deref().map_or("…".into(), describe);
    let values = [
        ("kept", read(&|analysis| words.tokens(analysis.outcome.size()))),
        ("mass", read(&|analysis| words.share(analysis.mass()))),
        ("cut", read(&|analysis| words.tokens(Size::exactly(analysis.cut_count().unwrap_or(0))))),
        ("lost", read(&|analysis| words.share(analysis.cut_mass()))),
        ("vocabulary", read(&|analysis| words.size(analysis.outcome.size_before()))),
        ("first", read(&|analysis| analysis.source.label(0))),
        ("first_share", read(&|analysis| words.share(analysis.before(0..1)))),
        ("second", read(&|analysis| analysis.source.label(1))),
        ("second_share", read(&|analysis| words.share(analysis.before(1..2)))),
        ("second_chance", read(&|analysis| words.share(analysis.after(1..2)))),
        ("last", read(&|analysis| analysis.source.label(analysis.outcome.band().end.low - 1))),
        ("engine", summary::engine(words, &scenario.engine.get())),
    ];
    let settings = Stage::BASIC.map(|stage| {
        let value = words.setting(&scenario.settings.get(), stage);
        (
            stage.name(),
            if value == words.get("setting.off") { words.say("lesson.off", &[]) } else { value },
        )
    });
    values
        .into_iter()
        .chain(settings)
        .map(|(name, value)| ([name, suffix].concat(), value))
        .collect()
}

/// The text for `key`. In a comparison, names that end in `_b` read the left-hand chart.
pub fn pieces(words: &Words, key: &str, scenario: Scenario, other: Option<Scenario>) -> Vec<Piece> {
    if !words.has(key) {
        return Vec::new();
    }
    let mut values = of_scenario(words, scenario, "");
    values.extend(other.into_iter().flat_map(|other| of_scenario(words, other, "_b")));
    words.pieces(key, &values.iter().map(|(name, value)| (&**name, &**value)).collect::<Vec<_>>())
}
