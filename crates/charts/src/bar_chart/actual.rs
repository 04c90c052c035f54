//! A pin on the token that the text went on with.

use super::layout::Layout;
use crate::palette::faded;
use crate::{Align, Rect, Scene};

pub fn pin(scene: &mut Scene, layout: &Layout) {
    let Layout { analysis, bars, ranks, .. } = layout;
    let source = &analysis.source;
    let Some(rank) = source.actual.map(|id| source.distribution.rank_of(id)) else { return };
    if rank >= ranks.count {
        return;
    }
    let (palette, row, x) = (scene.palette, scene.row(), ranks.middle(rank));
    let font = scene.font(palette.surface).bold();
    let token = scene.shorten(&source.labels(&[rank]).concat(), &font, bars.width() * 0.3);
    let text = scene.words.say("chart.actual", &[("token", &token)]);
    let half = scene.width_of(&text, &font) / 2.0 + 4.0;
    let middle = x.min(scene.frame.right - half - 0.1).max(bars.left + half);
    // It stands over the bar's number, or else hangs in a bar too tall for that.
    let foot =
        layout.y(analysis.before(rank..rank + 1).high) - if rank < ranks.head { row } else { 0.0 };
    let flag = |y: f64| Rect::new(middle - half, y - row * 0.55, middle + half, y + row * 0.55);
    let heights = || {
        (0..12)
            .map(|step| foot - row * (1.1 + f64::from(step) * 0.5))
            .filter(|&y| y > bars.top - row)
    };
    let free = heights().find(|&y| scene.has_room(&flag(y), false));
    let inside = (foot + row * 2.2).min(bars.bottom - row);
    let Some(y) =
        free.or_else(|| heights().chain([inside]).find(|&y| scene.has_room(&flag(y), true)))
    else {
        return;
    };
    if y < foot {
        let stem = scene.vertical_line(x, y, foot, 1.5, palette.ink);
        scene.reserve(stem);
        scene.dot((x, foot), 3.0, palette.ink);
    } else {
        scene.vertical_line(x, foot + row + 3.0, y, 1.5, palette.ink);
    }
    scene.fill(flag(y), faded(palette.ink, 0.92));
    scene.write(&text, font, (middle, y, Align::Centre));
    scene.keep_clear(flag(y));
}
