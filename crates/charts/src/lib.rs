//! The charts. Each lays its marks out in a [`Scene`], which plotters paints on a canvas or as SVG.
#![expect(missing_docs, reason = "only the app uses this crate")]

pub mod beam_tree;
mod geometry;
pub mod growth;
pub mod heat_map;
mod log_axis;
pub mod nucleus;
mod paint;
mod palette;
pub mod picture;
pub mod qr_code;
mod rank_axis;
mod scene;
#[cfg(test)]
mod tests;
pub mod trail;

pub use geometry::Geometry;
pub use paint::{FILE_FONT, paint, svg};
pub use palette::Palette;
pub use rank_axis::RankAxis;
pub use scene::{Align, Font, Mark, Point, Rect, Scene};
