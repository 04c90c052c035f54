//! Links and embed snippets for exactly the present state.

use super::depth::{Part, deep};
use super::figure::Figure;
use super::widgets::{
    Button, Group, Segments, Text, action, call_on_cleanup, callback, copy_button, effect, flag,
    say, switch, t, text, when,
};
use crate::chart::{paint_canvas, qr_code};
use crate::host;
use crate::state::{App, Key, Knobs, Params, Side};
use leptos::prelude::*;

#[component]
fn QrCode(link: Signal<String>) -> impl IntoView {
    let node = NodeRef::<leptos::html::Canvas>::new();
    let too_long = RwSignal::new(false);
    effect(move || {
        let code = qr_code::marks(&link.get());
        too_long.set(code.is_none());
        if let Some((canvas, (marks, side))) = node.get().zip(code) {
            paint_canvas(&canvas, &marks, (side, side), "", 1.0);
        }
    });
    view! {
        <canvas
            node_ref=node
            class=text(move || if too_long.get() { "gone" } else { "qr" }.into())
            role="img"
            aria-label=t("share.qr")
        ></canvas>
        <Text
            text=say(move |words| {
                words.say(if too_long.get() { "share.qr_too_long" } else { "share.qr" }, &[])
            })
            class="hint"
        />
    }
}

/// A toggle for each item of the list `key`.
fn toggles(params: Params, key: Key) -> AnyView {
    let options = move || key.options().into_iter().filter(|&name| name != "none");
    let toggle = move |name: &'static str| {
        let flip = action(move || {
            let listed: Vec<&str> =
                options().filter(|&other| params.lists(key, other) != (other == name)).collect();
            params.set(
                key,
                &if listed.is_empty() && key == Key::Controls {
                    "none".into()
                } else {
                    listed.join(" ")
                },
            );
        });
        let label = say(move |words| {
            words.of(if key == Key::Show { "part" } else { "slider" }, &name.replace('-', "_"))
        });
        view! { <Button label pressed=flag(move || params.lists(key, name)) on_press=flip /> }
            .into_any()
    };
    view! {
        <Group class="row toggles">
            <Text text=say(move |words| words.of("share", key.name())) class="hint" />
            {options().map(toggle).collect::<Vec<_>>()}
        </Group>
    }
    .into_any()
}

/// The figure as it will be embedded. Its height is the one that the snippet reserves.
#[component]
fn Preview(params: Params, height: RwSignal<f64>) -> impl IntoView {
    let app = App::here();
    let side = Side::new(app, params, Key::Example, Knobs::FIRST);
    let node = NodeRef::<leptos::html::Div>::new();
    effect(move || {
        let Some(preview) = node.get() else { return };
        let resized = move |size| height.set(host::field(&size, "height").as_f64().unwrap_or(0.0));
        call_on_cleanup(
            app.host()
                .watch_size(&preview, &app.outside.for_this_view().listener(Box::new(resized))),
        );
    });
    view! {
        {toggles(params, Key::Controls)}
        {toggles(params, Key::Show)}
        <Text text=t("share.preview") class="hint" />
        <Group class="preview">
            <div class="embedded" node_ref=node>
                <Figure side />
            </div>
        </Group>
    }
}

#[component]
fn Snippets() -> impl IntoView {
    let app = App::here();
    let (form, height) = (RwSignal::new("link".to_owned()), RwSignal::new(0.0));
    let embedded = Params::restored(&app.params.entries());
    // The whole essay is too long to be a figure.
    if embedded.is(Key::View, "lesson") {
        embedded.assign(Key::Present, "1");
    }
    let snippet = say(move |words| {
        app.host().snippet(
            &form.get(),
            if *form.read() == "link" { app.params } else { embedded }.entries(),
            words.get("share.fallback"),
            height.get(),
        )
    });
    let warnings = say(move |words| {
        let local = (!app.host().is_public()).then(|| words.say("share.local", &[]));
        let live = app.params.is(Key::Example, "live").then(|| words.say("share.live", &[]));
        local.into_iter().chain(live).collect::<Vec<_>>().join(" ")
    });
    let extra = move |link| {
        if link == 1 {
            view! { <QrCode link=snippet /> }.into_any()
        } else {
            view! { <Preview params=embedded height /> }.into_any()
        }
    };
    view! {
        <Segments
            label="share.form"
            group="share"
            options=vec!["link", "iframe", "element"]
            value=text(move || form.get())
            on_pick=callback(move |picked| form.set(picked))
        />
        <Text text=warnings class="note" />
        <Text text=snippet class="code" />
        {copy_button("share.copy", snippet)}
        {switch(move || (*form.read() == "link").into(), extra)}
    }
}

#[component]
pub fn Sharing() -> impl IntoView {
    let app = App::here();
    if !app.params.uses("own") || !app.params.is_default(Key::Data) {
        return view! { <Snippets /> }.into_any();
    }
    view! {
        <Text text=t("share.too_large") class="note" />
        <Button
            label=t("share.save_data")
            class="primary"
            on_press=action(move || app.host().save_imported())
        />
    }
    .into_any()
}

#[component]
pub fn Share(side: Side) -> impl IntoView {
    let dialog = NodeRef::<leptos::html::Dialog>::new();
    let shown = RwSignal::new(false);
    let open = action(move || {
        shown.set(true);
        if let Some(dialog) = dialog.get() {
            _ = dialog.show_modal();
        }
    });
    let close = action(move || {
        if let Some(dialog) = dialog.get() {
            dialog.close();
        }
    });
    view! {
        <Button label=t("share.open") class="primary" on_press=open />
        <dialog
            node_ref=dialog
            aria-label=t("share.open")
            on:close=move |_: web_sys::Event| shown.set(false)
        >
            <Group class="stack">
                <Group class="row spread">
                    <h2>{t("share.title")}</h2>
                    <Button label=t("share.close") on_press=close />
                </Group>
                {when(move || shown.get(), move || deep(Part::Sharing, side))}
            </Group>
        </dialog>
    }
}
