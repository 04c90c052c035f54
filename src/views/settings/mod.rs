//! The sliders.

mod number_field;
mod panel;
mod slider;
mod track;

pub use number_field::{NumberField, expected};
pub use panel::Sliders;
pub use slider::Slider;
