//! The choice of a figure's sliders and other parts.

use crate::prelude::*;
use crate::state::link::{Choice, Comparison, Key, Params, Part, Slot, Subset, View, keys};
use crate::views::widgets::{Button, Group, Paragraph, action, flag, say};
use nucleus_sampling::Stage;

/// The sets of settings that the view runs on.
pub fn slots(params: Params) -> &'static [Slot] {
    match (params.get(keys::VIEW), params.get(keys::COMPARE)) {
        (View::Lesson, _) => &[],
        (View::Compare, Comparison::Settings) => &[Slot::First, Slot::Second],
        _ => &[Slot::First],
    }
}

/// Whether showing `part` would change anything in the view.
fn has_place(params: Params, part: Part) -> bool {
    match (params.get(keys::VIEW), part) {
        (View::Lesson | View::Generate, _) | (View::Map, Part::Sentence) => false,
        (View::Explore | View::Map, _) | (_, Part::Wall | Part::Sentence | Part::Export) => true,
        (View::Compare, Part::Examples) => true,
        (View::Compare, Part::Table) => params.get(keys::COMPARE) == Comparison::Examples,
        (View::Compare, Part::Engines) => params.get(keys::COMPARE) == Comparison::Settings,
        (View::Compare, _) => false,
    }
}

/// The samplers that the figure may have a slider for.
pub fn stages(params: Params) -> Vec<Stage> {
    let is_offered = |&stage: &Stage| {
        let is_used = |&slot| Stage::BASIC.contains(&stage) || params.is_added(slot, stage);
        slots(params).iter().any(is_used)
    };
    Stage::ALL.iter().copied().filter(is_offered).collect()
}

/// A toggle for each of `offered`, labelled by the catalogue's `group`.
fn toggles<T: Choice>(
    params: Params,
    key: Key<Subset<T>>,
    group: &'static str,
    offered: &[T],
) -> Option<AnyView> {
    let toggle = move |&member: &T| {
        let has = move || params.get(key).has(member);
        let flip = action(move || params.set(key, params.get(key).with(member, !has())));
        let label = say(move |words| words.of(group, member.name()));
        view! { <Button label pressed=flag(has) on_press=flip /> }.into_any()
    };
    let buttons: Vec<_> = offered.iter().map(toggle).collect();
    (!offered.is_empty()).then(|| {
        view! {
            <Group class="row toggles">
                <Paragraph text=say(move |words| words.of("share", &key.any().name())) class="hint" />
                {buttons}
            </Group>
        }
        .into_any()
    })
}

#[component]
pub fn Parts(params: Params) -> impl IntoView {
    let parts: Vec<_> = Part::ALL.iter().copied().filter(|&part| has_place(params, part)).collect();
    view! {
        {toggles(params, keys::CONTROLS, "slider", &stages(params))}
        {toggles(params, keys::SHOW, "part", &parts)}
    }
}
