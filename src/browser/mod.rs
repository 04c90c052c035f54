//! What only the browser can do. Each file names its other end in `web/`.

mod canvas_backend;
pub mod catalogue;
pub mod element;
pub mod files;
pub mod js;
pub mod lesson;
pub mod output;
pub mod tab_notes;
mod text_ruler;
pub mod timing;
pub mod workers;

pub use canvas_backend::paint_canvas;
pub use text_ruler::{TextRuler, new_canvas};
