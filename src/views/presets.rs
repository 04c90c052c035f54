//! The buttons that an author has put over a figure.

use super::widgets::{Button, Group, action, flag, list, memo, text};
use crate::prelude::*;
use crate::state::link::{AnyKey, Params, keys, named_list};

#[component]
pub fn Presets(params: Params) -> impl IntoView {
    let presets = memo(move || named_list::parse(&params.get(keys::PRESETS)));
    let entries = move |index: usize| {
        presets.read().get(index).map(|preset| keys::preset_entries(&preset.1)).unwrap_or_default()
    };
    // A preset decides every setting and whatever its fellows name, so the order of presses is no matter.
    let is_decided = move |key: AnyKey| {
        let names = |index| entries(index).iter().any(|entry| AnyKey::named(&entry.0) == Some(key));
        matches!(key, AnyKey::Setting(..)) || (0..presets.read().len()).any(names)
    };
    let button = move |index: usize| {
        let label = text(move || presets.read().get(index).cloned().unwrap_or_default().0);
        let pressed = flag(move || params.is_authors_with(&entries(index), &is_decided));
        let on_press =
            action(move || _ = params.return_to_authors_with(&entries(index), &is_decided));
        view! { <Button label pressed on_press /> }.into_any()
    };
    view! { <Group class="row presets">{list(move || presets.read().len(), button)}</Group> }
}
