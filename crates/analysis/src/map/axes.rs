//! The settings that a map has a cell for.

use crate::comparison::spread_over;
use nucleus_sampling::{Parameter, Settings, Stage, nearest_stop};

/// A column and a row.
pub type Place = (usize, usize);

pub(super) const FINE_COLUMNS: usize = 121;

#[derive(Clone, Debug, PartialEq)]
pub struct Axes {
    pub temperatures: Vec<f64>,
    pub filter: Stage,
    /// The filter's value in each row, from the one that keeps least. In the last it is off.
    pub rows: Vec<f64>,
}

pub(super) fn fine_temperature(column: usize) -> f64 {
    let hottest = Parameter::from(Stage::Temperature).info().scale.most;
    column as f64 * hottest / (FINE_COLUMNS - 1) as f64
}

impl Axes {
    /// A row for each stop of the filter's slider.
    pub fn fine(filter: Stage, vocabulary: usize) -> Self {
        let info = Parameter::dial(filter).info();
        let mut rows = info.scale.stops(vocabulary);
        if rows[0] == info.off {
            rows.reverse();
        }
        // Engines disagree on what 0 means.
        rows.retain(|&value| value > 0.0 && Settings::OFF.dialled(filter, value).is_on(filter));
        rows.push(Settings::OFF.get(filter));
        Self { temperatures: (0..FINE_COLUMNS).map(fine_temperature).collect(), filter, rows }
    }

    /// The values that people use, few enough to write a number in each cell.
    pub fn coarse(filter: Stage) -> Self {
        let mut rows = match filter {
            Stage::TopP => vec![0.5, 0.7, 0.8, 0.9, 0.95, 0.99],
            Stage::MinP => vec![0.3, 0.2, 0.1, 0.05, 0.02, 0.01],
            Stage::TopK => vec![2.0, 5.0, 10.0, 20.0, 40.0, 100.0],
            _ => {
                let fine = Self::fine(filter, 0);
                spread_over(0..fine.off_row(), 6).map(|row| fine.rows[row]).collect()
            }
        };
        rows.push(Settings::OFF.get(filter));
        Self { temperatures: vec![0.3, 0.5, 0.7, 0.8, 1.0, 1.2, 1.5, 2.0], filter, rows }
    }

    pub fn off_row(&self) -> usize {
        self.rows.len() - 1
    }

    /// Column by column, which is the order in which maps hold their cells.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let rows = self.rows.len();
        (0..self.temperatures.len() * rows).map(move |index| (index / rows, index % rows))
    }

    pub fn index(&self, (column, row): Place) -> usize {
        column * self.rows.len() + row
    }

    pub fn holds(&self, (column, row): Place) -> bool {
        column < self.temperatures.len() && row < self.rows.len()
    }

    /// `others` with the two settings of a cell.
    pub fn settings(&self, others: &Settings, (column, row): Place) -> Settings {
        let heated = Settings { temperature: self.temperatures[column], ..*others };
        match row == self.off_row() {
            true => heated.without(self.filter),
            false => heated.dialled(self.filter, self.rows[row]),
        }
    }

    /// The cell closest to `settings`. Only a filter that is off sits in the last row.
    pub fn locate(&self, settings: &Settings) -> Place {
        let row = match settings.is_on(self.filter) {
            true => nearest_stop(
                &self.rows[..self.off_row()],
                settings.get(Parameter::dial(self.filter)),
            ),
            false => self.off_row(),
        };
        (nearest_stop(&self.temperatures, settings.temperature), row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nucleus_sampling::Role;

    #[test]
    fn every_cell_is_found_again_and_only_the_last_row_is_off() {
        let is_axis = |stage: &&Stage| {
            **stage != Stage::Temperature && stage.sampler().role != Role::Penalises
        };
        for &filter in Stage::ALL.iter().filter(is_axis) {
            for axes in [Axes::fine(filter, 49_152), Axes::coarse(filter)] {
                for place in axes.places() {
                    let settings = axes.settings(&Settings::OFF, place);
                    assert_eq!(axes.locate(&settings), place, "{filter:?}");
                    assert_eq!(settings.is_on(filter), place.1 != axes.off_row(), "{filter:?}");
                }
            }
        }
        let axes = Axes::fine(Stage::TopP, 0);
        let (_, row) = axes.locate(&Settings { top_p: 0.999_99, ..Settings::OFF });
        assert_eq!(axes.rows[row], 0.999);
    }
}
