//! The key to the bars, at the foot of the chart.

use super::bars::{Look, swatch};
use crate::{Align, Rect, Scene};
use nucleus_analysis::Analysis;

const GAP: f64 = 12.0;

/// Returns the height that it took. That does not depend on the sliders, so nothing jumps.
pub fn draw(scene: &mut Scene, analysis: &Analysis) -> f64 {
    let (frame, row, font) = (scene.frame, scene.row(), scene.font(scene.palette.muted));
    let mut entries = vec![
        ("legend.kept", Some(Look::Kept)),
        ("legend.added", Some(Look::Added)),
        ("legend.cut", Some(Look::Cut)),
    ];
    if analysis.source.distribution.is_partial() {
        entries.push(("legend.undetermined", Some(Look::Undetermined)));
    }
    if !analysis.source.penalised.is_empty() {
        entries.push(("legend.penalised", None));
    }
    let side = font.size;
    let (mut x, mut line) = (frame.left, 0.0);
    let mut placed = Vec::new();
    for (key, look) in entries {
        let text = scene.words.get(key);
        let width = side + 5.0 + scene.width_of(text, &font);
        if x > frame.left && x + width > frame.right {
            (x, line) = (frame.left, line + 1.0);
        }
        placed.push((text, look, x, line));
        x += width + GAP;
    }
    for (text, look, x, own_line) in placed {
        let y = frame.bottom - (line - own_line + 0.5) * row;
        match look {
            Some(look) => {
                swatch(scene, Rect::new(x, y - side / 2.0, x + side, y + side / 2.0), look, false);
            }
            None => _ = scene.horizontal_line(x, x + side, y, 4.0, scene.palette.penalty),
        }
        scene.label(text, font, &[(x + side + 5.0, y, Align::Left)]);
    }
    (line + 1.2) * row
}
