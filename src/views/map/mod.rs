//! The map view: temperature against one filter.

mod canvas;
mod choices;
mod picture;
mod texts;
mod view;

pub use view::Map;
