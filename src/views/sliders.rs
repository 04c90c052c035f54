//! A slider with its number field, and the panel of four.

use super::widgets::{
    Button, Field, Group, Text, action, callback, flag, memo, say, t, text, when,
};
use crate::state::{App, Key, Params, Side, stops};
use crate::text::Words;
use leptos::prelude::*;
use nucleus_sampling::{Settings, Stage};

/// The message for a value that `key` does not take.
pub fn expected(words: &Words, key: Key) -> String {
    match key.range() {
        Some((least, most)) => {
            let number = |value: f64| {
                if key.is_whole() { words.fixed(value, 0) } else { words.decimal(value) }
            };
            let template = if key.is_whole() { "expected.whole" } else { "expected.number" };
            words.say(template, &[("least", &number(least)), ("most", &number(most))])
        }
        None if key.options().is_empty() => String::new(),
        None => words.say("expected.options", &[("options", &key.options().join(", "))]),
    }
}

#[component]
pub fn Slider(
    params: Params,
    key: Key,
    /// Its class, and its name in the catalogue's `slider.` and `hint.` keys.
    name: &'static str,
    /// The value at which it does nothing.
    #[prop(optional_no_strip)]
    off: Option<f64>,
    /// Gives top-k its range.
    #[prop(optional)]
    side: Option<Side>,
    #[prop(optional)] disabled: Option<Signal<bool>>,
) -> impl IntoView {
    let dragging = App::here().dragging;
    let stops = memo(move || stops::of(key, side.map_or(0, Side::vocabulary)));
    let index = memo(move || stops::nearest(&stops.read(), params.number(key)));
    let is_off = move || off == Some(params.number(key));
    let shown = say(move |words| words.decimal(params.number(key)));
    let label = say(move |words| words.of("slider", name));
    // The value that was in force when a bad one was typed; moving on from it clears the message.
    let refused_at = RwSignal::new(String::new());
    let invalid = flag(move || refused_at.get() == params.get(key));

    let slide = move |event: web_sys::Event| {
        let index: usize = event_target_value(&event).parse().unwrap_or(0);
        let stop = stops.read_untracked().get(index).copied();
        if let Some(value) = stop {
            params.set_number(key, value);
        }
    };
    let words = App::here().words;
    let commit = callback(move |typed: String| {
        let says_off = ["", "off", words.get().get("setting.off")].contains(&typed.trim());
        let typed = off.filter(|_| says_off).map_or(typed, |off| off.to_string());
        refused_at.set(if params.set(key, &typed) { String::new() } else { params.get(key) });
    });
    view! {
        <fieldset
            class=text(move || ["slider ", name, if is_off() { " off" } else { "" }].concat())
            disabled=disabled.unwrap_or_else(|| flag(|| false))
        >
            <Text text=label class="name" />
            <Text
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
                    on:pointerdown=move |_| dragging.set(true)
                    on:pointerup=move |_| dragging.set(false)
                    on:pointercancel=move |_| dragging.set(false)
                />
            </Group>
            <Text text=say(move |words| words.of("hint", name)) class="hint" />
            <Text
                text=say(move |words| {
                    if invalid.get() { expected(words, key) } else { String::new() }
                })
                class="error"
                role="alert"
            />
        </fieldset>
    }
}

/// The sliders that `controls` lists.
#[component]
pub fn Sliders(
    side: Side,
    /// Docks them under several charts. A phone cannot show those at once, so it shows these sides' counts.
    #[prop(optional)]
    docked: Vec<Side>,
) -> impl IntoView {
    const SHOWN: [(Stage, &str); 4] = [
        (Stage::Temperature, "temperature"),
        (Stage::TopP, "top-p"),
        (Stage::TopK, "top-k"),
        (Stage::MinP, "min-p"),
    ];
    let params = side.params;
    let slider = move |(stage, control): (Stage, &'static str)| {
        let off = (stage != Stage::Temperature).then(|| Settings::OFF.get(stage));
        when(
            move || params.lists(Key::Controls, control),
            move || {
                view! { <Slider params key=side.knobs.key(stage) name=stage.name() off side /> }
                    .into_any()
            },
        )
    };
    let steepness =
        move || view! { <Slider params key=Key::Steepness name="steepness" off=None /> }.into_any();
    let reset = action(move || {
        params.reset(&Stage::ALL.map(|stage| side.knobs.key(stage)));
        params.reset(&[Key::Steepness]);
        params.reset(&Key::SHAPING);
    });
    let has_zipf = move || {
        params.is(side.example, "zipf")
            || (params.is(Key::View, "compare") && params.is(Key::ExampleB, "zipf"))
    };
    let reset = App::here().is_page(params).then(|| {
        view! {
            <Group class="reset">
                <Button label=t("slider.reset") class="quiet" on_press=reset />
            </Group>
        }
    });
    let class = if docked.is_empty() { "sliders" } else { "sliders docked" };
    let counts = say(move |words| {
        let count = |side: &Side| {
            Some(format!(
                "{}: {}",
                words.of("example", &params.get(side.example)),
                words.tokens(side.analysis()?.outcome.size())
            ))
        };
        docked.iter().filter_map(count).collect::<Vec<_>>().join(" · ")
    });
    view! {
        <div class=class>
            <Text text=counts class="counts" />
            {when(has_zipf, steepness)}
            {SHOWN.map(slider).into_iter().collect::<Vec<_>>()}
            {reset}
        </div>
    }
}
