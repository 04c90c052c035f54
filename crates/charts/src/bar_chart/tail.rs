//! The tokens after the bars, as one falling outline on a squeezed axis, and any that are unlisted.

use super::layout::{LEAST_HEIGHT, Layout};
use crate::looks::Look;
use crate::palette::faded;
use crate::{Align, Point, Rect, Scene};
use std::ops::Range;

/// The outline has a point this often.
const STEP: f64 = 3.0;
/// It starts this far from the last bar's slot.
const GAP: f64 = 2.0;

pub fn draw(scene: &mut Scene, layout: &Layout) {
    let ranks = &layout.ranks;
    if layout.analysis.source.distribution.is_partial() {
        unlisted(scene, layout);
    }
    if ranks.head == ranks.count {
        return;
    }
    for (run, look) in layout.looks.0.iter().filter(|run| run.0.end > ranks.head) {
        let points = outline(layout, run.start.max(ranks.head)..run.end);
        scene.area(points, look.colour(&scene.palette));
    }
    for eighth in 0..8 {
        let area = Rect { left: ranks.x(ranks.head), right: ranks.listed_right, ..layout.bars };
        let [left, right] = [eighth, eighth + 1].map(|eighth| area.x(f64::from(eighth) / 8.0));
        scene.reserve(Rect { left, right, top: top(layout, ranks.rank_at(left + 0.01)), ..area });
    }
    bracket(scene, layout);
    ticks(scene, layout);
}

/// Without this, the curve seems to climb fastest where there is least to add.
pub fn warn_of_squeeze(scene: &mut Scene, layout: &Layout) {
    let Layout { sums, ranks, .. } = layout;
    if layout.has_sums() && ranks.count > ranks.head * 10 {
        let (x, font) = (ranks.x(ranks.head), scene.font(scene.palette.muted));
        let line =
            scene.vertical_line(x, sums.top, sums.bottom, 1.0, faded(scene.palette.cut, 0.4));
        scene.reserve(line);
        let spots =
            [0.0, 0.5].map(|share| (x + 5.0, sums.y(share) - scene.row() * 0.55, Align::Left));
        let cut = ranks.x(layout.analysis.outcome.band().end.low) - 4.0;
        let before_cut = (cut, spots[0].1, Align::Right);
        let spots: Vec<_> =
            spots.into_iter().chain((cut > x + font.size * 5.0).then_some(before_cut)).collect();
        let mut texts = ["chart.squeezed", "chart.squeezed_short"].into_iter();
        texts.find_map(|key| scene.label(scene.words.get(key), font, &spots));
    }
}

fn top(layout: &Layout, rank: usize) -> f64 {
    layout.y(layout.analysis.before(rank..rank + 1).low)
}

/// Each point is as high as the one token that lies there.
fn outline(layout: &Layout, run: Range<usize>) -> Vec<Point> {
    let Layout { bars, ranks, .. } = layout;
    let x = |rank| ranks.x(rank).max(ranks.x(ranks.head) + GAP);
    let mut points = vec![(x(run.start), bars.bottom)];
    let (mut rank, last) = (run.start, top(layout, run.end - 1));
    while rank < run.end {
        let y = top(layout, rank);
        points.push((x(rank), y));
        if y >= bars.bottom - LEAST_HEIGHT && y == last {
            break;
        }
        if x(rank + 1) - x(rank) >= STEP {
            points.push((x(rank + 1), y));
        }
        rank = ranks.rank_at(x(rank) + STEP).max(rank + 1);
    }
    points.extend([(x(run.end), last), (x(run.end), bars.bottom)]);
    points
}

/// Ticks that crowd together show the squeezing. Round ranks have one of their words.
fn ticks(scene: &mut Scene, layout: &Layout) {
    let Layout { bars, ranks, .. } = layout;
    let (palette, frame) = (scene.palette, scene.frame);
    let counts = (0..7).flat_map(|power| (1..10).map(move |digit| digit * 10usize.pow(power)));
    for count in counts.filter(|count| (ranks.head + 1..=ranks.count).contains(count)) {
        let x = ranks.x(count);
        scene.vertical_line(x, bars.bottom + 1.0, bars.bottom + 4.0, 1.0, faded(palette.cut, 0.7));
    }
    for &rank in layout.samples.iter().rev() {
        let is_cut = layout.looks.at(rank) == Look::Cut;
        let font = scene.font(if is_cut { palette.muted } else { palette.ink });
        let place = scene.words.say("chart.rank", &[("n", &scene.words.count(rank + 1))]);
        let word = scene.shorten(layout.label(rank).unwrap_or_default(), &font, font.size * 6.0);
        let word = if layout.analysis.source.token(rank).is_some() { &*word } else { "" };
        let half = scene.width_of(&place, &font).max(scene.width_of(word, &font)) / 2.0;
        let x = ranks.middle(rank).min(frame.right - half - 0.1);
        let (upper, lower) = (layout.foot_y(0), layout.foot_y(1));
        if scene.has_room(&Rect::new(x - half, upper, x + half, lower), false) {
            scene.write(&place, scene.font(palette.muted), (x, upper, Align::Centre));
            scene.write(word, font, (x, lower, Align::Centre));
        }
    }
}

fn bracket(scene: &mut Scene, layout: &Layout) {
    let Layout { analysis, ranks, .. } = layout;
    let (words, font) = (scene.words, scene.font(scene.palette.ink));
    let (left, right) = (ranks.x(ranks.head) + GAP, ranks.listed_right);
    let y = layout.foot_y(1).midpoint(layout.foot_y(2)) + 1.0;
    scene.horizontal_line(left, right, y, 1.0, scene.palette.cut);
    for x in [left + 0.5, right - 0.5] {
        scene.vertical_line(x, y - 4.0, y, 1.0, scene.palette.cut);
    }
    let tail = ranks.head..ranks.count;
    let values = [("n", &*words.count(tail.len())), ("share", &words.share(analysis.before(tail)))];
    let [long, medium, short] =
        ["chart.tail", "chart.tail_medium", "chart.tail_short"].map(|key| words.say(key, &values));
    let room = (right - left + font.size * 4.0).max(font.size * 17.5);
    let text = scene.fitting(&[&long, &medium, &short], &font, room.min(scene.frame.width() - 1.0));
    let y = layout.foot_y(2);
    let spots = [(left.midpoint(right), y, Align::Centre), (scene.frame.right, y, Align::Right)];
    scene.label(&text, font, &spots);
}

/// No unlisted token is likelier than the last listed one, so the hatching is no higher than that.
fn unlisted(scene: &mut Scene, layout: &Layout) {
    let Layout { analysis, bars, ranks, .. } = layout;
    let (words, share) = (scene.words, analysis.unlisted());
    let last = analysis.source.distribution.live() - 1;
    let y = layout.y(analysis.before(last..last + 1).high.min(share.high));
    let rect = Rect { left: ranks.listed_right + 4.0, top: y, ..*bars };
    scene.fill(rect, faded(scene.palette.cut, 0.15));
    scene.hatch(rect, scene.palette.cut);
    scene.reserve(rect);
    let (font, share) = (scene.font(scene.palette.ink), words.share(share));
    let in_all = words.say("chart.unlisted_share", &[("share", &share)]);
    let in_all = scene.fitting(&[&in_all, &share], &font, scene.frame.right - rect.left + 8.0);
    for (line, text) in [words.get("chart.unlisted"), &in_all].into_iter().enumerate() {
        let y = layout.foot_y(line);
        scene.label(
            text,
            font,
            &[(rect.x(0.5), y, Align::Centre), (scene.frame.right, y, Align::Right)],
        );
    }
}
