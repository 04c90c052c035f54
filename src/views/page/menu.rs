//! Language, theme and saving.

use crate::prelude::*;
use crate::state::link::{View, keys};
use crate::state::{Language, Scenario};
use crate::views::chart::{Pictures, SaveCsvButton, SaveList};
use crate::views::widgets::{Group, Options, Paragraph, Segments, callback, memo, t, when};

#[component]
pub fn Menu(scenario: Scenario, pictures: Pictures) -> impl IntoView {
    let (params, words) = (scenario.params, Language::here().words);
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
                <Group class="row saved">
                    <Paragraph text=t("menu.table") />
                    <SaveCsvButton scenario label="save.csv_short" />
                </Group>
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
