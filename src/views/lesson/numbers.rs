//! The numbers that the lesson's text can name, all read from the figure beside it.

use crate::state::Side;
use crate::text::{Piece, Words, summary};
use leptos::prelude::*;
use nucleus_sampling::{Size, Stage};

fn of_side(words: &Words, side: Side, suffix: &str) -> Vec<(String, String)> {
    let reading = side.reading();
    let read = |describe: &dyn Fn(&crate::state::Reading) -> String| {
        reading.as_deref().map_or("…".into(), describe)
    };
    let values = [
        ("kept", read(&|reading| words.tokens(reading.outcome.size()))),
        ("mass", read(&|reading| words.share(reading.mass()))),
        ("cut", read(&|reading| words.tokens(Size::exactly(reading.cut_count().unwrap_or(0))))),
        ("lost", read(&|reading| words.share(reading.cut_mass()))),
        ("vocabulary", read(&|reading| words.size(reading.outcome.size_before()))),
        ("first", read(&|reading| reading.source.label(0))),
        ("first_share", read(&|reading| words.share(reading.before(0..1)))),
        ("second", read(&|reading| reading.source.label(1))),
        ("second_share", read(&|reading| words.share(reading.before(1..2)))),
        ("second_chance", read(&|reading| words.share(reading.after(1..2)))),
        ("last", read(&|reading| reading.source.label(reading.outcome.size().low - 1))),
        ("engine", summary::engine(words, &side.engine.get())),
    ];
    let settings = Stage::ALL.map(|stage| {
        let value = words.setting(&side.settings.get(), stage);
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
pub fn pieces(words: &Words, key: &str, side: Side, other: Option<Side>) -> Vec<Piece> {
    if !words.has(key) {
        return Vec::new();
    }
    let mut values = of_side(words, side, "");
    values.extend(other.into_iter().flat_map(|other| of_side(words, other, "_b")));
    words.pieces(key, &values.iter().map(|(name, value)| (&**name, &**value)).collect::<Vec<_>>())
}
