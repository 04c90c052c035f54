//! Keeps a map's [`Grid`] up to date, in slices short enough for the page to stay responsive.

use super::link::{Example, MapMeasure, keys};
use super::own_data::OwnData;
use super::reactive::{effect, memo};
use super::scenario::Scenario;
use super::tasks::{Tasks, Turn, Turns};
use crate::browser::timing::yield_now;
use leptos::prelude::*;
use nucleus_analysis::grid::{Columns, Grid, Measure, Plan};
use nucleus_sampling::Settings;
use std::sync::Arc;

const SLICE_MS: f64 = 12.0;

/// `None` if a later plan takes over first.
async fn fill(plan: Plan, turn: Turn) -> Option<Grid> {
    let (mut grid, mut unfinished_column) = (Grid::new(plan), Vec::new());
    while !grid.is_complete() {
        // Each slice is a task of its own, after the input that caused it has been drawn.
        yield_now().await;
        let deadline = turn.is_latest().then(js_sys::Date::now)? + SLICE_MS;
        while !grid.is_complete() && js_sys::Date::now() < deadline {
            grid.advance(&mut unfinished_column);
        }
    }
    Some(grid)
}

/// The latest finished grid. Moving the point, the two settings on the axes, leaves it be.
pub fn follow(scenario: Scenario, own_data: OwnData) -> RwSignal<Option<Arc<Grid>>> {
    let (params, finished) = (scenario.params, RwSignal::new(None));
    let (tasks, turns) = (Tasks::new(), Turns::default());
    let others = memo(move || Settings {
        temperature: 1.0,
        ..scenario.settings.get().dialled(params.get(keys::AXIS).0, 0.0)
    });
    let columns = StoredValue::new(None::<Arc<Columns>>);
    effect(move || {
        let turn = turns.take();
        let Some(source) = scenario.source() else { return finished.set(None) };
        let known =
            columns.get_value().filter(|columns| *columns.distribution() == source.distribution);
        let current = known.unwrap_or_else(|| Arc::new(Columns::new(source.distribution)));
        columns.set_value(Some(current.clone()));
        let response = own_data.response().filter(|_| params.get(keys::EXAMPLE) == Example::Own);
        let (measure, response) = match (params.get(keys::MEASURE), response) {
            (MapMeasure::Position, _) | (_, None) => (Measure::Position, None),
            (MapMeasure::Median, response) => (Measure::Median, response),
            (MapMeasure::Single, response) => (Measure::Single, response),
        };
        let positions = response.iter().flat_map(|response| &response.positions);
        let plan = Plan {
            columns: current,
            positions: positions.map(|position| position.distribution.clone()).collect(),
            measure,
            axis: params.get(keys::AXIS).0,
            engine: scenario.engine.get(),
            others: others.get(),
            vocabulary: scenario.vocabulary(),
        };
        tasks.spawn(async move {
            if let Some(grid) = fill(plan, turn).await {
                finished.set(Some(Arc::new(grid)));
            }
        });
    });
    finished
}
