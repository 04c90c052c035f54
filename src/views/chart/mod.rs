//! Charts on screen and as files, and what is said about them.

mod canvas;
mod card;
mod explanation;
mod main_chart;
mod saving;

pub use canvas::{Canvas, Drawing, Pointer, watch_size};
pub use card::ChartCard;
pub use explanation::{Explanation, about};
pub use saving::{SaveButtons, SaveCsvButton};
