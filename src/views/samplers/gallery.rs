//! The samplers that the engine has besides the basic four, each in a sentence.

use super::showcase::showcase;
use crate::prelude::*;
use crate::state::Scenario;
use crate::views::widgets::{
    Button, Group, Paragraph, action, flag, say, switch, t, when, with_words,
};
use nucleus_sampling::{Engine, Parameter, Role, Stage};
use nucleus_words::summary;

const GROUPS: [&str; 3] = ["cutting", "reshaping", "remembering"];

fn group_of(stage: Stage) -> &'static str {
    match stage.sampler().role {
        _ if stage.needs_text() => GROUPS[2],
        Role::Reshapes => GROUPS[1],
        _ => GROUPS[0],
    }
}

#[component]
fn Card(scenario: Scenario, stage: Stage, close: Callback<()>) -> impl IntoView {
    let Scenario { params, slot, .. } = scenario;
    let named = move |key: &'static str| {
        say(move |words| words.say(key, &[("stage", &summary::stage(words, stage))]))
    };
    let is_added = move || params.is_added(slot, stage);
    let lacks_text = move || {
        stage.needs_text()
            && scenario.unshaped().is_none_or(|source| source.prefix.tokens.is_empty())
    };
    let add = action(move || {
        Parameter::of(stage).for_each(|parameter| scenario.set(parameter, parameter.info().usual));
        close.run(());
    });
    let show = action(move || {
        let (example, settings) = showcase(stage);
        params.set(scenario.example, example);
        params.reset_shaping();
        scenario.set_all(&settings);
        close.run(());
    });
    let status = say(move |words| match () {
        () if is_added() => words.say("gallery.added", &[]),
        () if lacks_text() => words.say("gallery.no_text", &[]),
        () => String::new(),
    });
    let disabled = flag(move || is_added() || lacks_text());
    view! {
        <Group class="sampler-card">
            <h4>{say(move |words| summary::stage(words, stage))}</h4>
            <Paragraph text=say(move |words| words.of("about", stage.name())) />
            <Group class="row">
                <Button label=t("gallery.add") name=named("gallery.add_named") disabled on_press=add />
                <Button label=t("gallery.show") name=named("gallery.show_named") class="quiet" on_press=show />
                <Paragraph text=status class="hint" />
            </Group>
        </Group>
    }
}

#[component]
pub fn Gallery(scenario: Scenario, close: Callback<()>) -> impl IntoView {
    let Scenario { params, slot, .. } = scenario;
    let further = |stage: &Stage| !Stage::BASIC.contains(stage);
    let offered = move |group| {
        let is_offered = |stage: &Stage| {
            group_of(*stage) == group && scenario.engine.read().order.contains(stage)
        };
        Stage::ALL.iter().copied().filter(further).filter(is_offered).collect::<Vec<_>>()
    };
    let group = move |group: &'static str| {
        let card = move |stage| view! { <Card scenario stage close /> }.into_any();
        switch(
            move || offered(group),
            move |stages| {
                let heading = (!stages.is_empty())
                    .then(|| view! { <h3>{say(move |words| words.of("gallery", group))}</h3> });
                view! { {heading} {stages.into_iter().map(card).collect::<Vec<_>>()} }.into_any()
            },
        )
    };
    let others = move || {
        let note = say(move |words| {
            let engine = scenario.engine.get();
            let key = if engine.order.iter().any(further) {
                "gallery.only_these"
            } else {
                "gallery.none"
            };
            words.say(key, &[("engine", &summary::engine(words, &engine))])
        });
        let on_press = action(move || params.set_engine(slot, Engine::TEXTBOOK));
        view! {
            <Group class="row">
                <Paragraph text=note class="hint" />
                <Button label=t("gallery.textbook") class="quiet" on_press />
            </Group>
        }
        .into_any()
    };
    let body = move || {
        view! {
            <Group class="gallery">{GROUPS.map(group).into_iter().collect::<Vec<_>>()}</Group>
            {when(move || !params.is_default(slot.engine()), others)}
        }
        .into_any()
    };
    with_words("engines", body)
}
