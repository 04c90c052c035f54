//! What went wrong without taking the chart away.

use crate::export::snippets::Entry;
use crate::prelude::*;
use crate::state::link::AnyKey;
use crate::state::own_data::{ImportStatus, OwnData};
use crate::state::{Scenario, Sources};
use crate::views::lazy::{LazyCode, lazy_view};
use crate::views::own_data::UnreadFile;
use crate::views::settings::expected;
use crate::views::widgets::{Button, Group, Paragraph, action, list, say, t, when};

#[component]
pub fn Notices(
    scenario: Scenario,
    sources: Sources,
    rejected: RwSignal<Vec<Entry>>,
) -> impl IntoView {
    let (Sources { recordings, own_data, language, .. }, lazy_code) = (sources, LazyCode::here());
    let rejection = move |index: usize| {
        let notice = say(move |words| {
            let Some((name, value)) = rejected.read().get(index).cloned() else {
                return String::new();
            };
            let value: String = value.chars().take(60).collect();
            let said = |key| words.say(key, &[("name", &name), ("value", &value)]);
            AnyKey::named(&name).map_or_else(
                || said("link.unknown"),
                |key| said("link.bad") + &expected(words, key),
            )
        });
        view! { <Paragraph text=notice class="note" role="alert" /> }.into_any()
    };
    // A failure that leaves no chart is told in the chart's place instead.
    let has_chart = move || scenario.absence().is_none();
    let file_failure = say(move |words| {
        let failure = language
            .failure
            .get()
            .or(lazy_code.failure.get())
            .or(recordings.failure().filter(|_| has_chart()));
        failure.map(|failure| words.message(&failure)).unwrap_or_default()
    });
    let retry = move || {
        let on_press = action(move || {
            sources.retry();
            lazy_code.retry();
            language.reload();
        });
        view! {
            <Group class="row load-failure">
                <Paragraph text=file_failure class="note" role="alert" />
                <Button label=t("load.retry") on_press />
            </Group>
        }
        .into_any()
    };
    let is_elsewhere = move || own_data.panel_shown.get();
    let reading = say(move |words| match *own_data.status.read() {
        ImportStatus::Reading(share) if share > 0.0 && !is_elsewhere() => {
            words.say("own.reading", &[("share", &words.percent(share))])
        }
        _ => String::new(),
    });
    let is_unread =
        move || matches!(*own_data.status.read(), ImportStatus::Unread(..)) && !is_elsewhere();
    let unread = move || lazy_view!(|own_data: OwnData| view! { <UnreadFile own_data /> });
    view! {
        <Group class="notices">
            {list(move || rejected.read().len(), rejection)}
            <Paragraph text=reading class="note" role="status" />
            {when(is_unread, unread)}
        </Group>
        {when(move || !file_failure.read().is_empty(), retry)}
    }
}
