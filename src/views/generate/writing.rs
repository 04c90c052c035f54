//! The user's own writing, for the model to read.

use crate::prelude::*;
use crate::state::Sources;
use crate::state::link::{Example, Params, keys};
use crate::views::widgets::{Button, Group, Paragraph, action, flag, say, t, text};

#[component]
pub fn WritingForm(params: Params, sources: Sources, prompt: Signal<String>) -> impl IntoView {
    let (live, passages) = (sources.live, sources.passages);
    let (tasks, progress, problem) =
        (crate::state::Tasks::new(), RwSignal::new(None::<f64>), RwSignal::new(None));
    let is_chat = move || live.model.info().chat_template.is_some();
    let read = action(move || {
        live.stop();
        live.batch.stop();
        progress.set(Some(0.0));
        let prompt = if is_chat() { prompt.get() } else { String::new() };
        tasks.spawn(async move {
            let report = tasks.listener(move |share| progress.set(share.as_f64()));
            let read =
                live.model.read(&prompt, passages.draft.get_untracked().trim_end(), report).await;
            progress.set(None);
            problem.set(read.as_ref().err().cloned());
            if let Ok(passage) = read {
                passages.writing.set(Some(passage.into()));
                params.set(keys::POSITION, 1);
                params.set(keys::EXAMPLE, Example::Writing);
            }
        });
    });
    let label = say(move |words| match progress.get() {
        Some(share) => words
            .say("writing.reading", &[("share", &words.percent((share * 100.0).floor() / 100.0))]),
        None => words.say("writing.read", &[]),
    });
    let disabled =
        flag(move || progress.read().is_some() || passages.draft.read().trim().is_empty());
    view! {
        <Paragraph text=say(move |words| words.say(if is_chat() { "writing.hint_chat" } else { "writing.hint" }, &[])) class="hint" />
        <Group class="prompt-form">
            <textarea
                aria-label=t("writing.label")
                placeholder=t("writing.label")
                prop:value=text(move || passages.draft.get())
                on:input=move |event| passages.draft.set(event_target_value(&event))
            ></textarea>
            <Button label class="primary" disabled on_press=read />
        </Group>
        <Paragraph text=say(move |words| problem.get().map(|problem| words.message(&problem)).unwrap_or_default()) class="error" role="alert" />
    }
}
