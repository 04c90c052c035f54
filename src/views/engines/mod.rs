//! The engine, its stages in order, what every engine would keep, and code for one.

mod code;
mod panel;
mod recommended;

pub use code::CodeSamples;
pub use panel::{EnginePicker, Engines};
