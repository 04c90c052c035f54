//! The main chart: the running sum above, the bars below, on one rank axis.

mod bars;
mod curve;
mod cut;
mod legend;
mod scale;
mod values;

pub use scale::bar_scale;

use super::{Geometry, RankAxis, Rect, Scene};
use nucleus_analysis::Analysis;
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
        analysis: &Analysis,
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
        let distribution = &analysis.source.distribution;
        let unlisted = distribution.unlisted().map_or(0.0, |_| font.size * 5.0);
        // Labels take turns on two lines, so each has two slots of room.
        let ranks = RankAxis::new(left, right, analysis.source.ranks(), font.size * 2.9, unlisted);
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

pub fn draw(scene: &mut Scene, analysis: &Analysis, style: Style) -> Geometry {
    let legend_height = legend::draw(scene, analysis);
    let layout = Layout::new(scene, analysis, style, legend_height);
    // Marks go from back to front, then labels from the most needed to the least.
    cut::shade(scene, &layout, analysis);
    if style.with_sums {
        curve::axes(scene, &layout, analysis);
    }
    bars::axes(scene, &layout, analysis);
    let columns = bars::draw(scene, &layout, analysis);
    cut::lines(scene, &layout, analysis);
    if style.with_sums {
        curve::draw(scene, &layout, analysis);
    }
    bars::unlisted(scene, &layout, analysis);
    cut::labels(scene, &layout, analysis);
    values::draw(scene, &layout, analysis, &columns);
    if style.with_sums {
        curve::values(scene, &layout, analysis);
    }
    Geometry { plot: layout.sums, bars: layout.bars, ranks: layout.ranks }
}
