//! Where a chart put the things that a pointer can reach.

use crate::bricks::Bricks;
use crate::{RankAxis, Rect};

/// How far under the bars their labels reach.
const LABELS_HEIGHT: f64 = 40.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Geometry {
    /// The map, the wall, or the bar chart's upper panel.
    pub plot: Rect,
    /// The bar chart's lower panel.
    pub bars: Rect,
    pub ranks: RankAxis,
    pub bricks: Option<Bricks>,
}

impl Geometry {
    /// Whether it is a bar chart with its running sum.
    pub fn has_sums(&self) -> bool {
        self.bricks.is_none() && self.plot.height() > 0.0
    }

    /// The listed token at a point of the bar chart or the wall.
    pub fn rank_at(&self, x: f64, y: f64) -> Option<usize> {
        if let Some(bricks) = &self.bricks {
            return bricks.rank_at(x, y);
        }
        let is_over_ranks = (self.bars.left..self.ranks.listed_right).contains(&x);
        (is_over_ranks && y < self.bars.bottom + LABELS_HEIGHT).then(|| self.ranks.rank_at(x))
    }

    /// What marks a token when it is pointed at: its brick, or a line through its bar.
    pub fn outline(&self, rank: usize) -> Option<Rect> {
        if self.bricks.is_some() {
            return self.brick(rank);
        }
        let x = (rank < self.ranks.count).then(|| self.ranks.middle(rank))?;
        Some(Rect::new(x, self.plot.top, x, self.bars.bottom))
    }

    /// A token's place on the wall. It may be far narrower than a pixel.
    pub fn brick(&self, rank: usize) -> Option<Rect> {
        self.bricks.as_ref()?.brick(rank)
    }
}
