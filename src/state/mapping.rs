//! Keeps a map's [`Grid`] up to date, in slices short enough for the page to stay responsive.

use super::app::Outside;
use super::grid::{Columns, Grid, Measure, Plan};
use super::{App, Key, Side, effect, memo};
use leptos::prelude::*;
use nucleus_sampling::{Settings, Size, Stage};
use std::sync::Arc;

const SLICE_MS: f64 = 12.0;

#[derive(Clone, Copy)]
struct Job {
    outside: Outside,
    finished: RwSignal<Option<Arc<Grid>>>,
    /// The grid being filled, with its unfinished column.
    current: StoredValue<Option<(Grid, Vec<Option<Size>>)>>,
}

impl Job {
    fn start(self, plan: Option<Plan>) {
        let idle = self.current.read_value().is_none();
        if plan.is_none() {
            self.finished.set(None);
        }
        self.current.set_value(plan.map(|plan| (Grid::new(plan), Vec::new())));
        if idle {
            self.resume();
        }
    }

    /// Each slice is a task of its own, after the input that caused it has been drawn.
    fn resume(self) {
        self.outside.then(self.outside.host().pause(), move |_| self.work());
    }

    fn work(self) {
        let Some((mut grid, mut sizes)) = self.current.try_update_value(Option::take).flatten()
        else {
            return;
        };
        let deadline = js_sys::Date::now() + SLICE_MS;
        while !grid.is_complete() && js_sys::Date::now() < deadline {
            grid.advance(&mut sizes);
        }
        if grid.is_complete() {
            self.finished.set(Some(Arc::new(grid)));
        } else {
            self.current.set_value(Some((grid, sizes)));
            self.resume();
        }
    }
}

/// The latest finished grid for `side`. Moving the point, the two settings on the axes, leaves it be.
pub fn follow(app: App, side: Side) -> RwSignal<Option<Arc<Grid>>> {
    let params = side.params;
    let job = Job {
        outside: app.outside.for_this_view(),
        finished: RwSignal::new(None),
        current: StoredValue::new(None),
    };
    let axis = move || {
        Stage::ALL
            .into_iter()
            .find(|stage| params.is(Key::Axis, stage.name()))
            .unwrap_or(Stage::TopP)
    };
    let others = memo(move || Settings {
        temperature: 1.0,
        ..side.settings.get().with(axis(), Settings::OFF.get(axis()))
    });
    let columns = StoredValue::new(None::<Arc<Columns>>);
    effect(move || {
        let plan = side.source().map(|source| {
            let known = columns
                .get_value()
                .filter(|columns| *columns.distribution() == source.distribution);
            let current = known.unwrap_or_else(|| Arc::new(Columns::new(source.distribution)));
            columns.set_value(Some(current.clone()));
            let response = app
                .own
                .response()
                .filter(|_| params.is(Key::Example, "own") && !params.is_default(Key::Measure));
            let measure = match response {
                None => Measure::Position,
                Some(_) if params.is(Key::Measure, "median") => Measure::Median,
                Some(_) => Measure::Single,
            };
            let positions = response.iter().flat_map(|response| &response.positions);
            Plan {
                columns: current,
                positions: positions.map(|position| position.distribution.clone()).collect(),
                measure,
                axis: axis(),
                engine: side.engine.get(),
                others: others.get(),
                vocabulary: side.vocabulary(),
            }
        });
        job.start(plan);
    });
    job.finished
}
