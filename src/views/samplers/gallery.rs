//! The samplers that the engine has besides the basic four, each in a sentence.

use super::showcase::showcase;
use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::choice;
use crate::views::widgets::{
    Button, Group, Options, Paragraph, Segments, action, flag, say, switch, t, when, with_words,
};
use nucleus_sampling::{Engine, Parameter, Role, Stage};
use nucleus_words::summary;
use wasm_bindgen::JsCast;

const GROUPS: [&str; 3] = ["cutting", "reshaping", "remembering"];

fn group_of(stage: Stage) -> &'static str {
    match stage.sampler().role {
        _ if stage.needs_text() => GROUPS[2],
        Role::Reshapes => GROUPS[1],
        _ => GROUPS[0],
    }
}

choice! {
    /// What a press on a sampler's card does.
    Aim { Add "add", Show "show" }
}

#[component]
fn Card(
    scenario: Scenario,
    stage: Stage,
    aim: RwSignal<Aim>,
    close: Callback<()>,
) -> impl IntoView {
    let (Scenario { params, slot, .. }, node) = (scenario, NodeRef::<leptos::html::Div>::new());
    let label = say(move |words| summary::stage(words, stage));
    let name = say(move |words| {
        let key = if aim.get() == Aim::Add { "gallery.add_named" } else { "gallery.show_named" };
        words.say(key, &[("stage", &label.get())])
    });
    let lacks_text = move || {
        stage.needs_text()
            && scenario.unshaped().is_none_or(|source| source.prefix.tokens.is_empty())
    };
    let obstacle = move || match aim.get() {
        Aim::Add if params.is_added(slot, stage) => Some("gallery.added"),
        Aim::Add if lacks_text() => Some("gallery.no_text"),
        _ => None,
    };
    let on_press = action(move || {
        if aim.get() == Aim::Add {
            Parameter::of(stage).for_each(|own| scenario.set(own, own.info().usual));
        } else {
            let (example, settings) = showcase(stage);
            params.set(scenario.example, example);
            params.reset_shaping();
            scenario.set_all(&settings);
        }
        let sliders = node.get().and_then(|card| card.closest(".sliders").ok()?);
        close.run(());
        // By then its slider is there.
        request_animation_frame(move || {
            let track = [".slider.", Parameter::from(stage).info().key, " [type=range]"].concat();
            if let Some(track) = sliders.and_then(|all| all.query_selector(&track).ok()?) {
                _ = track.unchecked_into::<web_sys::HtmlElement>().focus();
            }
        });
    });
    let status = say(move |words| obstacle().map_or(String::new(), |key| words.say(key, &[])));
    view! {
        <div class="sampler-card" node_ref=node>
            <Button label name disabled=flag(move || obstacle().is_some()) on_press />
            <Paragraph text=say(move |words| words.of("about", stage.name())) />
            <Paragraph text=status class="hint" />
        </div>
    }
}

#[component]
pub fn Gallery(scenario: Scenario, close: Callback<()>) -> impl IntoView {
    let (Scenario { params, slot, .. }, aim) = (scenario, RwSignal::new(Aim::Add));
    let further = |stage: &Stage| !Stage::BASIC.contains(stage);
    let offered = move |group| {
        let is_offered = |stage: &Stage| {
            group_of(*stage) == group && scenario.engine.read().order.contains(stage)
        };
        Stage::ALL.iter().copied().filter(further).filter(is_offered).collect::<Vec<_>>()
    };
    let group = move |group: &'static str| {
        let card = move |stage| view! { <Card scenario stage aim close /> }.into_any();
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
            <Segments label="gallery.aim" group="gallery" options=Options::of_signal(aim) />
            <Group class="gallery">{GROUPS.map(group).into_iter().collect::<Vec<_>>()}</Group>
            {when(move || !params.is_default(slot.engine()), others)}
        }
        .into_any()
    };
    with_words("engines", body)
}
