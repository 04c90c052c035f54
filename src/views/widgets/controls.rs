//! Buttons and fields.

use super::flow::{action, say, t, text};
use super::prose::{Group, Paragraph};
use crate::browser::{js::settled, output};
use crate::prelude::*;
use crate::state::Tasks;

#[component]
pub fn Button(
    label: Signal<String>,
    on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    /// Makes it a toggle.
    #[prop(optional)]
    pressed: Option<Signal<bool>>,
    /// A disabled button keeps the keyboard's focus.
    #[prop(optional)]
    disabled: Option<Signal<bool>>,
    /// Its name, when the label is a symbol.
    #[prop(optional)]
    name: Option<Signal<String>>,
    /// A few words under the label.
    #[prop(optional)]
    detail: Option<Signal<String>>,
) -> impl IntoView {
    let state =
        |state: Option<Signal<bool>>| state.map(|state| text(move || state.get().to_string()));
    let press = move |_| {
        if disabled.is_none_or(|disabled| !disabled.get_untracked()) {
            on_press.run(());
        }
    };
    view! {
        <button
            type="button"
            class=class
            title=detail
            aria-label=name
            aria-pressed=state(pressed)
            aria-disabled=state(disabled)
            on:click=press
        >
            {label}
        </button>
    }
}

/// Copies `content` and says whether that worked.
pub fn copy_button(label: &'static str, content: Signal<String>) -> AnyView {
    let (tasks, done) = (Tasks::new(), RwSignal::new((String::new(), "")));
    let copy = action(move || {
        let copying = output::copy(&content.get());
        tasks.spawn(async move {
            let key = if settled(copying).await.is_ok() { "copy.done" } else { "copy.failed" };
            done.set((content.get(), key));
        });
    });
    let status = say(move |words| {
        if done.read().0 == content.get() { words.say(done.read().1, &[]) } else { String::new() }
    });
    view! {
        <Group class="row">
            <Button label=t(label) on_press=copy class="primary" />
            <Paragraph text=status class="hint" role="status" />
        </Group>
    }
    .into_any()
}

/// One line to type in. `on_commit` hears of Enter, or of leaving it changed.
#[component]
pub fn Field(
    name: Signal<String>,
    value: Signal<String>,
    on_commit: Callback<String>,
    #[prop(default = "text")] mode: &'static str,
    #[prop(optional)] placeholder: Option<Signal<String>>,
    #[prop(optional)] invalid: Option<Signal<bool>>,
) -> impl IntoView {
    let commit = move |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        // Removing a field that is being typed in also commits it.
        if on_commit.try_run(input.value()).is_none() {
            return;
        }
        // "0,90" becomes "0.9" even when the value was that already.
        if invalid.is_some_and(|invalid| !invalid.get_untracked()) {
            input.set_value(&value.get_untracked());
        }
    };
    view! {
        <input
            type="text"
            class=mode
            inputmode=mode
            autocomplete="off"
            spellcheck="false"
            aria-label=name
            aria-invalid=invalid.map(|invalid| text(move || invalid.get().to_string()))
            placeholder=placeholder
            prop:value=value
            on:change=commit
        />
    }
}
