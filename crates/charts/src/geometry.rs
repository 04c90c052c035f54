//! Where a chart put the things that a pointer can reach.

use crate::{RankAxis, Rect};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Geometry {
    /// The map, or the main chart's upper panel.
    pub plot: Rect,
    /// The main chart's lower panel.
    pub bars: Rect,
    pub ranks: RankAxis,
}
