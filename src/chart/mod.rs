//! The charts. Each lays its marks out in a [`Scene`], which plotters paints on a canvas or as SVG.

mod canvas_backend;
pub mod growth;
pub mod heat_map;
mod log_axis;
pub mod nucleus;
mod paint;
mod palette;
pub mod qr_code;
mod rank_axis;
mod scene;
#[cfg(test)]
mod tests;
pub mod trail;

pub use paint::{paint_canvas, svg};
pub use palette::Palette;
pub use rank_axis::RankAxis;
pub use scene::{Align, Font, Rect, Scene};

/// Where a chart put the things that a pointer can reach.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Geometry {
    /// The map, or the main chart's upper panel.
    pub plot: Rect,
    /// The main chart's lower panel.
    pub bars: Rect,
    pub ranks: RankAxis,
}
