//! The engine, its stages in order, what every engine would keep, and code for one.

mod code;
mod panel;
mod pipeline;

pub use panel::{EnginePicker, Engines};
