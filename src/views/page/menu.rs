//! Language, theme and saving.

use crate::prelude::*;
use crate::state::Language;
use crate::state::link::{Params, View, keys};
use crate::views::chart::{Pictures, SaveList};
use crate::views::widgets::{Group, Options, Paragraph, Segments, callback, memo, t, when};

#[component]
pub fn Menu(params: Params, pictures: Pictures) -> impl IntoView {
    let words = Language::here().words;
    let languages = Options {
        names: memo(move || {
            words.read().get("language.codes").split(' ').map(String::from).collect()
        }),
        chosen: t("language.code"),
        pick: callback(move |code| params.set(keys::LANG, code)),
    };
    let saving = move || {
        view! {
            <Paragraph text=t("menu.save") class="hint" />
            <Group class="saving">
                <SaveList pictures />
            </Group>
        }
        .into_any()
    };
    view! {
        <Group class="menu-items">
            <Paragraph text=t("language.label") class="hint" />
            <Segments label="language.label" group="language" options=languages />
            <Paragraph text=t("theme.label") class="hint" />
            <Segments label="theme.label" group="theme" options=Options::of_key(params, keys::THEME) />
            {when(move || params.get(keys::VIEW) != View::Lesson, saving)}
        </Group>
    }
}
