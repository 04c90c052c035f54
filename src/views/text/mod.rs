//! A text under the sliders, whatever it came from.

mod measures;
mod panel;
mod strip;
mod summary;

pub use measures::measure;
pub use panel::{TextOrNothing, TextPanel, TintedText};
pub use strip::{Marks, Strip};
pub use summary::text_report;
