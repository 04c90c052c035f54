//! Buttons, menus and fields.

use super::{action, callback, flag, list, memo, say, t, text};
use crate::state::{App, Key, Params};
use leptos::prelude::*;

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
    let outside = App::here().outside.for_this_view();
    let done = RwSignal::new((String::new(), String::new()));
    let copy = action(move || {
        outside.then(outside.host().copy(&content.get()), move |answer| {
            let key = if answer.is_ok() { "copy.done" } else { "copy.failed" };
            done.set((content.get(), key.into()));
        });
    });
    let status = say(move |words| {
        if done.read().0 == content.get() { words.say(&done.read().1, &[]) } else { String::new() }
    });
    view! {
        <super::Group class="row">
            <Button label=t(label) on_press=copy class="primary" />
            <super::Text text=status class="hint" role="status" />
        </super::Group>
    }
    .into_any()
}

/// A few choices side by side. Their labels are the catalogue's `group.option`.
#[component]
pub fn Segments(
    label: &'static str,
    group: &'static str,
    options: Vec<&'static str>,
    value: Signal<String>,
    on_pick: Callback<String>,
    #[prop(default = "segments")] class: &'static str,
) -> impl IntoView {
    let button = |option: &'static str| {
        view! {
            <Button
                label=say(move |words| words.of(group, option))
                pressed=flag(move || *value.read() == option)
                on_press=action(move || on_pick.run(option.into()))
            />
        }
        .into_any()
    };
    view! {
        <div class=class role="group" aria-label=t(label)>
            {options.into_iter().map(button).collect::<Vec<_>>()}
        </div>
    }
}

/// The `value` and `on_pick` of a control that shows and sets `key`.
pub fn bind(params: Params, key: Key) -> (Signal<String>, Callback<String>) {
    (text(move || params.get(key)), callback(move |value: String| _ = params.set(key, &value)))
}

pub fn key_segments(params: Params, key: Key, label: &'static str, group: &'static str) -> AnyView {
    let (value, on_pick) = bind(params, key);
    view! { <Segments label group options=key.options() value on_pick /> }.into_any()
}

/// A menu. Its labels are the catalogue's `group.option`; while no option is `value`, it shows its own.
#[component]
pub fn Select(
    label: &'static str,
    group: &'static str,
    options: Memo<Vec<String>>,
    value: Signal<String>,
    on_pick: Callback<String>,
) -> impl IntoView {
    let chosen = flag(move || options.read().contains(&value.get()));
    let option = move |index: usize| {
        let name = text(move || options.read().get(index).cloned().unwrap_or_default());
        let selected = flag(move || name.get() == value.get());
        view! {
            <option value=name prop:selected=selected>
                {say(move |words| words.of(group, &name.get()))}
            </option>
        }
        .into_any()
    };
    view! {
        <select
            aria-label=t(label)
            class=text(move || if chosen.get() { "chosen" } else { "" }.into())
            on:change=move |event| on_pick.run(event_target_value(&event))
        >
            <option value="" disabled=true prop:selected=flag(move || !chosen.get())>
                {t(label)}
            </option>
            {list(move || options.read().len(), option)}
        </select>
    }
}

pub fn key_select(params: Params, key: Key, label: &'static str, group: &'static str) -> AnyView {
    let (value, on_pick) = bind(params, key);
    let options = memo(move || key.options().into_iter().map(String::from).collect());
    view! { <Select label group options value on_pick /> }.into_any()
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
