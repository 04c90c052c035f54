//! The state as a link, a picture, Markdown, an iframe or an element, ready to copy.

use super::author_form::{AuthorForm, Frame};
use super::parts::{Parts, stages};
use super::picture::SavedPicture;
use super::preview::Preview;
use crate::browser::output::save;
use crate::export::snippets::{self, Entry, Height};
use crate::prelude::*;
use crate::state::link::{Example, Extent, Params, Subset, View, choice, keys};
use crate::state::own_data::OwnData;
use crate::state::{Sources, Tasks};
use crate::views::chart::{Pictures, SaveList};
use crate::views::qr_code::QrCode;
use crate::views::widgets::{
    Button, Fold, Group, Options, Paragraph, Segments, action, copy_button, flag, say, switch, t,
    when, with_words,
};
use nucleus_sampling::Stage;
use nucleus_words::Words;

/// More data than this belongs in a file of its own.
const ELEMENT_BYTES: f64 = 100_000.0;

choice! { Form { Link "link", Picture "picture", Markdown "markdown", Iframe "iframe", Element "element" } }

/// With the language in use, even where that came from the browser.
fn with_language(mut entries: Vec<Entry>, words: &Words) -> Vec<Entry> {
    let name = keys::LANG.any().name();
    entries.retain(|entry| entry.0 != name);
    entries.push((name, words.get("language.code").into()));
    entries
}

/// The keys of the figure that a snippet starts from.
fn as_figure(params: Params) -> Params {
    let figure = Params::restored(params.snapshot());
    if params.get(keys::EXAMPLE) == Example::Own {
        figure.set(keys::PROMPT, params.own_prompt());
    }
    if figure.is_default(keys::CONTROLS) {
        let add = |all: Subset<Stage>, stage| all.with(stage, true);
        figure
            .set(keys::CONTROLS, stages(figure).into_iter().fold(figure.get(keys::CONTROLS), add));
    }
    // The whole essay is too long to be a figure.
    if figure.get(keys::VIEW) == View::Lesson {
        figure.set(keys::ONLY, Extent::Figure);
    }
    figure
}

#[component]
fn Snippets(
    params: Params,
    sources: Sources,
    page_url: Signal<String>,
    /// The user's data, if it is too large for a link.
    unlinked: Option<String>,
) -> impl IntoView {
    let (figure, pictures) = (as_figure(params), expect_context::<Pictures>());
    let forms = match (&unlinked, pictures.first(&sources.language.words.read())) {
        (Some(_), _) => vec![Form::Element],
        (None, None) => vec![Form::Link, Form::Iframe, Form::Element],
        _ => vec![Form::Link, Form::Picture, Form::Markdown, Form::Iframe, Form::Element],
    };
    let is_linkable = unlinked.map(|data| figure.set(keys::DATA, data)).is_none();
    let (form, natural, frame) = (RwSignal::new(forms[0]), RwSignal::new(0.0), Frame::default());
    let snippet = say(move |words| {
        let (page_url, title) = (page_url.get(), words.get("share.fallback"));
        let link = |entries| snippets::link(&page_url, &with_language(entries, words));
        let height = frame
            .height
            .get()
            .map_or(Height::Natural(natural.get()), |own| Height::Fitted(own.into()));
        let mut entries = with_language(figure.entries(), words);
        match form.get() {
            Form::Link | Form::Picture => link(params.entries()),
            Form::Markdown => {
                let (file, description) = pictures.first(words).unwrap_or_default();
                snippets::markdown(&link(params.entries()), &file, &description)
            }
            Form::Iframe => snippets::iframe(&page_url, &entries, title, height),
            Form::Element => {
                if !frame.id.read().is_empty() {
                    entries.insert(0, ("id".into(), frame.id.get()));
                }
                let fallback = link(if is_linkable { figure.page_entries() } else { Vec::new() });
                snippets::element(&entries, (&fallback, title), height)
            }
        }
    });
    let warnings = say(move |words| {
        let warnings = [
            (!snippets::is_public(&page_url.read()), "share.local"),
            (params.get(keys::EXAMPLE) == Example::Live, "share.live"),
        ];
        let due = warnings.iter().filter(|warning| warning.0);
        due.map(|warning| words.say(warning.1, &[])).collect::<Vec<_>>().join(" ")
    });
    let is_element = flag(move || form.get() == Form::Element);
    let copying = move |more: Option<AnyView>| {
        view! {
            <Group class="copying">
                {copy_button("share.copy", snippet)}
                <Paragraph text=snippet class="code snippet" />
                {more}
            </Group>
            <Paragraph text=warnings class="note" />
        }
        .into_any()
    };
    let choices = move || {
        view! {
            <Fold title="share.customise">
                <Group class="stack">
                    <Parts params=figure />
                    <AuthorForm params=figure frame is_element />
                </Group>
            </Fold>
        }
        .into_any()
    };
    let body = move |form| match form {
        Form::Link => view! { {copying(None)} <QrCode link=snippet /> }.into_any(),
        Form::Picture => view! { <Group class="saving"><SaveList pictures /></Group> }.into_any(),
        Form::Markdown => view! { {copying(None)} <SavedPicture pictures /> }.into_any(),
        Form::Iframe | Form::Element => view! {
            <Preview params=figure sources page_url height=natural />
            {copying(Some(choices()))}
        }
        .into_any(),
    };
    view! {
        <Segments label="share.form" group="share" options=Options::of_signal(form).among(move || forms.clone()) />
        {switch(move || if is_element.get() { Form::Iframe } else { form.get() }, body)}
    }
}

fn is_unlinked(params: Params, file: OwnData) -> bool {
    let has_data = file.imported.read().is_some() || file.is_reading();
    has_data && params.uses(file.place.example) && params.is_default(file.place.data)
}

/// For data that is too large for a link.
#[component]
fn Unlinked(params: Params, sources: Sources, page_url: Signal<String>) -> impl IntoView {
    let data = RwSignal::new(String::new());
    if !is_unlinked(params, sources.other_data) {
        Tasks::new().spawn(async move { data.set(sources.own_data.text(ELEMENT_BYTES).await) });
    }
    let fits = move || !data.read().is_empty();
    let note = say(move |words| {
        words.say(if fits() { "share.only_element" } else { "share.too_large" }, &[])
    });
    let save_files = action(move || {
        for data in [sources.own_data, sources.other_data] {
            if params.uses(data.place.example) {
                data.files().iter().for_each(|file| save("distribution.txt", &file));
            }
        }
    });
    let element =
        move || view! { <Snippets params sources page_url unlinked=Some(data.get()) /> }.into_any();
    view! {
        <Paragraph text=note class="note" />
        <Button label=t("share.save_data") on_press=save_files />
        {when(fits, element)}
        <Group class="saving"><SaveList pictures=expect_context() /></Group>
    }
}

#[component]
pub fn Sharing(params: Params, sources: Sources, page_url: Signal<String>) -> impl IntoView {
    let content = move || match is_unlinked(params, sources.own_data)
        || is_unlinked(params, sources.other_data)
    {
        true => view! { <Unlinked params sources page_url /> }.into_any(),
        false => view! { <Snippets params sources page_url unlinked=None /> }.into_any(),
    };
    with_words("share", content)
}
