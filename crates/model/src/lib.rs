//! Llama-style models. One forward pass serves two kinds of [`Matrix`]: float32 on candle, which records
//! the examples, and [`Quantised`], which runs live in the browser.

mod attention;
mod cache;
mod config;
mod error;
#[cfg(not(target_arch = "wasm32"))]
mod float;
mod loader;
mod matrix;
mod model;
mod quantised;
mod recording;
mod runner;
mod tokenizer;
mod transformer;
mod vector;
mod weights;

pub use error::Error;
#[cfg(not(target_arch = "wasm32"))]
pub use float::Float;
pub use loader::Loader;
pub use matrix::Matrix;
pub use model::{Model, READ_AT_ONCE, logit_bytes};
pub use quantised::Quantised;
pub use recording::Recordings;
pub use runner::Runner;
