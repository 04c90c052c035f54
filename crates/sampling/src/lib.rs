//! How a language model's next token is picked: temperature, top-p and other samplers over a whole
//! vocabulary, in the order and with the tie rules of real inference engines.
//!
//! ```
//! use nucleus_sampling::{Distribution, Engine, Pick, Settings};
//!
//! let distribution = Distribution::from_probabilities([0.1, 0.4, 0.2, 0.3])?;
//! let settings = Settings { top_p: 0.8, ..Settings::OFF };
//! let outcome = distribution.apply(&Engine::TEXTBOOK, &settings)?;
//!
//! // 0.4 + 0.3 falls short of 0.8, so the token that crosses it stays too.
//! assert_eq!(outcome.size().exact(), Some(3));
//! assert_eq!(distribution.ids()[..3], [1, 3, 2]);
//! assert!((outcome.after(0).low - 0.4 / 0.9).abs() < 1e-12);
//!
//! for pick in outcome.draws(42).take(100) {
//!     assert!(matches!(pick, Pick::Rank(0..3)));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Distribution`] is ranked once. Tokens are then addressed by *rank*, 0 being the likeliest,
//! and what survives any setting is one [`Band`] of ranks. [`Stage`] lists the samplers; those
//! without a field in [`Settings`] are set as in `Settings::OFF.with(Stage::Typical, 0.9)`.

mod blocks;
mod bounds;
pub mod decoding;
mod distribution;
mod draw;
mod engine;
mod heated;
mod lexicon;
mod mixture;
mod order;
mod outcome;
mod penalty;
mod pipeline;
mod pool;
mod ranking;
mod repeats;
mod sampler;
mod samplers;
mod scale;
mod search;
mod settings;
mod text_measures;
mod unlisted;
mod weights;

pub use bounds::{Band, Size, Span};
pub use distribution::{Distribution, InvalidDistribution, Kind, MAX_TOKENS};
pub use draw::{Pick, uniforms};
pub use engine::{Condition, Engine, Limit, Reaction, Refusal};
pub use heated::Heated;
pub use mixture::Toss;
pub use order::Order;
pub use outcome::{Fate, Outcome, SumBasis};
pub use penalty::{Context, Penalties, PenaltyRules, Window};
pub use pipeline::StageResult;
pub use sampler::{Guide, ParameterInfo, Role, Sampler, Spellings};
pub use samplers::Stage;
pub use scale::{Scale, nearest_stop};
pub use search::first_where;
pub use settings::{FurtherSettings, Parameter, Settings};
pub use text_measures::{PositionMeasures, TextMeasures};
