//! The charts. Each lays its marks out in a [`Scene`], which plotters paints on a canvas or as SVG.
#![expect(missing_docs, reason = "only the app uses this crate")]

pub mod bar_chart;
pub mod beam_tree;
mod bricks;
#[cfg(feature = "fixtures")]
pub mod fixtures;
mod geometry;
pub mod growth;
pub mod heat_map;
mod legend;
mod log_axis;
mod looks;
mod mark;
mod paint;
mod palette;
pub mod picture;
pub mod qr_code;
mod rank_axis;
pub mod risk;
mod scene;
pub mod tile_map;
pub mod trail;
mod tween;
pub mod wall;

pub use geometry::Geometry;
pub use mark::{Align, Font, Mark, Part, Point, Rect};
pub use paint::{FILE_FONT, paint, svg};
pub use palette::Palette;
pub use rank_axis::RankAxis;
pub use scene::Scene;
pub use tween::tween;
