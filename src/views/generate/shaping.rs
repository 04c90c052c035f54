//! What acts on the logits before the samplers do: penalties and a constraint.

use crate::state::{Key, Side};
use crate::text::summary;
use crate::views::sliders::Slider;
use crate::views::widgets::{Field, Group, Panel, Text, callback, flag, say, t, text};
use leptos::prelude::*;
use nucleus_sampling::{Kind, Window};

#[component]
pub fn Shaping(side: Side) -> impl IntoView {
    let params = side.params;
    let obstacle = move || match side.source()? {
        source if source.distribution.kind() != Kind::Logits => Some("penalty.unavailable"),
        source if source.prefix.tokens.is_empty() => Some("penalty.no_context"),
        _ => None,
    };
    let disabled = flag(move || obstacle().is_some());
    let no_counts = flag(move || disabled.get() || side.engine.get().penalties.counts.is_none());
    let rules = say(move |words| {
        let engine = side.engine.get();
        let window = |window| match window {
            Some(Window::Everything) => words.say("penalty.everything", &[]),
            Some(Window::Last(count)) => words.say("penalty.last", &[("n", &words.count(count))]),
            Some(Window::Generated) => words.say("penalty.generated", &[]),
            None => words.say("penalty.lacking", &[]),
        };
        let (repetition, counts) =
            (window(Some(engine.penalties.repetition)), window(engine.penalties.counts));
        let values = [
            ("engine", &*summary::engine(words, &engine)),
            ("repetition", &repetition),
            ("counts", &counts),
        ];
        words.say(obstacle().unwrap_or("penalty.rules"), &values)
    });
    let slider = move |key: Key, off: f64, disabled| {
        view! { <Slider params key name=key.name() off=Some(off) disabled /> }.into_any()
    };
    let sliders = vec![
        slider(Key::Repetition, 1.0, disabled),
        slider(Key::Frequency, 0.0, no_counts),
        slider(Key::Presence, 0.0, no_counts),
    ];
    let constraint = say(move |words| {
        words.say(if disabled.get() { "constraint.unavailable" } else { "constraint.hint" }, &[])
    });
    view! {
        <Group class="shaping">
            <Panel title="penalty.title">
                <Group class="sliders">{sliders}</Group>
                <Text text=rules class="hint" />
            </Panel>
            <Panel title="constraint.title">
                <fieldset disabled=disabled>
                    <Field
                        name=t("constraint.title")
                        placeholder=t("constraint.placeholder")
                        value=text(move || params.get(Key::Choices))
                        on_commit=callback(move |typed: String| {
                            _ = params.set(Key::Choices, &typed);
                        })
                    />
                </fieldset>
                <Text text=constraint class="hint" />
            </Panel>
        </Group>
    }
}
