//! One prompt under each way of decoding, live or recorded.

use super::run_list::RunList;
use crate::state::Recordings;
use crate::state::generate::SideBySide;
use crate::state::link::{Params, keys};
use crate::views::settings::Slider;
use crate::views::widgets::{Button, Group, Panel, Paragraph, action, flag, memo, say, t};
use leptos::prelude::*;

#[component]
pub fn RecordedRuns(recordings: Recordings) -> impl IntoView {
    let runs =
        memo(move || recordings.runs("strategies").map(|runs| runs.to_vec()).unwrap_or_default());
    view! {
        <Panel title="runs.title">
            <Paragraph text=t("runs.recorded") class="hint" />
            <RunList runs />
        </Panel>
    }
}

#[component]
pub fn LiveRuns(params: Params, state: SideBySide) -> impl IntoView {
    let toggle = action(move || match state.running.get() {
        true => state.stop(),
        false => state.start(params, &params.get(keys::PROMPT)),
    });
    let label = say(move |words| {
        words.say(if state.running.get() { "runs.stop" } else { "runs.start" }, &[])
    });
    view! {
        <Panel title="runs.title">
            <Paragraph text=t("runs.live") class="hint" />
            <Group class="row">
                <Button label class="primary" disabled=flag(move || params.is_default(keys::PROMPT)) on_press=toggle />
                <Slider params key=keys::BEAMS name="beams" />
            </Group>
            <RunList runs=memo(move || state.runs.get()) />
        </Panel>
    }
}
