//! The maps: something measured at each temperature and each value of one filter.

mod axes;
mod grid;
mod recorded;
mod text_map;

pub use axes::{Axes, Place};
pub use grid::{Columns, Grid, Plan};
pub use recorded::{RecordedMap, Region, with_repeats};
pub use text_map::TextMap;
