//! A pin on the token that the text went on with.

use super::layout::Layout;
use crate::{Align, Point, Rect, Scene};

pub fn pin(scene: &mut Scene, layout: &Layout) {
    let Layout { analysis, bars, ranks, .. } = layout;
    let Some(rank) = layout.actual else { return };
    let (palette, row, x) = (scene.palette, scene.row(), ranks.middle(rank));
    let font = scene.font(palette.surface).bold();
    let token = scene.shorten(layout.label(rank).unwrap_or_default(), &font, bars.width() * 0.3);
    let text = scene.words.say("chart.actual", &[("token", &token)]);
    let half = scene.width_of(&text, &font) / 2.0 + 4.0;
    let flag = |(x, y): Point| Rect::new(x - half, y - row * 0.55, x + half, y + row * 0.55);
    let top = layout.y(analysis.before(rank..rank + 1).high);
    // Each way is where the pin is stuck in, and where its flag is: over the bar and its number, or
    // to the right of a bar that is too tall for that.
    let (foot, middle) = (
        top - if rank < ranks.head { row } else { 0.0 },
        x.min(scene.frame.right - half - 0.1).max(bars.left + half),
    );
    let steps = || (0..24).map(|step| f64::from(step) * row / 2.0);
    let above = steps().map(|lift| ((x, foot), (middle, foot - row * 1.1 - lift)));
    let beside = steps().flat_map(|drop| {
        let y = (top + row).min(bars.bottom - row * 0.7) + drop;
        steps().map(move |gap| ((x, y), (x + ranks.slot + half + gap, y)))
    });
    let stem = |((x, y), end): (Point, Point)| match y == end.1 {
        true => Rect::new(x, y - 0.75, end.0 - half, y + 0.75),
        false => Rect::new(x - 0.75, end.1, x + 0.75, y),
    };
    let ways = above
        .chain(beside)
        .filter(|way| (bars.top - row..bars.bottom - row * 0.6).contains(&way.1.1));
    let fitting = |over_marks: bool, over_words: bool| {
        ways.clone().find(|&way| {
            // A level stem must not slip between two lines of a note.
            let lane = stem(way).grown(0.0, if way.0.1 == way.1.1 { 4.0 } else { -0.7 });
            scene.has_room(&flag(way.1), over_marks) && (over_words || scene.has_room(&lane, true))
        })
    };
    let found =
        fitting(false, false).or_else(|| fitting(true, false)).or_else(|| fitting(true, true));
    let Some(way @ (point, end)) = found else { return };
    scene.fill(stem(way), palette.ink);
    scene.dot(point, 3.0, palette.ink);
    scene.fill(flag(end), palette.ink);
    scene.write(&text, font, (end.0, end.1, Align::Centre));
    scene.keep_clear(flag(end));
    scene.reserve(stem(way));
}
