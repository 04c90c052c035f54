//! The lower panel's title, and the key to the marks that are in use.

use super::bars::ghost;
use super::layout::Layout;
use super::scale::HeightAxis;
use crate::looks::Look;
use crate::{Align, Scene, legend};

pub fn draw(scene: &mut Scene, layout: &Layout) {
    let Layout { analysis, looks, title_y, .. } = layout;
    let (words, frame, palette) = (scene.words, scene.frame, scene.palette);
    let keys = match layout.heights {
        HeightAxis::Linear(_) => ["chart.probability", "chart.probability_short"],
        HeightAxis::Log(_) => ["chart.probability_log", "chart.probability_log_short"],
    };
    let font = scene.font(palette.ink).bold();
    let title = scene.fitting(&keys.map(|key| words.get(key)), &font, frame.width() * 0.58);
    let mut beside_title =
        scene.title(&title, font, *title_y).map_or(0.0, |title| title.right) + 12.0;
    let is_heated = analysis.outcome.heated().temperature() != 1.0;
    let key = if is_heated { "legend.unheated" } else { "legend.unshaped" };
    if layout.unshaped().is_some()
        && let Some(swatch) = legend::entry(scene, &mut beside_title, *title_y, words.get(key))
    {
        ghost(scene, swatch);
    }

    let mut at_foot = frame.left;
    let mut entry = |scene: &mut Scene, key| {
        legend::entry(scene, &mut at_foot, layout.foot_y(2), words.get(key))
            .or_else(|| legend::entry(scene, &mut beside_title, *title_y, words.get(key)))
    };
    for look in [Look::Kept, Look::Cut, Look::Sometimes, Look::Undetermined] {
        if let Some(swatch) = looks.has(look).then(|| entry(scene, look.key())).flatten() {
            scene.fill(swatch, look.colour(&palette));
        }
    }
    let first = analysis.outcome.before(0);
    if layout.y(first.high) < layout.y(first.low) - 1.0
        && let Some(swatch) = entry(scene, "legend.at_most")
    {
        scene.hatch(swatch, palette.kept);
    }
    if (0..layout.ranks.head).any(|rank| analysis.source.is_penalised(rank))
        && let Some(swatch) = entry(scene, "legend.penalised")
    {
        scene.fill(swatch, palette.penalty);
    }
}

/// Explains the signs for a space and a new line, where a bar has one and room is left.
pub fn signs(scene: &mut Scene, layout: &Layout) {
    let (font, frame) = (scene.font(scene.palette.muted), scene.frame);
    for (sign, key) in [('␣', "legend.space"), ('↵', "legend.line_break")] {
        if (0..layout.ranks.head)
            .any(|rank| layout.label(rank).is_some_and(|label| label.contains(sign)))
        {
            let along =
                |y| (2..12).map(move |step| (frame.x(f64::from(step) * 0.06), y, Align::Left));
            let spots: Vec<_> =
                [layout.foot_y(2), layout.title_y].into_iter().flat_map(along).collect();
            // Set apart from the key before it.
            scene.label(&["\u{2003}", scene.words.get(key)].concat(), font, &spots);
        }
    }
}
