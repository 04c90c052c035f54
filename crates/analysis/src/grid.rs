//! The map's cells: what is kept at each temperature and each value of one filter.

use nucleus_sampling::{
    Distribution, Engine, Heated, Parameter, ResponseSummary, Settings, Size, Stage, nearest_stop,
};
use std::sync::{Arc, OnceLock};

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The kept count of one distribution.
    Position,
    /// The median kept count over a response.
    Median,
    /// The share of a response's positions that are left with one token.
    Single,
}

/// One distribution at every temperature of the map, each heated when first needed.
#[derive(Debug)]
pub struct Columns {
    distribution: Distribution,
    heated: Vec<OnceLock<Heated>>,
}

const FINE_COLUMNS: usize = 121;
/// A cell for a whole response costs as much as a position times their number.
const COARSE: usize = 4;

fn temperature(column: usize, columns: usize) -> f64 {
    let hottest = Parameter::from(Stage::Temperature).info().scale.most;
    column as f64 * hottest / (columns - 1) as f64
}

impl Columns {
    pub fn new(distribution: Distribution) -> Self {
        Self { distribution, heated: vec![OnceLock::new(); FINE_COLUMNS] }
    }

    pub fn distribution(&self) -> &Distribution {
        &self.distribution
    }

    fn at(&self, column: usize) -> &Heated {
        self.heated[column]
            .get_or_init(|| self.distribution.heat(temperature(column, FINE_COLUMNS)))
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
    /// Every position, for a measure over a response.
    pub positions: Vec<Distribution>,
    pub measure: Measure,
    pub axis: Stage,
    pub engine: Engine,
    pub others: Settings,
    pub vocabulary: usize,
}

#[derive(Debug)]
pub struct Grid {
    pub plan: Plan,
    pub temperatures: Vec<f64>,
    /// The filter's value in each row, from the one that keeps least.
    pub rows: Vec<f64>,
    /// Column by column. `None` where the engine refuses the setting.
    cells: Vec<Option<ResponseSummary>>,
}

impl Grid {
    /// A grid that [`advance`](Self::advance) fills in.
    pub fn new(plan: Plan) -> Self {
        let stride = if plan.measure == Measure::Position { 1 } else { COARSE };
        let axis = Parameter::dial(plan.axis).info();
        let mut rows = axis.scale.stops(plan.vocabulary);
        if rows[0] == axis.off {
            rows.reverse();
        }
        rows.retain(|&value| value > 0.0);
        if plan.axis == Stage::TopP {
            rows = (1..=100).map(|percent| f64::from(percent) / 100.0).collect();
        }
        if stride > 1 && rows.len() > 30 {
            rows = rows.into_iter().skip(COARSE).step_by(COARSE + 1).collect();
        }
        let count = (FINE_COLUMNS - 1) / stride + 1;
        let temperatures = (0..count).map(|column| temperature(column, count)).collect();
        Self { plan, temperatures, rows, cells: Vec::new() }
    }

    pub fn is_complete(&self) -> bool {
        self.cells.len() == self.temperatures.len() * self.rows.len()
    }

    /// Fills in the next column. `sizes` carries a response's unfinished column from call to call,
    /// so that no call takes long.
    pub fn advance(&mut self, sizes: &mut Vec<Option<Size>>) {
        const POSITIONS_A_CALL: usize = 50;
        let Plan { columns, positions, measure, axis, engine, others, .. } = &self.plan;
        let column = self.cells.len() / self.rows.len();
        let add = |heated: &Heated, sizes: &mut Vec<_>| {
            sizes.extend(
                self.rows
                    .iter()
                    .map(|&value| heated.size(engine, &others.dialled(*axis, value)).ok()),
            );
        };
        if *measure == Measure::Position {
            add(columns.at(column), sizes);
        } else {
            for position in
                positions.iter().skip(sizes.len() / self.rows.len()).take(POSITIONS_A_CALL)
            {
                add(&position.heat(self.temperatures[column]), sizes);
            }
            if sizes.len() < positions.len() * self.rows.len() {
                return;
            }
        }
        let mut across = Vec::new();
        for row in 0..self.rows.len() {
            across.clear();
            across.extend(sizes[row..].iter().step_by(self.rows.len()).map_while(|&size| size));
            let accepted = across.len() * self.rows.len() == sizes.len();
            self.cells.push(ResponseSummary::of(&across).filter(|_| accepted));
        }
        sizes.clear();
    }

    pub fn cell(&self, column: usize, row: usize) -> Option<ResponseSummary> {
        self.cells[column * self.rows.len() + row]
    }

    /// The column and row closest to `settings`. A filter that is off sits at the top.
    pub fn locate(&self, settings: &Settings) -> (usize, usize) {
        let axis = self.plan.axis;
        let row = if settings.is_on(axis) {
            nearest_stop(&self.rows, settings.get(Parameter::dial(axis)))
        } else {
            self.rows.len() - 1
        };
        (nearest_stop(&self.temperatures, settings.temperature), row)
    }
}
