//! A slider with its name, number and hint.

use super::number_field::NumberField;
use super::track::Track;
use crate::prelude::*;
use crate::state::link::{Key, Params, keys};
use crate::views::widgets::{Paragraph, callback, flag, memo, say, text};
use nucleus_sampling::nearest_stop;
use nucleus_words::Words;

#[component]
pub fn Slider(
    params: Params,
    key: Key<f64>,
    /// Its class, and its name in the catalogue's `slider.` and `hint.` keys.
    name: &'static str,
    /// The value at which it does nothing.
    #[prop(optional_no_strip)]
    off: Option<f64>,
    /// Gives top-k its range.
    #[prop(optional)]
    vocabulary: Option<Memo<usize>>,
    /// Set while it is held.
    #[prop(optional)]
    dragging: Option<RwSignal<bool>>,
    #[prop(optional)] disabled: Option<Signal<bool>>,
    /// A button after its field.
    #[prop(optional_no_strip)]
    beside: Option<AnyView>,
    /// Takes the hint's place while it is not empty.
    #[prop(optional)]
    note: Option<Signal<String>>,
) -> impl IntoView {
    let value = memo(move || params.get(key));
    let stops = memo(move || {
        let vocabulary = vocabulary.map_or(0, |size| size.get());
        let whole = key.any().scale().map(|scale| scale.stops(vocabulary)).unwrap_or_default();
        match params.range(name) {
            Some(range) => range.stops(whole),
            None => whole,
        }
    });
    let (last, index) = (
        memo(move || stops.read().len() - 1),
        memo(move || nearest_stop(&stops.read(), value.get())),
    );
    let on_move = callback(move |index: usize| {
        let stop = stops.read_untracked().get(index).copied();
        stop.inspect(|&value| params.set(key, value));
    });
    let is_off = move || off == Some(value.get());
    let shown =
        say(
            move |words| {
                if is_off() { words.say("setting.off", &[]) } else { words.decimal(value.get()) }
            },
        );
    let worded = move |words: &Words, list, group| {
        params.authored(list, name).unwrap_or_else(|| words.of(group, name))
    };
    let label = say(move |words| worded(words, keys::LABELS, "slider"));
    let note = move || note.map(|note| note.get()).filter(|note| !note.is_empty());
    let class = text(move || {
        let state = if is_off() { " off" } else { note().map_or("", |_| " overruled") };
        let hinted = params.authored(keys::HINTS, name).map_or("", |_| " authored");
        ["slider ", name, state, hinted].concat()
    });
    let field_name = say(move |words| words.say("slider.value", &[("name", &label.get())]));
    view! {
        <fieldset class=class disabled=disabled.unwrap_or_else(|| flag(|| false))>
            <Paragraph text=label class="name" />
            <NumberField params key=key.any() name=field_name shown off beside />
            <Track label spoken=shown last index on_move dragging />
            <Paragraph text=say(move |words| note().unwrap_or_else(|| worded(words, keys::HINTS, "hint"))) class="hint" />
        </fieldset>
    }
}
