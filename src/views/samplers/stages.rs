//! The stages in order, with the count that each leaves. A drag, a button or an arrow key moves one.

use crate::prelude::*;
use crate::state::Scenario;
use crate::views::widgets::{
    Button, Group, Paragraph, action, flag, memo, say, t, text, when, with_words,
};
use nucleus_analysis::Analysis;
use nucleus_sampling::{Role, Stage};
use nucleus_words::{Words, summary};
use web_sys::{Element, KeyboardEvent, PointerEvent};

/// The stage that acts in `place`. Dynamic temperature has no place of its own.
fn acting(place: Stage, is_on: impl Fn(Stage) -> bool) -> Stage {
    if place == Stage::Temperature && is_on(Stage::DynamicTemperature) {
        Stage::DynamicTemperature
    } else {
        place
    }
}

/// "33", or for a stage that cuts only sometimes "33 or 31".
fn count_after(words: &Words, Analysis { outcome, .. }: &Analysis, stage: Stage) -> String {
    let size = outcome.left_after(stage).size();
    match (outcome.toss().filter(|toss| toss.stage == stage), size.exact()) {
        (Some(toss), Some(all)) => words.say(
            "stages.either",
            &[("all", &words.count(all)), ("rest", &words.count(all - toss.cut.len()))],
        ),
        // After a toss there may be a hole in the band.
        _ if outcome.left_after(stage) == outcome.band() => words.size(outcome.size()),
        _ => words.size(size),
    }
}

#[component]
fn Row(scenario: Scenario, own: Stage, shown: Memo<Vec<Stage>>) -> impl IntoView {
    let params = scenario.params;
    let step = move || shown.read().iter().position(|&stage| stage == own).unwrap_or(0);
    let target = move |by: isize| {
        let to = step().checked_add_signed(by)?;
        (own.is_movable() && shown.read().get(to)?.is_movable()).then_some(to)
    };
    let shift = move |by: isize| {
        let Some(to) = target(by) else { return };
        let mut order = shown.get();
        order.swap(step(), to);
        order.retain(|stage| stage.is_movable());
        params.set_order(order);
    };
    let stage = move || acting(own, |stage| scenario.settings.read().is_on(stage));
    let mover = move |symbol: &'static str, key: &'static str, by: isize| {
        let name = say(move |words| words.say(key, &[("stage", &summary::stage(words, stage()))]));
        let (label, disabled) = (text(move || symbol.into()), flag(move || target(by).is_none()));
        view! { <Button label name class="quiet" disabled on_press=action(move || shift(by)) /> }
            .into_any()
    };

    let (row, held) = (NodeRef::<leptos::html::Div>::new(), RwSignal::new(false));
    let grab = move |event: PointerEvent| {
        if event_target::<Element>(&event).tag_name() != "BUTTON" && own.is_movable() {
            held.set(
                row.get_untracked()
                    .is_some_and(|row| row.set_pointer_capture(event.pointer_id()).is_ok()),
            );
        }
    };
    let drag = move |event: PointerEvent| {
        let Some(row) = row.get_untracked().filter(|_| held.get_untracked()) else { return };
        // Rows are equally high.
        let bounds = row.get_bounding_client_rect();
        let rows =
            ((f64::from(event.client_y()) - bounds.top()) / bounds.height()).floor() as isize;
        untrack(|| (0..rows.abs()).for_each(|_| shift(rows.signum())));
    };
    let on_key = move |event: KeyboardEvent| {
        if let Some(index) = ["ArrowUp", "ArrowDown"].iter().position(|&key| key == event.key()) {
            event.prevent_default();
            untrack(|| shift([-1, 1][index]));
        }
    };

    let name = say(move |words| {
        format!(
            "{} {}",
            summary::stage(words, stage()),
            words.setting(&scenario.settings.get(), stage())
        )
    });
    let left = say(move |words| {
        scenario.analysis().map_or("–".into(), |analysis| count_after(words, &analysis, stage()))
    });
    let class = text(move || {
        let states = [
            (!scenario.settings.read().is_on(stage()), " off"),
            (own.is_movable(), " movable"),
            (held.get(), " held"),
        ];
        ["stage ", own.name()]
            .into_iter()
            .chain(states.into_iter().filter(|state| state.0).map(|state| state.1))
            .collect()
    });
    view! {
        <div
            node_ref=row
            class=class
            style:order=text(move || step().to_string())
            on:pointerdown=grab
            on:pointermove=drag
            on:pointerup=move |_| held.set(false)
            on:pointercancel=move |_| held.set(false)
            on:keydown=on_key
        >
            <Paragraph text=name class="name" />
            <Paragraph text=left class="left" />
            {vec![mover("↑", "stages.earlier", -1), mover("↓", "stages.later", 1)]}
        </div>
    }
}

#[component]
pub fn Stages(
    scenario: Scenario,
    /// Leaves out those of the basic four that are off.
    #[prop(optional)]
    only_on: bool,
) -> impl IntoView {
    let shown = memo(move || {
        let (engine, settings) = (scenario.engine.get(), scenario.settings.get());
        let is_shown = |place: &Stage| {
            let stage = acting(*place, |stage| settings.is_on(stage));
            let has_place =
                *place != Stage::DynamicTemperature && place.sampler().role != Role::Penalises;
            has_place
                && engine.runs(stage, &settings)
                && (settings.is_on(stage) || !only_on && Stage::BASIC.contains(&stage))
        };
        engine.order.iter().copied().filter(is_shown).collect::<Vec<_>>()
    });
    // Each stage keeps its element and CSS moves it, so a button keeps the focus as its stage moves.
    let row = move |&own: &Stage| {
        when(
            move || shown.read().contains(&own),
            move || view! { <Row scenario own shown /> }.into_any(),
        )
    };
    let body = move || {
        let everything = say(move |words| {
            scenario
                .analysis()
                .map_or("–".into(), |analysis| words.size(analysis.outcome.size_before()))
        });
        view! {
            <Group class="pipeline">
                <Paragraph text=t("stages.title") class="hint" />
                <Group class="stage">
                    <Paragraph text=t("stages.start") class="name" />
                    <Paragraph text=everything class="left" />
                </Group>
                {Stage::ALL.iter().map(row).collect::<Vec<_>>()}
            </Group>
        }
        .into_any()
    };
    with_words("engines", body)
}
