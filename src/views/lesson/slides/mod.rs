//! The lesson on a projector: a figure and one sentence at a time.

mod deck;
mod slide;
mod stage;

pub use deck::Deck;
