//! The upper panel: the running sum as top-p sees it.

use super::layout::Layout;
use crate::palette::faded;
use crate::{Align, Rect, Scene};
use nucleus_sampling::{Stage, SumBasis};
use nucleus_words::summary;

/// In the tail the curve has a point this often.
const STEP: f64 = 6.0;

pub fn axis(scene: &mut Scene, layout: &Layout) {
    if !layout.has_sums() {
        return;
    }
    let (words, outcome, sums) = (scene.words, &layout.analysis.outcome, &layout.sums);
    let SumBasis { unheated, of_rest } = outcome.sum_basis();
    let stages = outcome.stages().iter();
    let earlier =
        stages.filter(|result| outcome.engine().order.runs_before(result.stage, Stage::TopP));
    let narrowed = earlier.rev().find(|result| result.left != result.given).filter(|_| of_rest);
    let (count, stage) = narrowed.map_or_else(Default::default, |result| {
        (words.size(result.left.size()), summary::stage(words, result.stage))
    });
    let keys = match (unheated, narrowed.is_some()) {
        (false, false) => ["chart.sum", "chart.sum_short"],
        (true, false) => ["chart.sum_unheated", "chart.sum_unheated_short"],
        (false, true) => ["chart.sum_of_rest", "chart.sum_of_rest_short"],
        (true, true) => ["chart.sum_unheated_of_rest", "chart.sum_unheated_of_rest_short"],
    };
    let [long, short] = keys.map(|key| words.say(key, &[("n", &count), ("stage", &stage)]));
    let font = scene.font(scene.palette.stage(Stage::TopP)).bold();
    let title = scene.fitting(&[&long, &short], &font, scene.frame.width() - 1.0);
    scene.title(&title, font, scene.frame.top + scene.row() / 2.0);
    for share in [0.0, 1.0, 0.5] {
        scene.grid_line(sums, sums.y(share), &words.percent(share));
    }
}

pub fn draw(scene: &mut Scene, layout: &Layout) {
    let Layout { analysis, sums, ranks, .. } = layout;
    if !layout.has_sums() {
        return;
    }
    let (outcome, colour) = (&analysis.outcome, scene.palette.stage(Stage::TopP));
    let cut = outcome.left_after(Stage::TopP).end.low;
    let (mut low, mut high) = (vec![(sums.left, sums.bottom)], vec![(sums.left, sums.bottom)]);
    let mut count = 0;
    while count < ranks.count {
        let next = ranks.rank_at(ranks.x(count) + STEP).max(count) + 1;
        count = if count < cut { next.min(cut) } else { next };
        let (x, sum) = (ranks.x(count), outcome.running_sum(count));
        let (from, to) = (low[low.len() - 1], (x, sums.y(sum.low)));
        for piece in 0..((x - from.0) / 16.0).ceil() as usize {
            let along = |piece: usize| (piece as f64 * 16.0 / (x - from.0)).min(1.0);
            let span = Rect::new(from.0, to.1, x, from.1);
            let (start, end) = (along(piece), along(piece + 1));
            scene.reserve(Rect::new(
                span.x(start),
                span.y(end) - 1.0,
                span.x(end),
                span.y(start) + 1.0,
            ));
        }
        low.push(to);
        high.push((x, sums.y(sum.high)));
    }
    if outcome.distribution().is_partial() {
        let (left, bottom) = low[low.len() - 1];
        scene.hatch(Rect { left, bottom, ..*sums }, faded(colour, 0.5));
    }
    if high != low {
        scene.area(low.iter().copied().chain(high.into_iter().rev()).collect(), faded(colour, 0.2));
    }
    for &point in low.iter().skip(1).take(ranks.head) {
        scene.dot(point, 2.5, colour);
    }
    scene.path(low, 2.0, colour);

    let (p, reached) = (outcome.settings().top_p, outcome.running_sum(cut).low);
    if outcome.settings().is_on(Stage::TopP) && cut <= ranks.count && reached >= p - 1e-9 {
        let at = (ranks.x(cut), sums.y(reached));
        scene.dot(at, 6.5, scene.palette.surface);
        scene.dot(at, 5.0, colour);
        scene.reserve(Rect::around(at, 5.0));
    }
}

/// Each step's sum, when there are few enough tokens to add up by hand.
pub fn values(scene: &mut Scene, layout: &Layout) {
    let Layout { analysis, sums, ranks, .. } = layout;
    let font = scene.font(scene.palette.stage(Stage::TopP));
    let is_whole = ranks.head == ranks.count && !analysis.source.distribution.is_partial();
    if !layout.has_sums() || !is_whole || ranks.slot < font.size * 3.4 {
        return;
    }
    for count in 1..=ranks.count {
        let sum = analysis.outcome.running_sum(count);
        let (x, y, lift) = (ranks.x(count), sums.y(sum.low), scene.row() * 0.7);
        let spots = [
            (x - 3.0, y - lift, Align::Right),
            (x + 5.0, y + lift, Align::Left),
            (x - 5.0, y + lift * 1.5, Align::Right),
        ];
        scene.label(&scene.words.share(sum), font, &spots);
    }
}
