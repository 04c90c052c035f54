//! Paste or pick data, and see how it was read.

use super::editor::Editor;
use crate::state::Sources;
use crate::state::link::{Params, Part, Slot, keys};
use crate::state::own_data::{ImportStatus, Input, OwnData};
use crate::views::widgets::{
    Button, Fold, Group, Options, Panel, Paragraph, Select, action, say, t, text, when,
};
use leptos::prelude::*;
use nucleus_sampling::Engine;

#[component]
pub fn DataPanel(params: Params, sources: Sources) -> impl IntoView {
    let own_data = sources.own_data;
    let pasted = own_data.pasted;
    let show = action(move || own_data.open(Input::text(&pasted.read()), None));
    let picked = move |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        if let Some(files) = Input::picked(input.files()) {
            own_data.open(files, None);
        }
        // Or picking the same file again, once mended, would be no change.
        input.set_value("");
    };
    let status = move |failed: bool| {
        say(move |words| match own_data.status.get() {
            ImportStatus::Failed(failure) if failed => words.message(&failure),
            ImportStatus::Reading(share) if !failed => {
                words.say("own.reading", &[("share", &words.percent(share))])
            }
            _ => String::new(),
        })
    };
    view! {
        <Panel title="own.title">
            <Paragraph text=t("own.intro") class="hint" />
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
                <Paragraph text=status(false) class="hint" role="status" />
            </Group>
            <Paragraph text=status(true) class="error" role="alert" />
            <Fold title="editor.title">
                <Editor params sources />
            </Fold>
        </Panel>
    }
}

/// What the data was taken to be, with the choices that this leaves to the user.
#[component]
pub fn ImportNotes(params: Params, own_data: OwnData) -> impl IntoView {
    let imported = own_data.imported;
    let notes = say(move |words| {
        let notes = imported.get().map(|imported| {
            imported.notes.iter().map(|note| words.message(note)).collect::<Vec<_>>()
        });
        notes.unwrap_or_default().join(" ")
    });
    let guessed = move || {
        imported.get()?.table.as_ref().filter(|table| table.guessed).map(|table| table.kind)
    };
    let kinds = move || {
        let options = Options::new(guessed, move |kind| {
            own_data.open(Input::Files(own_data.files()), Some(kind))
        });
        view! { <Select label="own.read_as" group="kind" options /> }.into_any()
    };
    let engine = move || {
        Engine::named(imported.get()?.engine.as_ref()?)
            .filter(|&own| own != params.get(keys::ENGINE))
    };
    let offer = move || {
        let label = say(move |words| {
            words.say(
                "own.use_engine",
                &[("engine", &words.of("engine", engine().map_or("", |own| own.name)))],
            )
        });
        let adopt = action(move || {
            engine().into_iter().for_each(|own| params.set_engine(Slot::First, own))
        });
        view! { <Button label on_press=adopt /> }.into_any()
    };
    view! {
        <Group class="row">
            <Paragraph text=notes class="hint" />
            {when(move || guessed().is_some() && params.shows(Part::Data), kinds)}
            {when(move || engine().is_some() && params.shows(Part::Engines), offer)}
        </Group>
    }
}
