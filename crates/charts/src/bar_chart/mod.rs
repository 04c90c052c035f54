//! The main chart: each token's probability in falling order, under the curve that adds them up.

mod actual;
mod bars;
mod curve;
mod cut;
mod guides;
mod key;
mod layout;
mod scale;
mod tail;

pub use layout::Style;
pub use scale::{Heights, bar_scale};

use crate::{Geometry, Scene};
use layout::Layout;
use nucleus_analysis::Analysis;

pub fn draw(scene: &mut Scene, analysis: &Analysis, style: Style) -> Geometry {
    if !scene.is_legible() {
        return Geometry::default();
    }
    let layout = Layout::new(scene, analysis, style);
    // Marks go from back to front, then labels from the most needed to the least.
    bars::axis(scene, &layout);
    curve::axis(scene, &layout);
    tail::draw(scene, &layout);
    let values = bars::draw(scene, &layout);
    key::draw(scene, &layout);
    bars::values(scene, &layout, &values);
    let guides = guides::draw(scene, &layout);
    cut::lines(scene, &layout);
    curve::draw(scene, &layout);
    actual::pin(scene, &layout);
    cut::notes(scene, &layout);
    guides::name(scene, &layout, &guides);
    curve::values(scene, &layout);
    tail::warn_of_squeeze(scene, &layout);
    key::signs(scene, &layout);
    Geometry { plot: layout.sums, bars: layout.bars, ranks: layout.ranks, bricks: None }
}
