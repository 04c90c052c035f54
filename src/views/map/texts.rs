//! The texts that were recorded at one setting.

use super::picture::setting;
use crate::prelude::*;
use crate::views::widgets::{Group, Paragraph, Rich, list, memo, say, t, text};
use nucleus_analysis::harmless;
use nucleus_analysis::map::{Place, RecordedMap, Region, with_repeats};
use nucleus_words::{Piece, Words, text as worded};
use std::sync::Arc;

#[component]
pub fn RecordedTexts(map: Arc<RecordedMap>, place: Memo<Place>) -> impl IntoView {
    let map = StoredValue::new(map);
    let about = move |describe: fn(&Words, &RecordedMap, Place) -> String| {
        say(move |words| describe(words, &map.read_value(), place.get()))
    };
    let distinct = memo(move || {
        let mut distinct: Vec<String> = Vec::new();
        for one in &map.read_value().cell(place.get()).texts {
            if !distinct.contains(&one.text) {
                distinct.push(one.text.clone());
            }
        }
        distinct
    });
    let quote = move |index: usize| {
        let pieces = Box::new(move |_: &Words| {
            let Some(text) = distinct.read().get(index).cloned() else { return Vec::new() };
            let piece =
                |text: &str, target: &str| Piece { text: harmless(text), target: target.into() };
            let mut pieces = vec![piece(&map.read_value().texts.prompt, "lead")];
            for (stretch, is_repeat) in with_repeats(&text) {
                pieces.push(piece(&stretch, if is_repeat { "repeated" } else { "" }));
            }
            pieces.push(piece("…", "lead"));
            pieces
        });
        view! { <Rich pieces class="strip" /> }.into_any()
    };
    let origin = say(move |words| {
        let map = map.read_value();
        let values = [
            ("model", map.texts.model.short_name()),
            ("n", &words.count(map.cell(place.get()).texts.len())),
        ];
        words.say("map.recorded", &values)
    });
    let region = move || Region::of(map.read_value().cell(place.get())).name();
    view! {
        <Group class="card panel recorded-texts">
            <Group class="row">
                <h2>{about(|words, map, place| setting(words, &map.axes, place))}</h2>
                <span class=text(move || ["region ", region()].concat())>{say(move |words| words.of("region", region()))}</span>
            </Group>
            <Paragraph text=about(|words, map, place| worded::recorded(words, map.cell(place))) class="hint" />
            <div class="quotes" role="group" tabindex="0" aria-label=t("map.texts")>
                {list(move || map.read_value().cell(place.get()).texts.len(), quote)}
            </div>
            <Paragraph text=origin class="hint" />
        </Group>
    }
}
