//! Fetching the model, which only ever happens at the press of a button.

use crate::host;
use crate::state::{App, ModelStatus};
use crate::views::widgets::{Button, Group, Text, action, effect, say, switch, t, text, when};
use leptos::prelude::*;

#[component]
pub fn ModelLoader() -> impl IntoView {
    let app = App::here();
    let (live, outside) = (app.live, app.outside.for_this_view());
    // The download's size in megabytes, and whether the browser already has it.
    let facts = RwSignal::new((0.0, false));
    let phase = crate::views::widgets::memo(move || match live.status.get() {
        ModelStatus::Absent => 0,
        ModelStatus::Loading(_) => 1,
        ModelStatus::Ready => 2,
    });
    let refresh = move || {
        outside.then(app.host().model_facts(), move |answer| {
            let found = answer.unwrap_or_default();
            facts.set((
                host::field(&found, "megabytes").as_f64().unwrap_or(0.0),
                host::field(&found, "cached").is_truthy(),
            ));
        });
    };
    effect(move || {
        phase.track();
        refresh();
    });
    let remove = move || {
        let forget = action(move || {
            app.host().drop_model(true);
            refresh();
        });
        view! { <Button label=t("live.remove") class="quiet" on_press=forget /> }.into_any()
    };
    let share =
        move || if let ModelStatus::Loading(share) = live.status.get() { share } else { 0.0 };
    let content = move |phase| match phase {
        0 => {
            let label = say(move |words| {
                let key = match (facts.get().1, live.problem.read().is_some()) {
                    (true, _) => "live.load_cached",
                    (false, true) => "live.retry",
                    (false, false) => "live.load",
                };
                words.say(key, &[("n", &words.fixed(facts.get().0, 0))])
            });
            view! {
                <Button label class="primary" on_press=action(move || app.host().request_model()) />
                <Text text=t("live.offer") class="hint" />
                {when(move || facts.get().1, remove)}
            }
            .into_any()
        }
        1 => view! {
            <progress
                aria-label=t("live.progress")
                value=text(move || share().to_string())
            ></progress>
            <Text text=say(move |words| {
                words
                    .say(
                        "live.loading",
                        &[("share", &words.percent((share() * 100.0).floor() / 100.0))],
                    )
            }) />
            <Button label=t("live.cancel") on_press=action(move || app.host().drop_model(false)) />
        }
        .into_any(),
        _ => view! {
            <Text text=t("live.ready") class="hint" role="status" />
            {remove()}
        }
        .into_any(),
    };
    let problem = say(move |words| {
        live.problem.get().map(|problem| words.message(&problem)).unwrap_or_default()
    });
    view! {
        <Group class="row loader">{switch(move || phase.get(), content)}</Group>
        <Text text=problem class="error" role="alert" />
    }
}
