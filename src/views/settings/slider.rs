//! A slider with its number field.

use crate::state::Language;
use crate::state::link::{AnyKey, Key, Params};
use crate::views::widgets::{Field, Group, Paragraph, callback, flag, memo, say, text};
use leptos::prelude::*;
use nucleus_sampling::nearest_stop;
use nucleus_words::Words;

/// The message for a value that `key` does not take.
pub fn expected(words: &Words, key: AnyKey) -> String {
    match key.scale() {
        Some(scale) => {
            let template = if scale.whole { "expected.whole" } else { "expected.number" };
            words.say(
                template,
                &[
                    ("least", &words.value(&scale, scale.least)),
                    ("most", &words.value(&scale, scale.most)),
                ],
            )
        }
        None if key.options().is_empty() => String::new(),
        None => words.say("expected.options", &[("options", &key.options().join(", "))]),
    }
}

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
) -> impl IntoView {
    let hold = move |held| _ = dragging.inspect(|dragging| dragging.set(held));
    let value = memo(move || params.get(key));
    let stops = memo(move || {
        key.any()
            .scale()
            .map(|scale| scale.stops(vocabulary.map_or(0, |size| size.get())))
            .unwrap_or_default()
    });
    let index = memo(move || nearest_stop(&stops.read(), value.get()));
    let is_off = move || off == Some(value.get());
    let shown = say(move |words| words.decimal(value.get()));
    let label = say(move |words| words.of("slider", name));
    // The value that was in force when a bad one was typed; moving on from it clears the message.
    let refused_at = RwSignal::new(None);
    let invalid = flag(move || refused_at.get() == Some(value.get()));

    let slide = move |event: web_sys::Event| {
        let index: usize = event_target_value(&event).parse().unwrap_or(0);
        let stop = stops.read_untracked().get(index).copied();
        if let Some(value) = stop {
            params.set(key, value);
        }
    };
    let words = Language::here().words;
    let commit = callback(move |typed: String| {
        let says_off = ["", "off", words.get().get("setting.off")].contains(&typed.trim());
        let is_valid = off.filter(|_| says_off).map(|off| params.set(key, off)).is_some()
            || params.set_typed(key.any(), &typed);
        refused_at.set((!is_valid).then(|| value.get()));
    });
    view! {
        <fieldset
            class=text(move || ["slider ", name, if is_off() { " off" } else { "" }].concat())
            disabled=disabled.unwrap_or_else(|| flag(|| false))
        >
            <Paragraph text=label class="name" />
            <Paragraph
                text=say(move |words| {
                    if is_off() { words.say("setting.off", &[]) } else { String::new() }
                })
                class="badge"
            />
            <Group class="number">
                <Field
                    name=say(move |words| words.say("slider.value", &[("name", &label.get())]))
                    value=shown
                    on_commit=commit
                    mode="decimal"
                    invalid
                />
                {beside}
            </Group>
            <Group class="track">
                <input
                    type="range"
                    aria-label=label
                    aria-valuetext=say(move |words| {
                        if is_off() { words.say("setting.off", &[]) } else { shown.get() }
                    })
                    max=text(move || (stops.read().len() - 1).to_string())
                    prop:value=Signal::derive(move || {
                        stops.track();
                        index.get().to_string()
                    })
                    style:background-size=text(move || {
                        format!(
                            "{}% 0.36em, 100% 0.36em",
                            index.get() * 100 / (stops.read().len() - 1),
                        )
                    })
                    on:input=slide
                    on:pointerdown=move |_| hold(true)
                    on:pointerup=move |_| hold(false)
                    on:pointercancel=move |_| hold(false)
                />
            </Group>
            <Paragraph text=say(move |words| words.of("hint", name)) class="hint" />
            <Paragraph
                text=say(move |words| {
                    if invalid.get() { expected(words, key.any()) } else { String::new() }
                })
                class="error"
                role="alert"
            />
        </fieldset>
    }
}
