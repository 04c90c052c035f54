//! The map view: kept tokens over temperature and a filter, beside the main chart.

use super::chart::{Canvas, ChartCard, Drawing, Explanation, Pointer, SaveButtons};
use super::settings::Sliders;
use super::widgets::{Group, Options, Paragraph, Segments, callback, say, t, text, when};
use crate::state::link::keys::{self, Axis};
use crate::state::link::{Choice, Example, Slot};
use crate::state::own_data::OwnData;
use crate::state::{Scenario, map};
use leptos::prelude::*;
use nucleus_analysis::grid::{Grid, Measure};
use nucleus_charts::{Geometry, growth, heat_map};
use nucleus_sampling::{Parameter, Settings, Stage};
use nucleus_words::{Words, summary};
use std::sync::Arc;
use web_sys::KeyboardEvent;

fn describe(words: &Words, grid: &Grid, (column, row): (usize, usize)) -> String {
    let axis = grid.plan.axis;
    let kept = match grid.cell(column, row) {
        None => words.say("map.refused", &[]),
        Some(cell) if grid.plan.measure == Measure::Single => {
            words.say("map.single", &[("share", &words.percent(cell.single))])
        }
        Some(cell) => words.tokens(cell.median),
    };
    let value = words.setting(&Settings::OFF.dialled(axis, grid.rows[row]), axis);
    let temperature = words.decimal(grid.temperatures[column]);
    words.say(
        "map.cell",
        &[
            ("temperature", &temperature),
            ("stage", &summary::stage(words, axis)),
            ("value", &value),
            ("kept", &kept),
        ],
    )
}

#[component]
fn HeatMap(
    scenario: Scenario,
    own_data: OwnData,
    grid: RwSignal<Option<Arc<Grid>>>,
) -> impl IntoView {
    let geometry = RwSignal::new(None::<Geometry>);
    let hovered = RwSignal::new(None::<(usize, usize)>);
    // On screen the point is an element of its own, so moving it repaints nothing.
    let drawing: Drawing = Arc::new(move |scene| {
        let settings = scene.still.then(|| scenario.settings.get());
        Some(heat_map::draw(scene, &*grid.get()?, settings.as_ref()))
    });
    let go_to = move |grid: &Grid, column: Option<usize>, row: Option<usize>| {
        if let Some(column) = column {
            scenario.set(Stage::Temperature, grid.temperatures[column]);
        }
        if let Some(row) = row {
            let dialled = Settings::OFF.dialled(grid.plan.axis, grid.rows[row]);
            for parameter in [grid.plan.axis.into(), Parameter::dial(grid.plan.axis)] {
                scenario.set(parameter, dialled.get(parameter));
            }
        }
    };
    let on_pointer = callback(move |pointer| {
        let Some((grid, Geometry { plot, .. })) = grid.get().zip(geometry.get()) else { return };
        let inside =
            |x, y| (plot.left..plot.right).contains(&x) && (plot.top..plot.bottom).contains(&y);
        hovered.set(None);
        match pointer {
            Pointer::Hover(x, y) if inside(x, y) => {
                hovered.set(Some(heat_map::cell_at(&grid, &plot, (x, y))));
            }
            Pointer::Tap(x, y) if !inside(x, y) => {}
            Pointer::Tap(x, y) | Pointer::Drag(x, y) => {
                let (column, row) = heat_map::cell_at(&grid, &plot, (x, y));
                go_to(&grid, Some(column), Some(row));
            }
            Pointer::Hover(..) | Pointer::Leave => {}
        }
    });
    let on_key = callback(move |event: KeyboardEvent| {
        let Some(grid) = grid.get() else { return };
        let (column, row) = grid.locate(&scenario.settings.get());
        let stride = if event.shift_key() { 10 } else { 1 };
        let moved = |from: usize, by: isize, count: usize| {
            Some(from.saturating_add_signed(by * stride).min(count - 1))
        };
        match event.key().as_str() {
            "ArrowLeft" => go_to(&grid, moved(column, -1, grid.temperatures.len()), None),
            "ArrowRight" => go_to(&grid, moved(column, 1, grid.temperatures.len()), None),
            "ArrowDown" => go_to(&grid, None, moved(row, -1, grid.rows.len())),
            "ArrowUp" => go_to(&grid, None, moved(row, 1, grid.rows.len())),
            _ => return,
        }
        event.prevent_default();
    });
    let point = text(move || {
        let at = grid.get().zip(geometry.get()).map(|(grid, geometry)| {
            heat_map::point(&grid, &geometry.plot, &scenario.settings.get())
        });
        at.map_or(String::new(), |(x, y)| format!("{x}px {y}px"))
    });
    let readout = say(move |words| match (grid.get(), hovered.get()) {
        (None, _) => words.say("load.waiting", &[]),
        (Some(grid), Some(cell))
            if cell.0 < grid.temperatures.len() && cell.1 < grid.rows.len() =>
        {
            describe(words, &grid, cell)
        }
        _ => words.say("map.hint", &[]),
    });
    let (params, saved) = (scenario.params, drawing.clone());
    let axes = Options::of_key(params, keys::AXIS).among(move || {
        let is_offered = |&Axis(stage): &Axis| {
            params.is_added(Slot::First, stage) || params.get(keys::AXIS).0 == stage
        };
        let further = Axis::ALL.iter().copied().filter(|axis| !Stage::BASIC.contains(&axis.0));
        [Stage::TopP, Stage::MinP, Stage::TopK]
            .map(Axis)
            .into_iter()
            .chain(further.filter(is_offered))
            .collect()
    });
    let measures = move || {
        view! { <Segments label="map.measure" group="measure" options=Options::of_key(params, keys::MEASURE) /> }.into_any()
    };
    let has_response =
        move || params.get(keys::EXAMPLE) == Example::Own && own_data.response().is_some();
    view! {
        <Group class="card map-card">
            <Group class="row">
                <Segments label="map.axis" group="slider" options=axes />
                {when(has_response, measures)}
            </Group>
            <Canvas drawing class="heat-map" label=t("map.label") geometry on_pointer on_key dragging=scenario.dragging>
                <div class=text(move || if point.read().is_empty() { "gone" } else { "handle point" }.into()) style:--at=point></div>
            </Canvas>
            <Paragraph text=readout class="hint one-line" />
            <SaveButtons scenario name="nucleus-map" drawing=saved title="map.title" />
        </Group>
    }
}

#[component]
pub fn Map(scenario: Scenario, own_data: OwnData) -> impl IntoView {
    let grid = map::follow(scenario.throttled(), own_data);
    let growth: Drawing = Arc::new(move |scene| {
        growth::draw(scene, &*grid.get()?, &scenario.settings.get());
        Some(Geometry::default())
    });
    let saved = growth.clone();
    view! {
        <Group class="map-view">
            <HeatMap scenario own_data grid />
            <Group class="stack following">
                <ChartCard scenario />
                <Explanation scenario sentence=false />
            </Group>
            <Group class="card growth-card">
                <Canvas drawing=growth class="growth" label=t("growth.title") />
                <Paragraph text=t("growth.hint") class="hint" />
                <SaveButtons scenario name="nucleus-growth" drawing=saved title="growth.heading" />
            </Group>
            <Sliders scenario docked=vec![scenario] />
        </Group>
    }
}
