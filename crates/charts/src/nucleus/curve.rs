//! The upper panel: the running sum as top-p sees it, and the p line.

use super::Layout;
use crate::palette::faded;
use crate::{Align, Rect, Scene};
use nucleus_analysis::Analysis;
use nucleus_sampling::{Span, Stage};

pub fn axes(scene: &mut Scene, layout: &Layout, analysis: &Analysis) {
    let basis = analysis.outcome.sum_basis();
    let key = match (basis.unheated, basis.of_rest) {
        (false, false) => "chart.sum",
        (true, false) => "chart.sum_unheated",
        (false, true) => "chart.sum_of_rest",
        (true, true) => "chart.sum_unheated_of_rest",
    };
    let font = scene.font(scene.palette.stage(Stage::TopP)).bold();
    scene.title(scene.words.get(key), font, scene.frame.top + scene.row() / 2.0);
    for share in [0.0, 1.0, 0.5] {
        scene.grid_line(&layout.sums, layout.sums.y(share), &scene.words.percent(share));
    }
}

/// The counts at which the curve is drawn: every bar, then one every few pixels.
fn samples(layout: &Layout, extra: usize) -> Vec<usize> {
    let ranks = &layout.ranks;
    let mut counts: Vec<usize> = (1..=ranks.head).collect();
    for x in (ranks.x(ranks.head) as usize..ranks.listed_right as usize + 6).step_by(6) {
        let (last, next) = (counts[counts.len() - 1], ranks.rank_at(x as f64) + 1);
        counts.extend((last < extra && extra < next).then_some(extra));
        counts.extend((last < next).then_some(next));
    }
    counts
}

pub fn draw(scene: &mut Scene, layout: &Layout, analysis: &Analysis) {
    let Layout { sums, ranks, .. } = layout;
    let (outcome, colour) = (&analysis.outcome, scene.palette.stage(Stage::TopP));
    let p = outcome.settings().top_p;
    let cut = outcome.left_after(Stage::TopP).end.low;

    let (mut low, mut high) = (vec![(sums.left, sums.bottom)], vec![(sums.left, sums.bottom)]);
    for count in samples(layout, cut) {
        let sum = outcome.running_sum(count);
        for (line, y) in [(&mut low, sums.y(sum.low)), (&mut high, sums.y(sum.high))] {
            // A token that is wide enough to see adds its share in one step.
            if ranks.x(count) - ranks.x(count - 1) >= 6.0 {
                line.push((ranks.x(count - 1), y));
            }
            line.push((ranks.x(count), y));
        }
    }
    if high != low {
        scene.path(high, 1.0, colour);
    }
    if let (Some(&last), Some(_)) = (low.last(), outcome.distribution().unlisted()) {
        scene.hatch(Rect::new(last.0, sums.top, sums.right, last.1), faded(colour, 0.6));
    }
    let curve = low.clone();
    scene.path(low, 2.5, colour);

    let y = sums.y(p);
    let on = outcome.settings().is_on(Stage::TopP);
    let line = scene.horizontal_line(
        sums.left,
        sums.right,
        y,
        1.0,
        faded(colour, if on { 1.0 } else { 0.4 }),
    );
    let reached = outcome.running_sum(cut).low;
    if on && cut <= ranks.count && reached >= p - 1e-9 {
        scene.dot((ranks.x(cut), sums.y(reached)), 4.5, colour);
    }
    scene.reserve(line);
    for pair in curve.windows(2) {
        scene.reserve(Rect::new(pair[0].0, pair[1].1 - 1.0, pair[1].0 + 0.1, pair[0].1 + 1.0));
    }
    let text = scene.words.say("chart.p", &[("p", &scene.words.decimal(p))]);
    let lift = scene.row() * 0.65;
    let spots: Vec<_> = [1.0, 0.8, 0.6, 0.4, 0.25]
        .iter()
        .flat_map(|&along| {
            [lift, -lift, lift * 2.0].map(|lift| (sums.x(along) - 14.0, y + lift, Align::Right))
        })
        .filter(|spot| spot.1 < sums.bottom - lift * 0.6)
        .collect();
    scene.label_over_marks(&text, scene.font(colour).bold(), &spots);
}

/// Each step's sum, when there are few enough tokens to add up by hand.
pub fn values(scene: &mut Scene, layout: &Layout, analysis: &Analysis) {
    let (ranks, font) = (&layout.ranks, scene.font(scene.palette.stage(Stage::TopP)));
    if analysis.source.distribution.is_partial() {
        return;
    }
    for rank in
        (0..ranks.count).take_while(|_| ranks.head == ranks.count && ranks.slot >= font.size * 3.4)
    {
        let sum: Span = analysis.outcome.running_sum(rank + 1);
        let spots = [-0.65, 0.65, 1.3].map(|rows| {
            (ranks.middle(rank), layout.sums.y(sum.low) + rows * scene.row(), Align::Centre)
        });
        scene.label(&scene.words.share(sum), font, &spots);
    }
}
