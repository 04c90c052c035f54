//! The first screen, and the table and draws under it.

mod chart_with_sliders;
mod draws;
mod token_table;

pub use chart_with_sliders::ChartWithSliders;
pub use draws::{Draws, SeedField};
pub use token_table::TokenTable;
