//! Whole texts, one token at a time: greedy decoding, beam search and sampling, with penalties
//! and constraints, over any [`LanguageModel`].
//!
//! ```
//! use nucleus_sampling::decoding::{Decoder, LanguageModel, Lexicon, Plan, Strategy};
//! use nucleus_sampling::{Context, Distribution, InvalidDistribution};
//!
//! /// Counts upwards, and ends the text after 3.
//! struct Counter;
//!
//! impl LanguageModel for Counter {
//!     type Error = InvalidDistribution;
//!
//!     fn predict(&mut self, tokens: &[u32]) -> Result<Distribution, Self::Error> {
//!         let next = (tokens[tokens.len() - 1] + 1) % 4;
//!         Distribution::from_logits((0..4).map(|id| if id == next { 2.0 } else { 0.0 }))
//!     }
//! }
//!
//! impl Lexicon for Counter {
//!     fn token_bytes(&self, id: u32) -> Option<&[u8]> {
//!         b"0123".chunks(1).nth(id as usize)
//!     }
//!
//!     fn end_tokens(&self) -> &[u32] {
//!         &[0]
//!     }
//! }
//!
//! let prompt = Context { tokens: &[1], prompt_length: 1 };
//! let mut decoder = Decoder::new(Plan::new(Strategy::Greedy, 10), prompt);
//! while decoder.advance(&mut Counter)?.is_none() {}
//! assert!(decoder.steps().iter().map(|step| step.id).eq([2, 3]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod choices;
mod continuation;
mod decoder;
mod ending;
mod measures;
mod model;
mod plan;
mod step;

pub use crate::lexicon::Lexicon;
pub use beam::Branch;
pub use choices::allowed_tokens;
pub use continuation::Continuation;
pub use decoder::Decoder;
pub use ending::{Failure, Finish, Obstacle};
pub use measures::{PHRASE_LENGTH, perplexity, repeated, repetition_rate};
pub use model::LanguageModel;
pub use plan::{Plan, Prepared, Strategy};
pub use step::{Step, TAIL_P};
