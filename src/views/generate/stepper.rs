//! The user's prompt, and its continuation one token at a time.

use crate::state::generate::LiveText;
use crate::state::link::keys;
use crate::state::{Recordings, Scenario};
use crate::views::chart::{Canvas, Drawing, SaveButtons};
use crate::views::explore::SeedField;
use crate::views::token_strip::{StripToken, TokenStrip};
use crate::views::widgets::{
    Button, Group, Paragraph, Rich, action, callback, flag, memo, say, t, text,
};
use leptos::prelude::*;
use nucleus_charts::{Geometry, trail};
use std::sync::Arc;

#[component]
pub fn PromptForm(scenario: Scenario, live: LiveText) -> impl IntoView {
    let params = scenario.params;
    let shown_prompt =
        scenario.unshaped().map(|source| source.prefix.prompt.clone()).unwrap_or_default();
    let used = move || {
        if params.is_default(keys::PROMPT) {
            shown_prompt.clone()
        } else {
            params.get(keys::PROMPT)
        }
    };
    let draft = text(move || live.draft.get().unwrap_or_else(&used));
    let begin = action(move || live.begin(draft.get()));
    view! {
        <Group class="prompt-form">
            <textarea
                aria-label=t("live.prompt")
                placeholder=t("live.prompt")
                prop:value=draft
                on:input=move |event| live.draft.set(Some(event_target_value(&event)))
            ></textarea>
            <Button label=t("live.begin") class="primary" on_press=begin />
        </Group>
    }
}

#[component]
pub fn Stepper(scenario: Scenario, live: LiveText, recordings: Recordings) -> impl IntoView {
    let params = scenario.params;
    let position = memo(move || live.position());
    let tokens = memo(move || {
        let Some(vocabulary) = recordings.vocabulary() else { return Vec::new() };
        let steps = live.steps();
        let token = |(index, step): (usize, &nucleus_sampling::decoding::Step)| {
            let marks = [
                ("marked", step.tail),
                ("current", index == position.get()),
                ("later", index > position.get()),
            ];
            StripToken::new(
                vocabulary.get(step.id as usize).unwrap_or_default(),
                Some(step.probability),
                &marks,
            )
        };
        steps.iter().enumerate().map(token).collect()
    });
    let drawing: Drawing = Arc::new(move |scene| {
        trail::draw(scene, &live.steps(), position.get());
        Some(Geometry::default())
    });
    let saved = drawing.clone();
    let ended = flag(move || live.has_ended());
    let state = say(move |words| match (ended.get(), position.get() < live.steps().len()) {
        (true, _) => words.say("live.ended", &[]),
        (false, true) => words.say("live.branching", &[]),
        (false, false) => words.say("live.choose", &[]),
    });
    view! {
        <Group class="card columns stepper">
            <Group class="stack">
                <TokenStrip
                    tokens
                    lead=text(move || params.get(keys::PROMPT))
                    on_pick=callback(move |index| live.go_to(index))
                    on_step=callback(move |by| live.go_to(position.get().saturating_add_signed(by)))
                />
                <Rich
                    pieces=Box::new(|words| words.pieces("live.key", &[]))
                    class="hint strip-key"
                />
                <Group class="row">
                    <Button
                        label=t("live.draw")
                        class="primary"
                        disabled=ended
                        on_press=action(move || _ = live.draw())
                    />
                    <Button
                        label=say(move |words| {
                            words
                                .say(if live.running.get() { "live.stop" } else { "live.run" }, &[])
                        })
                        disabled=ended
                        on_press=action(move || if live.running.get() { live.stop() } else { live.run() })
                    />
                    <Button
                        label=t("live.undo")
                        disabled=flag(move || !live.can_undo())
                        on_press=action(move || live.undo())
                    />
                    <Button
                        label=t("live.redo")
                        disabled=flag(move || !live.can_redo())
                        on_press=action(move || live.redo())
                    />
                    <SeedField params />
                </Group>
                <Paragraph text=state class="hint" />
            </Group>
            <Group class="trail-card">
                <Canvas drawing class="trail" label=t("trail.title") />
                <SaveButtons scenario name="nucleus-trail" drawing=saved title="trail.heading" />
            </Group>
        </Group>
    }
}
