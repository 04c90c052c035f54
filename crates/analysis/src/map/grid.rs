//! How many of one distribution's tokens are kept in each cell of a map.

use super::axes::{Axes, FINE_COLUMNS, Place, fine_temperature};
use nucleus_sampling::{Distribution, Engine, Heated, Settings, Size, Stage};
use std::sync::{Arc, OnceLock};

/// One distribution at every temperature of the map, each heated when first needed.
#[derive(Debug)]
pub struct Columns {
    distribution: Distribution,
    heated: Vec<OnceLock<Heated>>,
}

impl Columns {
    pub fn new(distribution: Distribution) -> Self {
        Self { distribution, heated: vec![OnceLock::new(); FINE_COLUMNS] }
    }

    pub fn distribution(&self) -> &Distribution {
        &self.distribution
    }

    fn at(&self, column: usize) -> &Heated {
        self.heated[column].get_or_init(|| self.distribution.heat(fine_temperature(column)))
    }

    /// The kept count at each temperature that the engine accepts.
    pub fn curve(&self, engine: &Engine, settings: &Settings) -> Vec<(f64, Size)> {
        let point =
            |heated: &Heated| Some((heated.temperature(), heated.size(engine, settings).ok()?));
        (0..FINE_COLUMNS).filter_map(|column| point(self.at(column))).collect()
    }
}

/// Everything that the cells depend on. The two settings on the axes are not part of it.
#[derive(Clone, Debug)]
pub struct Plan {
    pub columns: Arc<Columns>,
    pub filter: Stage,
    pub engine: Engine,
    pub others: Settings,
    pub vocabulary: usize,
}

#[derive(Debug)]
pub struct Grid {
    pub plan: Plan,
    pub axes: Axes,
    cells: Vec<Option<Size>>,
}

impl Grid {
    /// A grid that [`advance`](Self::advance) fills in.
    pub fn new(plan: Plan) -> Self {
        Self { axes: Axes::fine(plan.filter, plan.vocabulary), plan, cells: Vec::new() }
    }

    pub fn is_complete(&self) -> bool {
        self.cells.len() == self.axes.temperatures.len() * self.axes.rows.len()
    }

    /// Fills in the next column.
    pub fn advance(&mut self) {
        let Plan { columns, engine, others, .. } = &self.plan;
        let column = self.cells.len() / self.axes.rows.len();
        let heated = columns.at(column);
        let size = |row| heated.size(engine, &self.axes.settings(others, (column, row))).ok();
        self.cells.extend((0..self.axes.rows.len()).map(size));
    }

    /// `None` where the engine refuses the setting.
    pub fn cell(&self, place: Place) -> Option<Size> {
        self.cells[self.axes.index(place)]
    }
}
