//! A key's number, to read and to type.

use crate::prelude::*;
use crate::state::Language;
use crate::state::link::{AnyKey, Params};
use crate::views::widgets::{Field, Group, Paragraph, callback, flag, say, text};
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

/// A bad value stays in the field with a message, until anything at all is set.
#[component]
pub fn NumberField(
    params: Params,
    key: AnyKey,
    name: Signal<String>,
    shown: Signal<String>,
    /// The value that the word "off" stands for.
    #[prop(optional_no_strip)]
    off: Option<f64>,
    /// A button after it.
    #[prop(optional_no_strip)]
    beside: Option<AnyView>,
) -> impl IntoView {
    let words = Language::here().words;
    let refusal = RwSignal::new(None::<(String, usize)>);
    let refused = move || refusal.get().filter(|refusal| refusal.1 == params.edits());
    let on_commit = callback(move |typed: String| {
        let says_off = ["", "off", words.get().get("setting.off")].contains(&typed.trim());
        let value = off.filter(|_| says_off).map_or(typed.clone(), |off| off.to_string());
        refusal.set((!params.set_typed(key, &value)).then(|| (typed, params.edits())));
    });
    let value = text(move || refused().map_or_else(|| shown.get(), |refusal| refusal.0));
    let invalid = flag(move || refused().is_some());
    let error = say(move |words| if invalid.get() { expected(words, key) } else { String::new() });
    view! {
        <Group class="number"><Field name value on_commit mode="decimal" invalid />{beside}</Group>
        <Paragraph text=error class="error" role="alert" />
    }
}
