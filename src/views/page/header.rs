//! The page's name, tabs and tools.

use crate::state::Language;
use crate::state::link::{Params, keys};
use crate::views::widgets::{Group, Options, Segments, Select, callback, memo, t};
use leptos::prelude::*;

#[component]
pub fn Header(params: Params, children: Children) -> impl IntoView {
    let words = Language::here().words;
    let languages = Options {
        names: memo(move || {
            words.read().get("language.codes").split(' ').map(String::from).collect()
        }),
        chosen: t("language.code"),
        pick: callback(move |code| params.set(keys::LANG, code)),
    };
    view! {
        <header>
            <h1>{t("app.name")}</h1>
            <Segments label="view.label" group="view" class="tabs" options=Options::of_key(params, keys::VIEW) />
            <Group class="row tools">
                <Select label="language.label" group="language" options=languages />
                <Select label="theme.label" group="theme" options=Options::of_key(params, keys::THEME) />
                {children()}
            </Group>
        </header>
    }
}
