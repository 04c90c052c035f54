//! A small risk at each token of a text, under the curve of what they come to.

use crate::palette::faded;
use crate::{Align, Rect, Scene};
use nucleus_analysis::by_hand::running_risk;

/// `risks` holds the chance of a long shot at each position. Bars and curve share one scale.
pub fn draw(scene: &mut Scene, risks: &[f64], with_curve: bool) {
    let (frame, palette, words, row) = (scene.frame, scene.palette, scene.words, scene.row());
    let margin = scene.width_of(&words.percent(1.0), &scene.font(palette.muted)) + 8.0;
    let plot = Rect::new(
        frame.left + margin,
        frame.top + row * 1.7,
        frame.right - 6.0,
        frame.bottom - row * 2.6,
    );
    for share in [0.0, 0.5, 1.0] {
        scene.grid_line(&plot, plot.y(share), &words.percent(share));
    }
    let x = |position: usize| plot.x(position as f64 / risks.len().max(1) as f64);
    for position in (0..=risks.len()).step_by(50) {
        scene.tick(&plot, x(position), &words.count(position));
    }
    let below = [(plot.x(0.5), frame.bottom - row / 2.0, Align::Centre)];
    scene.label(words.get("risk_chart.axis"), scene.font(palette.muted), &below);

    for (at, &risk) in risks.iter().enumerate() {
        scene.fill(Rect::new(x(at), plot.y(risk), x(at + 1), plot.bottom), palette.ink);
    }
    let key = |scene: &mut Scene, text, colour, left| {
        let spot = [(left, frame.top + row / 2.0, Align::Left)];
        scene
            .label(words.get(text), scene.font(colour).bold(), &spot)
            .map_or(left, |rect| rect.right)
    };
    let key_end = key(scene, "risk_chart.each", palette.ink, frame.left);
    if with_curve {
        let sums = [0.0].into_iter().chain(running_risk(risks));
        let curve: Vec<_> = sums.enumerate().map(|(at, sum)| (x(at), plot.y(sum))).collect();
        scene.area(
            [&curve[..], &[(plot.right, plot.bottom)]].concat(),
            faded(palette.penalty, 0.08),
        );
        scene.dot(curve[risks.len()], 4.0, palette.penalty);
        scene.path(curve, 3.0, palette.penalty);
        key(scene, "risk_chart.so_far", palette.penalty, key_end + row);
    }
}
