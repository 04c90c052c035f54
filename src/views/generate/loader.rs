//! Fetching the model, which only ever happens at the press of a button.

use crate::browser::files::has_file;
use crate::prelude::*;
use crate::state::Tasks;
use crate::state::generate::{LiveModel, ModelStatus};
use crate::state::link::{Params, keys};
use crate::views::widgets::{
    Button, Group, Options, Paragraph, Select, action, say, switch, t, text, when,
};
use std::mem::discriminant;

fn about(model: LiveModel, key: &'static str) -> Signal<String> {
    say(move |words| words.say(key, &[("model", model.info().short_name())]))
}

#[component]
fn Offer(model: LiveModel, on_load: Callback<()>) -> impl IntoView {
    let is_cached = RwSignal::new(false);
    Tasks::new().spawn(async move { is_cached.set(model.is_cached().await) });
    let label = say(move |words| {
        let key = match (is_cached.get(), model.problem.read().is_some()) {
            (true, _) => "live.load_cached",
            (false, true) => "live.retry",
            (false, false) => "live.load",
        };
        words.say(key, &[("n", &words.fixed(model.info().bytes() as f64 / 1e6, 0))])
    });
    let forget = action(move || {
        model.remove();
        is_cached.set(false);
    });
    let remove = move || {
        view! { <Button label=t("live.remove") class="quiet" on_press=forget /> }.into_any()
    };
    view! {
        <Button label class="primary" on_press=on_load />
        <Paragraph text=about(model, "live.offer") class="hint" />
        {when(move || is_cached.get(), remove)}
    }
}

#[component]
fn Progress(model: LiveModel) -> impl IntoView {
    let share =
        move || if let ModelStatus::Loading(share) = model.status.get() { share } else { 0.0 };
    let label = say(move |words| {
        words.say("live.loading", &[("share", &words.percent((share() * 100.0).floor() / 100.0))])
    });
    view! {
        <progress aria-label=t("live.progress") value=text(move || share().to_string())></progress>
        <Paragraph text=label />
        <Button label=t("live.cancel") on_press=action(move || model.unload()) />
    }
}

#[component]
pub fn ModelLoader(params: Params, model: LiveModel, on_loaded: Callback<()>) -> impl IntoView {
    let tasks = Tasks::new();
    let on_load = action(move || {
        tasks.spawn(async move {
            // The model's `problem` shows a failure.
            if model.load().await.is_ok() {
                on_loaded.run(());
            }
        });
    });
    let not_kept = say(move |words| {
        model.not_kept.get().map(|warning| words.message(&warning)).unwrap_or_default()
    });
    let content = move |_| match model.status.get() {
        ModelStatus::Absent if !has_file("workers/model.wasm") => {
            view! { <Paragraph text=t("live.not_offline") class="hint" /> }.into_any()
        }
        ModelStatus::Absent => view! { <Offer model on_load /> }.into_any(),
        ModelStatus::Loading(_) => view! { <Progress model /> }.into_any(),
        ModelStatus::Ready => view! {
            <Paragraph text=about(model, "live.ready") class="hint" role="status" />
            <Button label=t("live.remove") class="quiet" on_press=action(move || model.remove()) />
            <Paragraph text=not_kept class="note" role="alert" />
        }
        .into_any(),
    };
    // One model's tokens would mislead another.
    let models = Options::new(
        move || Some(params.get(keys::MODEL)),
        move |choice| {
            if choice != params.get(keys::MODEL) {
                params.reset(keys::TOKENS);
                params.set(keys::MODEL, choice);
            }
        },
    );
    let problem = say(move |words| {
        model.problem.get().map(|problem| words.message(&problem)).unwrap_or_default()
    });
    view! {
        <Group class="row loader">
            <Select label="live.model" group="live_model" options=models />
            {switch(move || (model.info().name, discriminant(&model.status.get())), content)}
        </Group>
        <Paragraph text=problem class="error" role="alert" />
    }
}
