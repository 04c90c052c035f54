//! The lower panel: a bar for each of the first tokens, then a block for each group of the rest.
//! Kept is filled and cut is hollow; a token is plain and a group is striped.

use super::Layout;
use crate::palette::faded;
use crate::{Align, Rect, Scene};
use nucleus_analysis::Analysis;
use nucleus_sampling::{Fate, Span};

/// A bar or a block, as drawn.
pub struct Column {
    pub rect: Rect,
    pub before: Span,
    pub after: Span,
    /// The y up to which anything is drawn.
    pub peak: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Kept,
    Cut,
    Undetermined,
    /// What renormalising adds.
    Added,
}

pub fn swatch(scene: &mut Scene, rect: Rect, look: Look, striped: bool) {
    let palette = scene.palette;
    let colour = if look == Look::Cut { palette.cut } else { palette.kept };
    let opacity = match look {
        Look::Kept if striped => 0.42,
        Look::Kept => 1.0,
        Look::Added => 0.2,
        Look::Cut | Look::Undetermined => 0.1,
    };
    scene.fill(rect, faded(colour, opacity));
    if rect.height() > 0.0 && opacity < 1.0 {
        let rect = Rect { top: rect.top.min(rect.bottom - 1.0), ..rect };
        scene.outline(rect, faded(colour, if look == Look::Added { 0.55 } else { 1.0 }));
    }
    if look == Look::Undetermined {
        scene.hatch(rect, colour);
    } else if striped && rect.height() > 2.0 {
        let stripes = (rect.width() / 6.0).round();
        for stripe in 1..stripes as usize {
            let x = rect.x(stripe as f64 / stripes);
            scene.vertical_line(x, rect.top + 1.0, rect.bottom, 1.0, faded(colour, 0.5));
        }
    }
}

pub fn axes(scene: &mut Scene, layout: &Layout, analysis: &Analysis) {
    let Layout { bars, ranks, scale, .. } = layout;
    let (words, row) = (scene.words, scene.row());
    let font = scene.font(scene.palette.ink);
    scene.title(words.get("chart.probability"), font.bold(), bars.top - row);
    for share in [0.0, 1.0, 0.5] {
        scene.grid_line(bars, bars.y(share), &words.percent(share * scale));
    }

    let line = |index: usize| bars.bottom + font.size / 2.0 + row * (index as f64 + 0.5);
    let labels: Vec<String> = (0..ranks.head).map(|rank| analysis.source.label(rank)).collect();
    let lines = if labels.iter().all(|label| scene.width_of(label, &font) + 6.0 <= ranks.slot) {
        1
    } else {
        2
    };
    for (rank, label) in labels.iter().enumerate() {
        let cut = !matches!(analysis.outcome.fate(rank), Fate::Kept);
        let colour = match analysis.source.is_penalised(rank) {
            true => scene.palette.penalty,
            false if cut => scene.palette.muted,
            false => scene.palette.ink,
        };
        let (x, font) = (ranks.middle(rank), scene.font(colour));
        let room = (ranks.slot * lines as f64 - 5.0)
            .min((scene.frame.right - x) * 2.0)
            .min((x - scene.frame.left) * 2.0);
        let text = scene.shorten(label, &font, room);
        scene.label(&text, font, &[(x, line(rank % lines), Align::Centre)]);
        if rank % lines == 1 {
            scene.vertical_line(x, bars.bottom, bars.bottom + 4.0, 1.0, scene.palette.cut);
        }
    }
    if ranks.head < ranks.count {
        for group in layout.columns[ranks.head..].iter().rev() {
            scene.tick(bars, ranks.x(group.end), &words.count(group.end));
        }
        let middle = ranks.x(ranks.head).midpoint(ranks.listed_right);
        let spots = [(middle, line(1), Align::Centre), (scene.frame.right, line(1), Align::Right)];
        let muted = scene.font(scene.palette.muted);
        ["chart.groups", "chart.groups_short"]
            .iter()
            .find_map(|key| scene.label(words.get(key), muted, &spots));
    }
}

pub fn draw(scene: &mut Scene, layout: &Layout, analysis: &Analysis) -> Vec<Column> {
    let Layout { bars, ranks, .. } = layout;
    let size = analysis.outcome.size();
    let mut columns = Vec::new();
    for span in layout.columns.iter().cloned() {
        let striped = span.start >= ranks.head;
        let gap = if striped { 1.5 } else { (ranks.slot * 0.1).max((ranks.slot - 90.0) / 2.0) };
        let (before, after) = (analysis.before(span.clone()), analysis.after(span.clone()));
        // A token with any probability shows at least a hairline.
        let top =
            layout.bar_y(before.low).min(bars.bottom - if before.high > 0.0 { 0.5 } else { 0.0 });
        let rect = Rect::new(ranks.x(span.start) + gap, top, ranks.x(span.end) - gap, bars.bottom);
        let edge = |count: usize| {
            if count >= span.end { rect.right } else { ranks.x(count).clamp(rect.left, rect.right) }
        };
        let (kept, maybe) = (edge(size.low), edge(size.high));

        let parts = [
            (rect.left, kept, Look::Kept),
            (kept, maybe, Look::Undetermined),
            (maybe, rect.right, Look::Cut),
        ];
        for (left, right, look) in parts.into_iter().filter(|part| part.1 > part.0) {
            swatch(scene, Rect { left, right, ..rect }, look, striped);
        }
        let raised = layout.bar_y(after.low);
        if kept > rect.left && raised < top - 0.5 {
            swatch(scene, Rect::new(rect.left, raised, kept, top), Look::Added, false);
        }
        if layout.bar_y(before.high) < top - 1.0 {
            scene.vertical_line(
                rect.x(0.5),
                layout.bar_y(before.high),
                top,
                1.0,
                scene.palette.ink,
            );
            scene.horizontal_line(
                rect.x(0.35),
                rect.x(0.65),
                layout.bar_y(before.high),
                1.0,
                scene.palette.ink,
            );
        }
        if !striped && analysis.source.is_penalised(span.start) {
            scene.horizontal_line(rect.left, rect.right, top - 1.0, 4.0, scene.palette.penalty);
        }
        scene.reserve(rect);
        let peak = top.min(layout.bar_y(before.high)).min(raised);
        columns.push(Column { rect, before, after, peak });
    }
    columns
}

pub fn unlisted(scene: &mut Scene, layout: &Layout, analysis: &Analysis) {
    if analysis.source.distribution.vocabulary().is_some() {
        return;
    }
    let (bars, row) = (&layout.bars, scene.row());
    let share = analysis.unlisted();
    let rect = Rect::new(
        layout.ranks.listed_right + 6.0,
        layout.bar_y(share.high).min(bars.bottom - 1.0),
        bars.right,
        bars.bottom,
    );
    scene.outline(rect, scene.palette.cut);
    scene.hatch(rect, scene.palette.cut);
    let text = scene.words.say("chart.unlisted", &[("share", &scene.words.share(share))]);
    let heights = [rect.top - row * 0.6, bars.top + row * 0.6, bars.top - row];
    let ends = [scene.frame.right, layout.ranks.x(layout.ranks.count + 1) - 6.0, rect.left - 12.0];
    let spots: Vec<_> = ends.iter().flat_map(|&x| heights.map(|y| (x, y, Align::Right))).collect();
    scene.label_on(
        Some(faded(scene.palette.surface, 0.8)),
        &text,
        scene.font(scene.palette.ink).bold(),
        &spots,
    );
}
