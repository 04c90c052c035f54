//! What settings do to a source: the figures behind every chart, table and sentence.
#![expect(missing_docs, reason = "only the app uses this crate")]

mod analysis;
pub mod by_hand;
pub mod comparison;
pub mod exercises;
#[cfg(any(test, feature = "fixtures"))]
pub mod fixtures;
pub mod made_up;
pub mod map;
mod source;
pub mod sweep;
pub mod tally;
pub mod text;
mod token;

pub use analysis::{Analysis, Row};
pub use source::{Labels, Origin, Prefix, Source};
pub use token::{clipped, harmless, readable, visible, visible_in_full};
