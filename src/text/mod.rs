//! Everything that turns values into words: the catalogue, numbers, tokens and sentences.

mod catalogue;
mod numbers;
pub mod summary;
mod token;

pub use catalogue::{Piece, Words};
pub use token::{readable, visible};
