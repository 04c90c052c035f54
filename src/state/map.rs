//! Keeps the maps up to date, in slices short enough for the page to stay responsive.

use super::link::keys;
use super::reactive::{effect, memo};
use super::scenario::Scenario;
use super::tasks::{Tasks, Turn, Turns};
use super::text::finish;
use crate::browser::timing::yield_now;
use crate::prelude::*;
use nucleus_analysis::map::{Axes, Columns, Grid, Plan, TextMap};
use nucleus_analysis::sweep::Sweep;
use nucleus_analysis::text::PredictedText;
use nucleus_sampling::Settings;
use std::sync::Arc;

const SLICE_MS: f64 = 12.0;

/// The settings that are not on the axes. Moving the map's point leaves them be.
pub fn others(scenario: Scenario) -> Memo<Settings> {
    memo(move || {
        let filter = scenario.params.get(keys::AXIS).0;
        Settings {
            temperature: 1.0,
            ..scenario.settings.get().dialled(filter, 0.0).without(filter)
        }
    })
}

/// `None` if a later plan takes over first.
async fn fill(plan: Plan, turn: Turn) -> Option<Grid> {
    let mut grid = Grid::new(plan);
    while !grid.is_complete() {
        // Each slice is a task of its own, after the input that caused it has been drawn.
        yield_now().await;
        let deadline = turn.is_latest().then(js_sys::Date::now)? + SLICE_MS;
        while !grid.is_complete() && js_sys::Date::now() < deadline {
            grid.advance();
        }
    }
    Some(grid)
}

/// The latest finished map of the charted position.
pub fn follow(scenario: Scenario) -> RwSignal<Option<Arc<Grid>>> {
    let (finished, others) = (RwSignal::new(None), others(scenario));
    let (tasks, turns) = (Tasks::new(), Turns::default());
    let columns = StoredValue::new(None::<Arc<Columns>>);
    effect(move || {
        let turn = turns.take();
        let Some(source) = scenario.source() else { return finished.set(None) };
        let known =
            columns.get_value().filter(|columns| *columns.distribution() == source.distribution);
        let current = known.unwrap_or_else(|| Arc::new(Columns::new(source.distribution)));
        columns.set_value(Some(current.clone()));
        let plan = Plan {
            columns: current,
            filter: scenario.params.get(keys::AXIS).0,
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

/// The map of a whole text.
#[derive(Clone, Copy)]
pub struct MappedText {
    /// The latest that was finished.
    pub map: RwSignal<Option<Arc<TextMap>>>,
    /// The share that is done of the next, while one is under way.
    pub progress: RwSignal<Option<f64>>,
}

impl MappedText {
    pub fn follow(scenario: Scenario, text: Memo<Option<PredictedText>>) -> Self {
        let mapped = Self { map: RwSignal::new(None), progress: RwSignal::new(None) };
        let (params, others) = (scenario.params, others(scenario));
        let (tasks, turns) = (Tasks::new(), Turns::default());
        effect(move || {
            let turn = turns.take();
            mapped.progress.set(text.read().is_some().then_some(0.0));
            let Some(text) = text.get() else { return mapped.map.set(None) };
            let axes = Axes::coarse(params.get(keys::AXIS).0);
            let settings = axes.places().map(|place| axes.settings(&others.get(), place)).collect();
            let mut sweep =
                Sweep::new(text, scenario.engine.get(), settings, params.get(keys::LONG_SHOT));
            tasks.spawn(async move {
                let mut goes_on = |sweep: &Sweep, _| {
                    if turn.is_latest() {
                        mapped.progress.set(Some(sweep.share_done()));
                    }
                    turn.is_latest()
                };
                if finish(&mut sweep, &mut goes_on).await && turn.is_latest() {
                    mapped.map.set(Some(Arc::new(TextMap { axes, reports: sweep.reports })));
                    mapped.progress.set(None);
                }
            });
        });
        mapped
    }
}
