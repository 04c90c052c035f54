//! The state as a link, an iframe or an element, ready to copy.

use super::preview::Preview;
use super::qr_code::QrCode;
use crate::browser::output::save;
use crate::export::snippets;
use crate::state::Sources;
use crate::state::link::{Example, Params, View, choice, keys};
use crate::views::widgets::{
    Button, Options, Paragraph, Segments, action, copy_button, say, switch, t,
};
use leptos::prelude::*;

choice! { Form { Link "link", Iframe "iframe", Element "element" } }

#[component]
fn Snippets(params: Params, sources: Sources, page_url: Signal<String>) -> impl IntoView {
    let (form, height) = (RwSignal::new(Form::Link), RwSignal::new(0.0));
    let embedded = Params::restored(params.snapshot());
    // The whole essay is too long to be a figure.
    if embedded.get(keys::VIEW) == View::Lesson {
        embedded.set(keys::PRESENT, true);
    }
    let snippet = say(move |words| {
        let (page_url, title) = (page_url.get(), words.get("share.fallback"));
        match form.get() {
            Form::Link => snippets::link(&page_url, &params.entries()),
            Form::Iframe => snippets::iframe(&page_url, &embedded.entries(), title, height.get()),
            Form::Element => snippets::element(&page_url, &embedded.entries(), title, height.get()),
        }
    });
    let warnings = say(move |words| {
        let local = (!snippets::is_public(&page_url.read())).then(|| words.say("share.local", &[]));
        let live =
            (params.get(keys::EXAMPLE) == Example::Live).then(|| words.say("share.live", &[]));
        local.into_iter().chain(live).collect::<Vec<_>>().join(" ")
    });
    let extra = move |is_link| match is_link {
        true => view! { <QrCode link=snippet /> }.into_any(),
        false => view! { <Preview params=embedded sources page_url height /> }.into_any(),
    };
    view! {
        <Segments label="share.form" group="share" options=Options::of_signal(form) />
        <Paragraph text=warnings class="note" />
        <Paragraph text=snippet class="code" />
        {copy_button("share.copy", snippet)}
        {switch(move || form.get() == Form::Link, extra)}
    }
}

#[component]
pub fn Sharing(params: Params, sources: Sources, page_url: Signal<String>) -> impl IntoView {
    if !params.uses(Example::Own) || !params.is_default(keys::DATA) {
        return view! { <Snippets params sources page_url /> }.into_any();
    }
    let save_files = action(move || {
        sources.own_data.files().iter().for_each(|file| save("distribution.txt", &file))
    });
    view! {
        <Paragraph text=t("share.too_large") class="note" />
        <Button label=t("share.save_data") class="primary" on_press=save_files />
    }
    .into_any()
}
