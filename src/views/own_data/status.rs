//! What became of the last file that gave no data: a refusal, a question to answer, or settings.

use crate::browser::element::reveal;
use crate::prelude::*;
use crate::state::link::Cause;
use crate::state::own_data::{ImportStatus, OwnData};
use crate::views::widgets::{Button, Group, Paragraph, action, effect, list, memo, say, text};
use nucleus_data::{Preset, Question, Unread};
use nucleus_words::Words;

/// What was made of pasted settings.
fn taken(words: &Words, preset: &Preset) -> String {
    if !words.has("preset.taken") {
        return String::new();
    }
    let engine = preset
        .engine
        .as_ref()
        .map(|name| words.say("preset.engine", &[("engine", &words.of("engine", name))]));
    let defaults = preset.is_whole.then(|| words.say("preset.defaults", &[]));
    let first = [Some(words.say("preset.taken", &[])), engine, defaults].into_iter().flatten();
    first.chain(preset.notes.iter().map(|note| words.message(note))).collect::<Vec<_>>().join(" ")
}

#[component]
pub fn UnreadFile(own_data: OwnData) -> impl IntoView {
    let unread = memo(move || match own_data.status.get() {
        // The place of the chart tells of a link's data that leaves none.
        ImportStatus::Unread(Unread::Refused(_), None) if own_data.imported.read().is_none() => {
            None
        }
        ImportStatus::Unread(unread @ Unread::Settings(_), None) => Some(unread.message().into()),
        // A page's readers need not hear that its script has moved the sliders.
        ImportStatus::Unread(Unread::Settings(preset), Some(Cause::Script))
            if preset.notes.is_empty() =>
        {
            None
        }
        ImportStatus::Unread(unread, _) => Some(unread),
        _ => None,
    });
    let message = say(move |words| {
        if let Some(Unread::Settings(preset)) = &*unread.read() {
            return taken(words, preset);
        }
        let message = unread.read().as_ref().map(Unread::message);
        message
            .filter(|message| words.has(&message.key))
            .map(|message| words.message(&message))
            .unwrap_or_default()
    });
    let options = memo(move || match unread.get() {
        Some(Unread::Ask(Question { options, .. })) => options,
        _ => Vec::new(),
    });
    let option = move |index: usize| {
        let option = move || options.read().get(index).cloned();
        let label =
            say(move |words| option().map(|(name, _)| words.message(&name)).unwrap_or_default());
        let on_press = action(move || {
            option().into_iter().for_each(|(_, answers)| own_data.answer(answers.to_string()));
        });
        view! { <Button label on_press /> }.into_any()
    };
    let class = text(move || match *unread.read() {
        Some(Unread::Refused(_)) => "unread error".into(),
        Some(_) => "unread question".into(),
        None => "unread".into(),
    });
    let node = NodeRef::<leptos::html::Div>::new();
    effect(move || {
        let is_users =
            matches!(*own_data.status.read(), ImportStatus::Unread(_, Some(Cause::User)));
        if let Some(node) = node.get().filter(|_| is_users && !message.read().is_empty()) {
            reveal(&node);
        }
    });
    view! {
        <div node_ref=node class=class>
            <Paragraph text=message role="alert" />
            <Group class="row">{list(move || options.read().len(), option)}</Group>
        </div>
    }
}
