//! Paste or pick data.

use super::editor::Editor;
use super::status::UnreadFile;
use crate::browser::element::reveal;
use crate::prelude::*;
use crate::state::link::{Layout, Params, View, keys};
use crate::state::own_data::{ImportStatus, Input};
use crate::state::{Sources, on_removal};
use crate::views::widgets::{
    Button, Fold, Group, Panel, Paragraph, action, effect, say, t, text, when, with_words,
};
use nucleus_data::Unread;

#[component]
pub fn DataPanel(params: Params, sources: Sources) -> impl IntoView {
    let own_data = sources.own_data;
    let pasted = own_data.pasted;
    let (end, is_awaited) = (NodeRef::<leptos::html::Div>::new(), StoredValue::new(false));
    let open = move |input| {
        is_awaited.set_value(params.layout == Layout::Page);
        own_data.open(input, String::new());
    };
    effect(move || {
        _ = own_data.imported.read();
        if std::mem::take(&mut *is_awaited.write_value()) {
            end.get_untracked().inspect(|end| reveal(end));
        }
    });
    let example = t("own.placeholder");
    let show = action(move || {
        // An empty box shows an example, which is then what there is to show.
        if pasted.read().is_empty() {
            pasted.set(example.get());
        }
        open(Input::text(&pasted.read()));
    });
    let is_prose = move || {
        let ImportStatus::Unread(Unread::Refused(why), _) = own_data.status.get() else {
            return false;
        };
        let has_no_numbers =
            why.key == "import.no_table" || !pasted.read().contains(char::is_numeric);
        params.layout == Layout::Page && has_no_numbers && !pasted.read().trim().is_empty()
    };
    let to_generate = move || {
        let on_press = action(move || {
            sources.live.draft.set(Some(pasted.get()));
            params.set(keys::VIEW, View::Generate);
        });
        let button = move || {
            view! { <Group class="row"><Button label=t("own.to_generate") on_press /></Group> }
                .into_any()
        };
        with_words("text", button)
    };
    let picked = move |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        if let Some(files) = Input::picked(input.files()) {
            open(files);
        }
        // Or picking the same file again, once mended, would be no change.
        input.set_value("");
    };
    let typed = move |event| {
        pasted.set(event_target_value(&event));
        own_data.dismiss();
    };
    let reading = say(move |words| match *own_data.status.read() {
        ImportStatus::Reading(share) => {
            words.say("own.reading", &[("share", &words.percent(share))])
        }
        _ => String::new(),
    });
    own_data.panel_shown.set(true);
    on_removal(move || {
        if !own_data.panel_shown.is_disposed() {
            own_data.panel_shown.set(false);
            untrack(|| own_data.dismiss());
        }
    });
    view! {
        <Panel title="own.title">
            <Paragraph text=t("own.intro") class="hint" />
            <textarea
                aria-label=t("own.paste")
                placeholder=example
                spellcheck="false"
                prop:value=text(move || pasted.get())
                on:input=typed
            ></textarea>
            <Group class="row">
                <Button label=t("own.show") class="primary" on_press=show />
                <label class="button">
                    {t("own.pick")}
                    <input type="file" class="unseen" multiple=true on:change=picked />
                </label>
                <Paragraph text=reading class="hint" role="status" />
            </Group>
            <UnreadFile own_data />
            {when(is_prose, to_generate)}
            <Fold title="editor.title">
                <Editor params sources />
            </Fold>
            <div class="result-follows" node_ref=end></div>
        </Panel>
    }
}
