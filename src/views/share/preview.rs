//! The figure as it will be embedded, with a choice of its parts.

use crate::state::link::{Choice, Key, Params, Part, Subset, keys};
use crate::state::{Scenario, Sources};
use crate::views::chart::watch_size;
use crate::views::current_view::CurrentView;
use crate::views::widgets::{Button, Group, Paragraph, action, effect, flag, say, t};
use leptos::prelude::*;
use nucleus_sampling::Stage;

/// A toggle for each of `offered`, labelled by the catalogue's `group`.
fn toggles<T: Choice>(
    params: Params,
    key: Key<Subset<T>>,
    group: &'static str,
    offered: &[T],
) -> AnyView {
    let toggle = move |&member: &T| {
        let has = move || params.get(key).has(member);
        let flip = action(move || params.set(key, params.get(key).with(member, !has())));
        let label = say(move |words| words.of(group, member.name()));
        view! { <Button label pressed=flag(has) on_press=flip /> }.into_any()
    };
    let buttons: Vec<_> = offered.iter().map(toggle).collect();
    view! {
        <Group class="row toggles">
            <Paragraph text=say(move |words| words.of("share", &key.any().name())) class="hint" />
            {buttons}
        </Group>
    }
    .into_any()
}

/// Its `height` is the one that a snippet reserves.
#[component]
pub fn Preview(
    params: Params,
    sources: Sources,
    page_url: Signal<String>,
    height: RwSignal<f64>,
) -> impl IntoView {
    let scenario = Scenario::new(sources, params);
    let node = NodeRef::<leptos::html::Div>::new();
    effect(move || {
        if let Some(preview) = node.get() {
            watch_size(&preview, Box::new(move |size| height.set(size.1)));
        }
    });
    view! {
        {toggles(params, keys::CONTROLS, "slider", &[Stage::Temperature, Stage::TopP, Stage::TopK, Stage::MinP])}
        {toggles(params, keys::SHOW, "part", Part::ALL)}
        <Paragraph text=t("share.preview") class="hint" />
        <Group class="preview">
            <div class="embedded" node_ref=node>
                <CurrentView scenario sources page_url />
            </div>
        </Group>
    }
}
