//! The whole page, or a figure in someone else's.

use super::header::Header;
use super::notices::Notices;
use crate::export::snippets::{self, Entry};
use crate::prelude::*;
use crate::state::generate::LiveText;
use crate::state::link::{Choice, Layout, View, keys};
use crate::state::own_data::Input;
use crate::state::{Scenario, Sources, Tasks};
use crate::views::authored::AuthoredFigure;
use crate::views::chart::Pictures;
use crate::views::current_view::CurrentView;
use crate::views::lazy::lazy_view;
use crate::views::share::Share;
use crate::views::widgets::{Button, Group, Paragraph, Rich, action, say, t, text, when};

#[component]
fn Page(
    scenario: Scenario,
    sources: Sources,
    rejected: RwSignal<Vec<Entry>>,
    page_url: Signal<String>,
) -> impl IntoView {
    let params = scenario.params;
    Tasks::new().spawn(async move {
        sources.recordings.after_first_chart.wait().await;
        // So that a later click is answered at once.
        sources.rare.get();
    });
    let pictures = Pictures::default();
    provide_context(pictures);
    let to_lesson = move || {
        let on_press = action(move || params.set(keys::VIEW, View::Lesson));
        view! { <Button label=t("app.to_lesson") class="link" on_press /> }.into_any()
    };
    let intro = move || {
        view! {
            <Group class="intro">
                <Paragraph text=say(move |words| words.of("intro", params.get(keys::VIEW).name())) />
                {when(move || params.get(keys::VIEW) == View::Explore, to_lesson)}
            </Group>
        }
        .into_any()
    };
    let dropped = move |event: web_sys::DragEvent| {
        if let Some(files) = Input::picked(event.data_transfer().and_then(|data| data.files())) {
            event.prevent_default();
            sources.own_data.open(files, String::new());
        }
    };
    view! {
        <div class="page" on:dragover=|event| event.prevent_default() on:drop=dropped>
            <Header params pictures>
                <Share params sources page_url />
            </Header>
            <main class="whole">
                <Notices scenario sources rejected />
                {when(move || params.get(keys::VIEW) != View::Lesson, intro)}
                <CurrentView scenario sources page_url />
            </main>
            <footer>
                <Rich pieces=Box::new(|words| words.pieces("app.credit", &[])) class="hint" />
            </footer>
        </div>
    }
}

#[component]
fn Embedded(
    scenario: Scenario,
    sources: Sources,
    rejected: RwSignal<Vec<Entry>>,
    page_url: Signal<String>,
) -> impl IntoView {
    let params = scenario.params;
    let to_page = move || {
        let link = text(move || snippets::link(&page_url.read(), &params.page_entries()));
        view! { <a class="full-page" href=link target="_blank" rel="noreferrer">{t("app.open")}</a> }.into_any()
    };
    view! {
        <Notices scenario sources rejected />
        <AuthoredFigure scenario sources page_url />
        {when(move || params.get(keys::EMBED), to_page)}
    }
}

#[component]
pub fn Root(
    scenario: Scenario,
    sources: Sources,
    /// Names and values from a link or attribute that could not be used.
    rejected: RwSignal<Vec<Entry>>,
    page_url: Signal<String>,
) -> impl IntoView {
    let content = move || match scenario.params.layout {
        Layout::Page => view! { <Page scenario sources rejected page_url /> }.into_any(),
        _ => view! { <Embedded scenario sources rejected page_url /> }.into_any(),
    };
    let live = sources.live;
    view! {
        {when(move || sources.language.has_words(), content)}
        {when(move || live.model.is_ready(), move || lazy_view!(|live: LiveText| live.follow()))}
    }
}
