//! Adding and removing samplers, and the order in which they run.

mod gallery;
mod showcase;
mod stages;
mod tools;

pub use stages::Stages;
pub use tools::{AddSampler, BusyStages, has_busy_stages, remove_button};
