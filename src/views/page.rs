//! What surrounds the figure: on the page a header and a footer, and everywhere the notices.

use super::chart_card::retry_button;
use super::depth::{DepthLoader, Part, deep};
use super::figure::Figure;
use super::share::Share;
use super::sliders::expected;
use super::widgets::{
    Group, Rich, Segments, Select, Text, callback, key_select, list, memo, say, t, text, when,
};
use crate::state::{App, ImportStatus, Key, Layout, Side};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

#[component]
fn Notices(side: Side) -> impl IntoView {
    let (app, loader) = (App::here(), DepthLoader::here());
    let rejected = move |index: usize| {
        let notice = say(move |words| {
            let Some((name, value)) = app.rejected.read().get(index).cloned() else {
                return String::new();
            };
            let value: String = value.chars().take(60).collect();
            let said = |key| words.say(key, &[("name", &name), ("value", &value)]);
            Key::named(&name).map_or_else(
                || said("link.unknown"),
                |key| said("link.bad") + &expected(words, key),
            )
        });
        view! { <Text text=notice class="note" role="alert" /> }.into_any()
    };
    // A failure that leaves no chart is told in the chart's place instead.
    let has_chart = move || side.absence().is_none();
    let file_failure = say(move |words| {
        app.words_failure
            .get()
            .or(loader.failure())
            .or(app.shelf.failure().filter(|_| has_chart()))
            .map(|failure| words.message(&failure))
            .unwrap_or_default()
    });
    let import = say(move |words| match app.own.status.get() {
        ImportStatus::Failed(failure) if has_chart() && !app.own.panel_open.get() => {
            words.message(&failure)
        }
        ImportStatus::Reading(share) if !app.own.panel_open.get() && share > 0.0 => {
            words.say("own.reading", &[("share", &words.percent(share))])
        }
        _ => String::new(),
    });
    view! {
        <Group class="notices">
            {list(move || app.rejected.read().len(), rejected)}
            <Text text=import class="note" role="alert" />
            <Text text=file_failure class="note" role="alert" />
            {when(move || !file_failure.read().is_empty(), retry_button)}
        </Group>
    }
}

#[component]
fn Header(side: Side) -> impl IntoView {
    let App { params, words, .. } = App::here();
    let set = move |key| callback(move |value: String| _ = params.set(key, &value));
    let languages =
        memo(move || words.get().get("language.codes").split(' ').map(String::from).collect());
    view! {
        <header>
            <h1>{t("app.name")}</h1>
            <Segments
                label="view.label"
                group="view"
                class="tabs"
                options=Key::View.options()
                value=text(move || params.get(Key::View))
                on_pick=set(Key::View)
            />
            <Group class="row tools">
                <Select
                    label="language.label"
                    group="language"
                    options=languages
                    value=t("language.code")
                    on_pick=set(Key::Lang)
                />
                {key_select(params, Key::Theme, "theme.label", "theme")}
                <Share side />
            </Group>
        </header>
    }
}

#[component]
fn Page(side: Side) -> impl IntoView {
    let app = App::here();
    // Fetched after the first chart, so that a click on another view is answered at once.
    let loader = DepthLoader::here();
    app.outside.then(app.host().after_first_chart(), move |_| loader.fetch(Box::new(drop)));
    let dropped = move |event: web_sys::DragEvent| {
        if let Some(files) =
            event.data_transfer().and_then(|data| data.files()).filter(|files| files.length() > 0)
        {
            event.prevent_default();
            app.host().import_files(&JsValue::from(files), "");
        }
    };
    view! {
        <div class="page" on:dragover=|event| event.prevent_default() on:drop=dropped>
            <Header side />
            <main class="whole">
                <Notices side />
                <Text
                    text=say(move |words| words.of("intro", &side.params.get(Key::View)))
                    class="intro"
                />
                <Figure side />
            </main>
            <footer>
                <Rich pieces=Box::new(|words| words.pieces("app.credit", &[])) class="hint" />
            </footer>
        </div>
    }
}

#[component]
fn Embedded(side: Side) -> impl IntoView {
    let app = App::here();
    let link = text(move || app.host().snippet("link", app.params.entries(), "", 0.0));
    let to_page = move || {
        view! {
            <a class="full-page" href=link target="_blank" rel="noreferrer">
                {t("app.open")}
            </a>
        }
        .into_any()
    };
    view! {
        <Notices side />
        <Figure side />
        {when(move || app.params.is(Key::Embed, "1"), to_page)}
    }
}

#[component]
pub fn Root(
    side: Side,
    /// Whether the catalogue has arrived.
    started: RwSignal<bool>,
) -> impl IntoView {
    let app = App::here();
    let content = move || match app.layout {
        Layout::Page => view! { <Page side /> }.into_any(),
        Layout::Figure => view! { <Embedded side /> }.into_any(),
    };
    view! {
        {when(move || started.get(), content)}
        {when(move || app.live.is_ready(), move || deep(Part::LiveModel, side))}
    }
}
