//! The texts that were recorded at one setting.

use super::picture::setting;
use crate::prelude::*;
use crate::views::widgets::{Fold, Group, Paragraph, Rich, list, memo, say, text, when};
use nucleus_analysis::harmless;
use nucleus_analysis::map::{Place, RecordedMap, Region, with_repeats};
use nucleus_words::{Piece, Words, text as worded};
use std::sync::Arc;

/// The rest are folded.
const SHOWN: usize = 2;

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
    let region = move || Region::of(map.read_value().cell(place.get()));
    let badge = move || {
        let class = text(move || ["region ", region().name()].concat());
        view! { <span class=class>{say(move |words| words.of("region", region().name()))}</span> }
            .into_any()
    };
    let others = move || map.read_value().cell(place.get()).texts.len() - SHOWN;
    let is_open = RwSignal::new(false);
    let more = move || {
        view! {
            <Fold title="map.more_texts" shown=is_open>
                <Group class="quotes">{list(others, move |index| quote(SHOWN + index))}</Group>
            </Fold>
        }
        .into_any()
    };
    view! {
        <Group class="card panel recorded-texts">
            <Group class="row">
                <h2>{about(|words, map, place| setting(words, &map.axes, place))}</h2>
                {when(move || region() != Region::Between, badge)}
            </Group>
            <Paragraph text=about(|words, map, place| worded::recorded(words, map.cell(place))) class="hint" />
            <Group class="quotes">{list(|| SHOWN, quote)}</Group>
            {when(move || distinct.read().len() > SHOWN, more)}
            <Paragraph text=origin class="hint" />
        </Group>
    }
}
