//! The user's prompt, and its continuation one token at a time.

use crate::chart::{Geometry, trail};
use crate::state::{App, Key, Side};
use crate::views::canvas::{Canvas, Drawing};
use crate::views::draws::SeedField;
use crate::views::saving::SaveButtons;
use crate::views::token_strip::{StripToken, TokenStrip};
use crate::views::widgets::{
    Button, Group, Rich, Text, action, callback, effect, flag, memo, say, t, text,
};
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn PromptForm(side: Side) -> impl IntoView {
    let (live, params) = (App::here().live, side.params);
    let shown_prompt = side.unshaped().map(|source| source.prefix.prompt.clone()).unwrap_or_default();
    let used = move || {
        if params.is_default(Key::Prompt) { shown_prompt.clone() } else { params.get(Key::Prompt) }
    };
    let draft = text(move || live.draft.get().unwrap_or_else(&used));
    let begin = action(move || live.begin(&draft.get()));
    // Someone who has just loaded the model wants to see it work.
    if params.is_default(Key::Prompt)
        && side.source().is_some_and(|source| !source.prefix.tokens.is_empty())
    {
        effect(move || begin.run(()));
    }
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
pub fn Stepper(side: Side) -> impl IntoView {
    let (app, params) = (App::here(), side.params);
    let live = app.live;
    let position = memo(move || live.tokens().len());
    let tokens = memo(move || {
        let Some(vocabulary) = app.shelf.vocabulary() else { return Vec::new() };
        let steps = live.steps.read();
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
        trail::draw(scene, &live.steps.read(), position.get());
        Some(Geometry::default())
    });
    let saved = drawing.clone();
    let ended = flag(move || live.has_ended());
    let state = say(move |words| match (ended.get(), position.get() < live.steps.read().len()) {
        (true, _) => words.say("live.ended", &[]),
        (false, true) => words.say("live.branching", &[]),
        (false, false) => words.say("live.choose", &[]),
    });
    view! {
        <Group class="card columns stepper">
            <Group class="stack">
                <TokenStrip
                    tokens
                    lead=text(move || params.get(Key::Prompt))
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
                        on_press=action(move || live.draw())
                    />
                    <Button
                        label=say(move |words| {
                            words
                                .say(if live.running.get() { "live.stop" } else { "live.run" }, &[])
                        })
                        disabled=ended
                        on_press=action(move || live.running.set(!live.running.get()))
                    />
                    <Button
                        label=t("live.undo")
                        disabled=flag(move || position.get() == 0)
                        on_press=action(move || live.undo())
                    />
                    <SeedField params />
                </Group>
                <Text text=state class="hint" />
            </Group>
            <Group class="trail-card">
                <Canvas drawing class="trail" label=t("trail.title") />
                <SaveButtons side name="nucleus-trail" drawing=saved title="trail.heading" />
            </Group>
        </Group>
    }
}
