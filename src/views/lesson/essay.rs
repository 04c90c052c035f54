//! The lesson as one long page, whose link follows the reader.

use super::contents::Contents;
use super::links::Links;
use super::passage::Passage;
use super::sections::{SECTIONS, place};
use crate::browser::js::field;
use crate::browser::lesson::{follow_reader, show_section};
use crate::prelude::*;
use crate::state::lesson::Notebook;
use crate::state::link::keys;
use crate::state::{Sources, Tasks};
use crate::views::widgets::{
    Button, Group, Paragraph, Rich, action, call_on_cleanup, callback, effect, memo, t,
};
use leptos::html::Div;

/// Scrolls to the section that the link names, and names in the link the one that is scrolled to.
fn follow(node: NodeRef<Div>, notebook: Notebook, Links { lesson, .. }: Links) {
    let (reached, jumped) = (StoredValue::new(untrack(|| place(lesson))), Trigger::new());
    let on_move = Tasks::new().listener(move |to| {
        let [place, offset] =
            ["place", "offset"].map(|name| field(&to, name).as_f64().unwrap_or(0.0));
        reached.set_value(place as usize);
        notebook.write("scroll", format!("{} {}", place as usize, offset as i32));
        lesson.set(keys::SECTION, SECTIONS[place as usize].number);
    });
    effect(move || {
        if place(lesson) != reached.get_value() {
            reached.set_value(place(lesson));
            notebook.write("scroll", String::new());
            jumped.notify();
        }
    });
    effect(move || {
        jumped.track();
        let (Some(essay), place) = (node.get(), reached.get_value()) else { return };
        let left_at = notebook
            .read("scroll")
            .and_then(|note| note.strip_prefix(&format!("{place} "))?.parse::<i32>().ok());
        call_on_cleanup(follow_reader(&essay, place, left_at.unwrap_or(0).into(), &on_move));
    });
}

#[component]
pub fn Essay(
    sources: Sources,
    notebook: Notebook,
    links: Links,
    start_over: Callback<()>,
) -> impl IntoView {
    let (lesson, node) = (links.lesson, NodeRef::<Div>::new());
    // Only the page scrolls unasked: an embedded lesson leaves its host alone.
    if links.is_page() {
        follow(node, notebook, links);
    }
    let go_to = callback(move |place: usize| {
        lesson.set(keys::SECTION, SECTIONS[place].number);
        node.get_untracked().inspect(|essay| show_section(essay, place));
    });
    let passage = move |section| view! { <Passage section sources notebook links /> }.into_any();
    view! {
        <div class="lesson essay" node_ref=node>
            <Contents current=memo(move || place(lesson)) go_to />
            <Group class="passages">
                <Group class="stack opening">
                    <Paragraph text=t("lesson.title") class="title" />
                    <Paragraph text=t("lesson.intro") class="prose" />
                    <Group class="row">
                        <Button label=t("lesson.present") on_press=action(move || lesson.set(keys::PRESENT, true)) />
                        <Button label=t("lesson.start_over") class="quiet" on_press=start_over />
                    </Group>
                </Group>
                {SECTIONS.iter().map(passage).collect::<Vec<_>>()}
                <Rich pieces=Box::new(|words| words.pieces("lesson.credit", &[])) class="hint" />
            </Group>
        </div>
    }
}
