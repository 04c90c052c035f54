//! The numbers over the bars. Grey is the probability before the cut. Where renormalising changes
//! much, or there is room, the chance of being drawn stands over it in the kept colour.

use super::Layout;
use super::bars::Column;
use crate::{Align, Font, Scene};
use nucleus_analysis::Analysis;

/// When less than this is kept, bars grow too much for the grey number alone to fit their height.
const MOSTLY_KEPT: f64 = 0.8;
/// A value this large is written even if it must cover a line.
const NOTABLE: f64 = 0.02;

pub fn draw(scene: &mut Scene, layout: &Layout, analysis: &Analysis, columns: &[Column]) {
    let (words, palette) = (scene.words, scene.palette);
    let grey = Font { size: scene.font(palette.muted).size - 1.0, ..scene.font(palette.muted) };
    let line = grey.size + 2.0;
    let roomy = layout.ranks.head == layout.ranks.count;
    let with_after = roomy || analysis.mass().low < MOSTLY_KEPT;
    let mut previous = String::new();
    for &Column { rect, before, after, peak } in columns {
        let text = words.share(before);
        let grown = Some(words.share(after))
            .filter(|grown| with_after && after.low > before.low && *grown != text);
        // A row of "<0.1%" says no more than its first.
        if std::mem::replace(&mut previous, text.clone()) == text && before.high < 0.001 {
            continue;
        }
        let lines = if grown.is_some() { 2.0 } else { 1.0 };
        let above = peak - line * 0.65;
        // A bar that reaches the top has no room above it.
        let y = if above - line * (lines - 1.0) < layout.bars.top - 2.0 {
            layout.bars.top + line * (lines + 0.2)
        } else {
            above
        };
        let mut write = |text: &str, font, y| {
            let spots = [0.0, 3.0, -3.0].map(|nudge| (rect.x(0.5) + nudge, y, Align::Centre));
            let place = if before.high >= NOTABLE { Scene::label_over_marks } else { Scene::label };
            place(scene, text, font, &spots)
        };
        // Alone, the upper number would pass for the bar's own probability.
        if let (Some(_), Some(grown)) = (write(&text, grey, y), grown) {
            write(&grown, Font { colour: palette.kept, ..grey }, y - line);
        }
    }
}
