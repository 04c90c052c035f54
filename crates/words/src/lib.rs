//! Everything that turns values into words: the catalogue, numbers and sentences.
#![expect(missing_docs, reason = "only the app uses this crate")]

mod catalogue;
#[cfg(any(test, feature = "fixtures"))]
pub mod fixtures;
mod numbers;
mod sentence;
pub mod summary;
pub mod text;

pub use catalogue::{Piece, PluralRule, Values, Words};
pub use sentence::sentence;
