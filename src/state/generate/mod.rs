//! The live model, and the texts that it writes.

mod live_text;
mod model;
mod side_by_side;

pub use live_text::LiveText;
pub use model::{LiveModel, ModelStatus};
pub use side_by_side::SideBySide;
