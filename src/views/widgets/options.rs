//! A choice among a few things, as buttons or as a menu. Labels are the catalogue's `group.name`.

use super::controls::Button;
use super::flow::{action, flag, list, say, t, text};
use crate::prelude::*;
use crate::state::link::{Choice, Key, Params};
use crate::state::{callback, memo};

/// What is on offer, by name, so that each control is compiled once for all kinds of choice.
#[derive(Clone, Copy)]
pub struct Options {
    pub names: Memo<Vec<String>>,
    pub chosen: Signal<String>,
    pub pick: Callback<String>,
}

impl Options {
    pub fn new<T: Choice>(
        chosen: impl Fn() -> Option<T> + Send + Sync + 'static,
        pick: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        Self {
            names: memo(|| T::names().into_iter().map(String::from).collect()),
            chosen: text(move || chosen().map_or("", T::name).into()),
            pick: callback(move |name: String| {
                T::ALL.iter().copied().filter(|one| one.name() == name).for_each(&pick);
            }),
        }
    }

    pub fn of_key<T: Choice>(params: Params, key: Key<T>) -> Self {
        Self::new(move || Some(params.get(key)), move |choice| params.set(key, choice))
    }

    pub fn of_signal<T: Choice>(signal: RwSignal<T>) -> Self {
        Self::new(move || Some(signal.get()), move |choice| signal.set(choice))
    }

    /// Offers only these. `offered` may read signals.
    #[must_use]
    pub fn among<T: Choice>(self, offered: impl Fn() -> Vec<T> + Send + Sync + 'static) -> Self {
        Self {
            names: memo(move || offered().into_iter().map(|choice| choice.name().into()).collect()),
            ..self
        }
    }

    fn name(self, index: usize) -> Signal<String> {
        text(move || self.names.read().get(index).cloned().unwrap_or_default())
    }
}

#[component]
pub fn Segments(
    label: &'static str,
    group: &'static str,
    options: Options,
    #[prop(default = "segments")] class: &'static str,
) -> impl IntoView {
    let button = move |index| {
        let name = options.name(index);
        view! {
            <Button
                label=say(move |words| words.of(group, &name.read()))
                pressed=flag(move || options.chosen.get() == name.get())
                on_press=action(move || options.pick.run(name.get()))
            />
        }
        .into_any()
    };
    view! {
        <div class=class role="group" aria-label=t(label)>
            {list(move || options.names.read().len(), button)}
        </div>
    }
}

/// While none of its options is chosen, it shows its own label. Without a group, names are labels.
#[component]
pub fn Select(
    label: &'static str,
    group: &'static str,
    options: Options,
    /// Shown instead of the label.
    #[prop(optional)]
    placeholder: Option<&'static str>,
) -> impl IntoView {
    let has_chosen = flag(move || options.names.read().contains(&options.chosen.get()));
    let option = move |index| {
        let name = options.name(index);
        view! {
            <option value=name prop:selected=flag(move || name.get() == options.chosen.get())>
                {say(move |words| if group.is_empty() { name.get() } else { words.of(group, &name.get()) })}
            </option>
        }
        .into_any()
    };
    view! {
        <select
            aria-label=t(label)
            class=text(move || if has_chosen.get() { "chosen" } else { "" }.into())
            on:change=move |event| options.pick.run(event_target_value(&event))
        >
            <option value="" disabled=true prop:selected=flag(move || !has_chosen.get())>
                {t(placeholder.unwrap_or(label))}
            </option>
            {list(move || options.names.read().len(), option)}
        </select>
    }
}
