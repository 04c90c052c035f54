//! The first tokens' bars, each with its word and its probability.

use super::layout::Layout;
use super::scale::HeightAxis;
use crate::looks::Look;
use crate::palette::{blend, faded};
use crate::{Align, Font, Part, Rect, Scene};
use nucleus_sampling::{Span, Stage};

/// A bar's probability, and the y above which it can be written.
pub struct Value {
    share: Span,
    y: f64,
}

pub fn axis(scene: &mut Scene, layout: &Layout) {
    let Layout { bars, heights, .. } = layout;
    let most = (bars.height() / scene.row() / 2.2).clamp(2.5, 5.5);
    for (share, text) in heights.grid(scene.words, most) {
        scene.grid_line(bars, bars.y(heights.height(share)), &text);
    }
    if let HeightAxis::Log(_) = heights {
        scene.horizontal_line(bars.left, bars.right, bars.bottom, 1.0, scene.palette.line);
    }
}

/// The mark of the model's own probability: the top of a bar, too faint to be read as the real one.
pub fn ghost(scene: &mut Scene, rect: Rect) {
    let colour = scene.palette.stage(Stage::Temperature);
    scene.fill(rect, faded(colour, 0.035));
    scene.horizontal_line(rect.left, rect.right, rect.top, 1.5, faded(colour, 0.55));
}

/// The usual sign for a bar that is taller than drawn: a piece torn out of it.
fn tear(scene: &mut Scene, bar: Rect) {
    let zigzag = (0..=4).map(|step| {
        let (x, y) = (bar.grown(1.0, 0.0).x(f64::from(step) / 4.0), f64::from(step % 2) * 5.0);
        (x, bar.top + 9.0 + y)
    });
    scene.path(zigzag.collect(), 3.5, scene.palette.surface);
}

pub fn draw(scene: &mut Scene, layout: &Layout) -> Vec<Value> {
    let Layout { analysis, bars, ranks, .. } = layout;
    let (palette, model) = (scene.palette, layout.unshaped());
    let gap = (ranks.slot * 0.08).max((ranks.slot - 96.0) / 2.0);
    let mut values = Vec::new();
    for rank in 0..ranks.head {
        let share = analysis.before(rank..rank + 1);
        let (left, right) = (ranks.x(rank) + gap, ranks.x(rank + 1) - gap);
        let bar = Rect::new(left, layout.y(share.low), right, bars.bottom);
        let colour = layout.looks.at(rank).colour(&palette);
        let mut y = layout.y(share.high);
        let own = model.as_ref().map(|model| layout.y(model.probability(rank..rank + 1).low));
        if let Some(top) = own.filter(|&top| top < bar.top - 1.0) {
            ghost(scene, Rect { top, bottom: bar.top, ..bar });
            scene.reserve(Rect { top: top - 1.0, bottom: top + 1.0, ..bar });
        }
        if share.high > 0.0 {
            scene.block(Part::Token(rank), bar, colour);
        }
        if y < bar.top - 1.0 {
            scene.hatch(Rect { top: y, bottom: bar.top, ..bar }, colour);
        }
        if let Some(top) = own.filter(|&top| top > bar.top + 1.0) {
            // Short, so that the bar does not look like two stacked ones.
            let pale = blend(palette.surface, palette.stage(Stage::Temperature), 0.4);
            scene.horizontal_line(bar.x(0.2), bar.x(0.8), top, 2.0, pale);
        }
        if layout.heights.height(share.low) > 1.001 {
            tear(scene, bar);
        }
        scene.reserve(Rect { top: y, ..bar });
        // A number that has no room under the faint mark goes over it.
        y = own.filter(|&top| top < y && y - top < scene.row() + 1.0).unwrap_or(y);
        values.push(Value { share, y });
    }
    words(scene, layout);
    values
}

fn words(scene: &mut Scene, layout: &Layout) {
    let Layout { analysis, bars, ranks, .. } = layout;
    let (frame, palette) = (scene.frame, scene.palette);
    let label = |rank| layout.label(rank).unwrap_or_default();
    let fits = |rank| scene.width_of(label(rank), &scene.font(palette.ink)) + 5.0 <= ranks.slot;
    let lines = if (0..ranks.head).all(fits) { 1 } else { 2 };
    for rank in 0..ranks.head {
        let font = scene.font(match layout.looks.at(rank) {
            _ if analysis.source.is_penalised(rank) => palette.penalty,
            Look::Cut => palette.muted,
            _ => palette.ink,
        });
        let (x, y) = (ranks.middle(rank), layout.foot_y(rank % lines));
        // A word may take what a short neighbour on its line leaves.
        let neighbours = [rank.wrapping_sub(lines), rank + lines].into_iter();
        let widest = (neighbours.filter(|&other| other < ranks.head))
            .fold(0.0, |widest: f64, other| widest.max(scene.width_of(label(other), &font)));
        let own = ranks.slot * lines as f64 - 5.0;
        let room = (own + (own - widest).clamp(0.0, own * 0.4))
            .min((frame.right - x) * 2.0)
            .min((x - frame.left) * 2.0);
        let text = scene.shorten(label(rank), &font, room - 0.1);
        scene.label(&text, font, &[(x, y, Align::Centre)]);
        if rank % lines == 1 {
            let mut leader = Rect::new(x - 0.5, bars.bottom + 2.0, x + 0.5, y - font.size * 0.6);
            if !scene.is_free(&Rect { bottom: leader.bottom - 2.0, ..leader }) {
                leader.bottom = leader.top + 3.0;
            }
            scene.fill(leader, faded(palette.cut, 0.6));
        }
    }
}

pub fn values(scene: &mut Scene, layout: &Layout, values: &[Value]) {
    let (words, slot) = (scene.words, layout.ranks.slot);
    let mut previous = String::new();
    for (rank, &Value { share, y }) in values.iter().enumerate() {
        let is_torn = layout.heights.height(share.low) > 1.001;
        // In its bar's colour, so that it is not taken for the faint mark's.
        let is_cut = layout.looks.at(rank) == Look::Cut;
        let usual = scene.font(if is_cut { scene.palette.muted } else { scene.palette.kept });
        let font = match is_torn {
            true => usual.bold(),
            false => Font { size: (usual.size - 1.0).max(11.0), ..usual },
        };
        let mut text = words.share(share);
        if scene.width_of(&text, &font) + 4.0 > slot && (0.095..0.995).contains(&share.low) {
            text = words.share(share.map(|share| (share * 100.0).round() / 100.0));
        }
        // A row of "<0.1%" says no more than its first.
        if std::mem::replace(&mut previous, text.clone()) == text && share.high < 0.001 {
            continue;
        }
        // One that is wider than its slot makes way for the line at the cut.
        let excess = ((scene.width_of(&text, &font) - slot) / 2.0 + 1.5).max(0.0);
        let end = layout.analysis.outcome.band().end.low;
        let nudge = excess * (f64::from(rank == end) - f64::from(rank + 1 == end));
        let (x, y) = (layout.ranks.middle(rank) + nudge, y - font.size / 2.0 - 2.5);
        let rect = scene.box_of(&text, &font, (x, y, Align::Centre));
        if scene.has_room(&rect.grown(-1.5, 0.0), rect.width() <= slot + 2.0) {
            scene.write(&text, font, (x, y, Align::Centre));
        }
    }
}
