//! What acts on the logits before the samplers do: penalties and a constraint.

use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::keys;
use crate::views::settings::Slider;
use crate::views::widgets::{Field, Group, Panel, Paragraph, callback, flag, say, t, text};
use nucleus_sampling::{Kind, Window};
use nucleus_words::summary;

#[component]
pub fn Shaping(scenario: Scenario) -> impl IntoView {
    let params = scenario.params;
    let obstacle = move || match scenario.source()? {
        source if source.distribution.kind() != Kind::Logits => Some("penalty.unavailable"),
        source if source.prefix.tokens.is_empty() => Some("penalty.no_context"),
        _ => None,
    };
    let disabled = flag(move || obstacle().is_some());
    let no_counts =
        flag(move || disabled.get() || scenario.engine.get().penalties.counts.is_none());
    let rules = say(move |words| {
        let engine = scenario.engine.get();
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
        let rules = if repetition == counts { "penalty.one_rule" } else { "penalty.rules" };
        words.say(obstacle().unwrap_or(rules), &values)
    });
    let slider = move |key, name, off: f64, disabled| {
        view! { <Slider params key name off=Some(off) disabled /> }.into_any()
    };
    let sliders = vec![
        slider(keys::REPETITION, "repetition_penalty", 1.0, disabled),
        slider(keys::FREQUENCY, "frequency_penalty", 0.0, no_counts),
        slider(keys::PRESENCE, "presence_penalty", 0.0, no_counts),
    ];
    let constraint = say(move |words| {
        words.say(if disabled.get() { "constraint.unavailable" } else { "constraint.hint" }, &[])
    });
    view! {
        <Group class="shaping">
            <Panel title="penalty.title">
                <Group class="sliders">{sliders}</Group>
                <Paragraph text=rules class="hint" />
            </Panel>
            <Panel title="constraint.title">
                <fieldset disabled=disabled>
                    <Field
                        name=t("constraint.title")
                        placeholder=t("constraint.placeholder")
                        value=text(move || params.get(keys::CHOICES))
                        on_commit=callback(move |typed: String| {
                            params.set(keys::CHOICES, typed);
                        })
                    />
                </fieldset>
                <Paragraph text=constraint class="hint" />
            </Panel>
        </Group>
    }
}
