//! What the app knows. Data flows one way: a link's keys name a source and settings, and a
//! [`Scenario`] derives the analysis that the views read.

mod appearance;
mod drafts;
pub mod generate;
mod language;
pub mod lazy;
pub mod lesson;
pub mod link;
mod load;
pub mod map;
pub mod own_data;
mod reactive;
mod recordings;
mod scenario;
mod shaping;
mod sources;
mod tasks;
pub mod text;

pub use appearance::Appearance;
pub use drafts::keep_drafts;
pub use language::Language;
pub use reactive::{Condition, callback, effect, memo, on_removal};
pub use recordings::{Library, Recordings};
pub use scenario::{Absent, Scenario};
pub use sources::{RareSources, Sources};
pub use tasks::{Tasks, Turns};
