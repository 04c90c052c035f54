//! The sliders.

mod panel;
mod slider;

pub use panel::Sliders;
pub use slider::{Slider, expected};
