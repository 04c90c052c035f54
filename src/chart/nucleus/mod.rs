//! The main chart: the running sum above, the bars below, on one rank axis.

mod bars;
mod curve;
mod cut;
mod legend;
mod scale;
mod values;

pub use scale::bar_scale;

use super::{Geometry, RankAxis, Rect, Scene};
use crate::state::Reading;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Style {
    /// The probability at the top of the bars' axis; see [`bar_scale`].
    pub scale: f64,
    /// Whether the running sum is shown.
    pub with_sums: bool,
}

/// The parts of the chart, from the top down.
struct Layout {
    /// The running sum's panel.
    sums: Rect,
    /// The middle of the line that names the cut.
    cut_y: f64,
    bars: Rect,
    ranks: RankAxis,
    /// The ranks of each bar, then of each group.
    columns: Vec<Range<usize>>,
    /// The probability at the top of the bars' panel.
    scale: f64,
}

impl Layout {
    fn new(
        scene: &Scene,
        reading: &Reading,
        Style { scale, with_sums }: Style,
        legend_height: f64,
    ) -> Self {
        let (frame, row, font) = (scene.frame, scene.row(), scene.font(scene.palette.ink));
        let left = frame.left + scene.width_of(&scene.words.percent(1.0), &font) + 8.0;
        let right = frame.right - 12.0;
        let top = frame.top + if with_sums { row * 1.5 } else { 0.0 };
        let bottom = frame.bottom - legend_height - row * 2.0 - 8.0;
        let between = row * 2.8;
        let sums = Rect::new(
            left,
            top,
            right,
            top + (bottom - top - between) * if with_sums { 0.37 } else { 0.0 },
        );
        let bars = Rect::new(left, sums.bottom + between, right, bottom);
        let distribution = &reading.source.distribution;
        let unlisted = distribution.unlisted().map_or(0.0, |_| font.size * 5.0);
        // Labels take turns on two lines, so each has two slots of room.
        let ranks = RankAxis::new(left, right, reading.source.ranks(), font.size * 2.9, unlisted);
        let columns = (0..ranks.head)
            .map(|rank| rank..rank + 1)
            .chain(ranks.groups(font.size * 3.0))
            .collect();
        Self { sums, cut_y: sums.bottom + row * 0.8, bars, ranks, columns, scale }
    }

    /// The y of a probability among the bars; what is off the scale stops at the top.
    fn bar_y(&self, probability: f64) -> f64 {
        self.bars.y((probability / self.scale).min(1.0))
    }
}

pub fn draw(scene: &mut Scene, reading: &Reading, style: Style) -> Geometry {
    let legend_height = legend::draw(scene, reading);
    let layout = Layout::new(scene, reading, style, legend_height);
    // Marks go from back to front, then labels from the most needed to the least.
    cut::shade(scene, &layout, reading);
    if style.with_sums {
        curve::axes(scene, &layout, reading);
    }
    bars::axes(scene, &layout, reading);
    let columns = bars::draw(scene, &layout, reading);
    cut::lines(scene, &layout, reading);
    if style.with_sums {
        curve::draw(scene, &layout, reading);
    }
    bars::unlisted(scene, &layout, reading);
    cut::labels(scene, &layout, reading);
    values::draw(scene, &layout, reading, &columns);
    if style.with_sums {
        curve::values(scene, &layout, reading);
    }
    Geometry { plot: layout.sums, bars: layout.bars, ranks: layout.ranks }
}
