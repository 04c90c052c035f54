//! The live model, and the texts that it writes.

mod batch;
mod live_text;
mod model;

pub use batch::{Batch, Variation};
pub use live_text::LiveText;
pub use model::{LiveModel, ModelStatus};
