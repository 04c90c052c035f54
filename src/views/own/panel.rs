//! Paste or pick data, and see how it was read.

use super::editor::Editor;
use crate::state::{App, ImportStatus, Key, Side};
use crate::views::widgets::{
    Button, Fold, Group, Panel, Select, Text, action, callback, memo, say, t, text, when,
};
use leptos::prelude::*;
use nucleus_data::ValueKind;
use wasm_bindgen::JsValue;

#[component]
pub fn DataPanel(side: Side) -> impl IntoView {
    let app = App::here();
    let pasted = app.own.pasted;
    let show = action(move || app.host().import_files(&pasted.get().into(), ""));
    let picked = move |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        if let Some(files) = input.files().filter(|files| files.length() > 0) {
            app.host().import_files(&JsValue::from(files), "");
        }
        // Or picking the same file again, once mended, would be no change.
        input.set_value("");
    };
    let status = move |failed: bool| {
        say(move |words| match app.own.status.get() {
            ImportStatus::Failed(failure) if failed => words.message(&failure),
            ImportStatus::Reading(share) if !failed => {
                words.say("own.reading", &[("share", &words.percent(share))])
            }
            _ => String::new(),
        })
    };
    view! {
        <Panel title="own.title">
            <Text text=t("own.intro") class="hint" />
            <textarea
                aria-label=t("own.paste")
                placeholder=t("own.placeholder")
                spellcheck="false"
                prop:value=text(move || pasted.get())
                on:input=move |event| pasted.set(event_target_value(&event))
            ></textarea>
            <Group class="row">
                <Button label=t("own.show") class="primary" on_press=show />
                <label class="button">
                    {t("own.pick")}
                    <input type="file" class="unseen" multiple=true on:change=picked />
                </label>
                <Text text=status(false) class="hint" role="status" />
            </Group>
            <Text text=status(true) class="error" role="alert" />
            <Fold title="editor.title">
                <Editor side />
            </Fold>
        </Panel>
    }
}

/// What the data was taken to be, with the choices that this leaves to the user.
#[component]
pub fn ImportNotes(side: Side) -> impl IntoView {
    let (app, params) = (App::here(), side.params);
    let imported = app.own.imported;
    let notes = say(move |words| {
        let notes = imported.get().map(|imported| {
            imported.notes.iter().map(|note| words.message(note)).collect::<Vec<_>>()
        });
        notes.unwrap_or_default().join(" ")
    });
    let guessed = text(move || {
        let table = imported
            .get()
            .and_then(|imported| imported.table.clone())
            .filter(|table| table.guessed);
        table.map_or("", |table| table.kind.name()).into()
    });
    let kinds = move || {
        let on_pick =
            callback(move |kind: String| app.host().import_files(&JsValue::UNDEFINED, &kind));
        let options = memo(|| ValueKind::NAMES.map(String::from).to_vec());
        view! { <Select label="own.read_as" group="kind" options value=guessed on_pick /> }
            .into_any()
    };
    let engine = text(move || {
        let engine = imported.get().and_then(|imported| imported.engine.clone());
        engine.filter(|name| !params.is(Key::Engine, name)).unwrap_or_default()
    });
    let offer = move || {
        let label = say(move |words| {
            words.say("own.use_engine", &[("engine", &words.of("engine", &engine.get()))])
        });
        let adopt = action(move || {
            params.set(Key::Engine, &engine.get());
            params.reset(&[Key::Order]);
        });
        view! { <Button label on_press=adopt /> }.into_any()
    };
    view! {
        <Group class="row">
            <Text text=notes class="hint" />
            {when(move || !guessed.read().is_empty() && app.shows(params, "data"), kinds)}
            {when(move || !engine.read().is_empty() && app.shows(params, "engines"), offer)}
        </Group>
    }
}
