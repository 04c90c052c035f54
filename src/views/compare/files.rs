//! The user's two files, one on each side.

use crate::prelude::*;
use crate::state::link::keys;
use crate::state::own_data::{ImportStatus, Input, OwnData};
use crate::state::{Scenario, Sources};
use crate::views::own_data::{DataPanel, ImportNotes};
use crate::views::widgets::{Button, Group, action, effect, flag, t, when};

/// Reads the second file from its key, or else from what the tab has kept. The element's attributes
/// do this for the first.
pub fn follow_second_file(scenario: Scenario, file: OwnData) {
    effect(move || {
        let (params, data) = (scenario.params, scenario.params.get(keys::DATA_B));
        match params.uses(file.place.example) {
            false => {}
            true if data.is_empty() => untrack(|| file.follow_bare_link()),
            true if data == file.linked.get_value() => {}
            true => untrack(|| file.follow(Some(Input::text(&data)))),
        }
    });
}

/// Opens a file on one side. The panel makes way for the chart once there is one.
#[component]
pub fn FileSide(scenario: Scenario, sources: Sources, file: OwnData) -> impl IntoView {
    let (params, is_open) = (scenario.params, RwSignal::new(false));
    let is_empty = flag(move || file.imported.read().is_none());
    let is_unread = move || matches!(*file.status.read(), ImportStatus::Unread(..));
    let button = move || {
        let on_press = action(move || is_open.set(!is_open.get()));
        view! {
            <Group class="row">
                <Button label=t("compare.other_file") pressed=flag(move || is_open.get()) on_press />
            </Group>
        }
        .into_any()
    };
    let panel = move || {
        view! { <DataPanel params sources=Sources { own_data: file, ..sources } /> }.into_any()
    };
    view! {
        <Group class="stack">
            {when(move || !is_empty.get(), button)}
            {when(move || is_empty.get() || is_open.get() || is_unread(), panel)}
            <ImportNotes params own_data=file />
        </Group>
    }
}
