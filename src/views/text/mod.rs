//! A text under the sliders, whatever it came from.

mod measures;
mod panel;
mod strip;

pub use measures::{Measures, measure};
pub use panel::{TextPanel, TintedText, with_text_words};
pub use strip::{Marks, Strip};
