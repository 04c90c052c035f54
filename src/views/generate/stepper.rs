//! The user's prompt, and its continuation one token at a time.

use crate::prelude::*;
use crate::state::Scenario;
use crate::state::generate::LiveText;
use crate::views::chart::{Canvas, Drawing, SaveButtons};
use crate::views::text::TintedText;
use crate::views::widgets::{Button, Group, Paragraph, action, callback, flag, memo, say, t, when};
use nucleus_charts::{Geometry, trail};
use std::sync::Arc;

#[component]
pub fn PromptForm(live: LiveText, prompt: Signal<String>) -> impl IntoView {
    view! {
        <Group class="prompt-form">
            <textarea
                aria-label=t("live.prompt")
                placeholder=t("live.prompt")
                prop:value=prompt
                on:input=move |event| live.draft.set(Some(event_target_value(&event)))
            ></textarea>
            <Button label=t("live.begin") on_press=action(move || live.begin(prompt.get())) />
        </Group>
    }
}

#[component]
pub fn Trail(scenario: Scenario, live: LiveText) -> impl IntoView {
    let drawing: Drawing = Arc::new(move |scene| {
        trail::draw(scene, &live.steps(), live.position());
        Some(Geometry::default())
    });
    let saved = drawing.clone();
    view! {
        <Group class="trail-card">
            <Canvas drawing class="trail" label=t("trail.title") />
            <SaveButtons scenario name="nucleus-trail" drawing=saved title="trail.heading" />
        </Group>
    }
}

#[component]
pub fn Stepper(scenario: Scenario, live: LiveText) -> impl IntoView {
    let (shown, current) = (memo(move || live.text()), memo(move || live.position()));
    let ended = flag(move || live.has_ended());
    let state = say(move |words| match (ended.get(), current.get() < live.steps().len()) {
        (true, _) => words.say("live.ended", &[]),
        (false, true) => words.say("live.branching", &[]),
        (false, false) => words.say("live.choose", &[]),
    });
    let run =
        say(move |words| words.say(if live.running.get() { "live.stop" } else { "live.run" }, &[]));
    let toggle = action(move || if live.running.get() { live.stop() } else { live.run() });
    let no_undo = flag(move || !live.can_undo());
    let redo = move || {
        view! { <Button label=t("live.redo") on_press=action(move || live.redo()) /> }.into_any()
    };
    view! {
        <Group class="card text-panel stepper large">
            <TintedText scenario shown current go_to=callback(move |index| live.go_to(index))>
                <Button label=run class="primary" disabled=ended on_press=toggle />
                <Button label=t("live.draw") disabled=ended on_press=action(move || _ = live.draw()) />
                <Button label=t("live.undo") disabled=no_undo on_press=action(move || live.undo()) />
                {when(move || live.can_redo(), redo)}
                <Paragraph text=state class="hint" />
            </TintedText>
        </Group>
    }
}
