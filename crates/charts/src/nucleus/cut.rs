//! Where the cut falls, which filter made it, and the marks of top-k and min-p.

use super::Layout;
use crate::palette::faded;
use crate::{Align, Rect, Scene};
use nucleus_analysis::Analysis;
use nucleus_sampling::{Guide, Span, Stage};
use nucleus_words::summary;

pub fn shade(scene: &mut Scene, layout: &Layout, analysis: &Analysis) {
    let size = analysis.outcome.size();
    let [sure, most] = [size.low, size.high].map(|count| layout.ranks.x(count));
    for panel in [layout.sums, layout.bars] {
        scene.fill(Rect { right: sure, ..panel }, faded(scene.palette.kept, 0.08));
        scene.fill(Rect { left: sure, right: most, ..panel }, faded(scene.palette.kept, 0.035));
    }
}

fn top_k_x(layout: &Layout, analysis: &Analysis) -> Option<f64> {
    let k = analysis.outcome.settings().top_k;
    let partial = analysis.source.distribution.is_partial();
    (k > 0).then(|| layout.ranks.x(if partial { k } else { k.min(layout.ranks.count) }))
}

fn min_p_y(layout: &Layout, analysis: &Analysis) -> Option<f64> {
    min_p_floor(analysis).map(|floor| layout.bar_y(floor.low))
}

fn min_p_floor(analysis: &Analysis) -> Option<Span> {
    analysis.outcome.stages().iter().find_map(|result| match result.guide {
        Guide::Floor(floor) => Some(analysis.outcome.height_of(floor)),
        _ => None,
    })
}

pub fn lines(scene: &mut Scene, layout: &Layout, analysis: &Analysis) {
    let Layout { sums, bars, ranks, .. } = layout;
    let palette = scene.palette;
    let cut = analysis
        .outcome
        .deciding_stage()
        .map(|stage| (ranks.x(analysis.outcome.size().low), stage));
    let k_line = top_k_x(layout, analysis).map(|x| (x, Stage::TopK, 1.5));
    let cut_line = cut.map(|(x, stage)| (x, stage, 2.0));
    for (x, stage, width) in k_line.into_iter().chain(cut_line) {
        let foot = if width == 2.0 { layout.cut_y + scene.row() / 2.0 } else { sums.bottom };
        let colour =
            if width == 2.0 && stage != Stage::TopK { palette.kept } else { palette.stage(stage) };
        // The line bridges the panels unless the lower one's title is in the way.
        let bridge = width == 2.0 && scene.is_free(&Rect::new(x - 2.0, foot, x + 2.0, bars.top));
        for (top, bottom) in [(sums.top, foot), (if bridge { foot } else { bars.top }, bars.bottom)]
        {
            let line = scene.vertical_line(x, top, bottom, width, colour);
            scene.reserve(line);
        }
    }
    // The threshold is for single tokens, so it stops where the groups start.
    if let Some(y) = min_p_y(layout, analysis) {
        let line = scene.horizontal_line(
            bars.left,
            ranks.x(ranks.head),
            y,
            2.0,
            palette.stage(Stage::MinP),
        );
        scene.reserve(line);
    }
}

pub fn labels(scene: &mut Scene, layout: &Layout, analysis: &Analysis) {
    let Layout { sums, bars, ranks, .. } = layout;
    let (words, row, outcome) = (scene.words, scene.row(), &analysis.outcome);
    let font = |scene: &Scene, stage| scene.font(scene.palette.stage(stage)).bold();
    let x = ranks.x(outcome.size().low);
    let [right, left] =
        [(x + 7.0, layout.cut_y, Align::Left), (x - 7.0, layout.cut_y, Align::Right)];

    if let Some(stage) = outcome.deciding_stage() {
        let name = summary::stage(words, stage);
        let cut_alone = outcome
            .stages()
            .iter()
            .take_while(|earlier| earlier.stage != stage)
            .all(|earlier| earlier.left == earlier.given);
        let counted = analysis
            .cut_count()
            .filter(|_| cut_alone)
            .map(|cut| words.say("chart.cut", &[("n", &words.count(cut)), ("stage", &name)]));
        let key = if outcome.size().exact().is_some() { "chart.cuts" } else { "chart.cuts_later" };
        let here = words.say(key, &[("stage", &name)]);
        let _ = (counted.and_then(|text| scene.label(&text, font(scene, stage), &[right])))
            .or_else(|| scene.label(&here, font(scene, stage), &[right, left]))
            .or_else(|| scene.label(&name, font(scene, stage), &[right, left]));
    }
    let kept = words.say("chart.kept", &[("n", &words.size(outcome.size()))]);
    scene.label(&kept, scene.font(scene.palette.kept).bold(), &[left]);

    if let Some(x) = top_k_x(layout, analysis) {
        let text = words.say("chart.k", &[("k", &words.count(outcome.settings().top_k))]);
        let heights = [
            sums.bottom - row * 0.6,
            sums.y(0.5),
            sums.top + row * 0.6,
            bars.top + row * 0.6,
            bars.top - row,
        ];
        let beside = |gap: f64| {
            heights
                .iter()
                .flat_map(move |&y| [(x + gap, y, Align::Left), (x - gap, y, Align::Right)])
        };
        let spots: Vec<_> = [6.0, 18.0, 36.0, 64.0].into_iter().flat_map(beside).collect();
        scene.label_over_marks(&text, font(scene, Stage::TopK), &spots);
    }
    if let Some((y, floor)) = min_p_y(layout, analysis).zip(min_p_floor(analysis)) {
        let text = words.say("chart.min_p", &[("share", &words.fine_share(floor))]);
        let (end, title_y) = (ranks.x(ranks.head) - 4.0, bars.top - row);
        let near = [0.7, 1.8, 2.9].map(|rows| (end, y - row * rows, Align::Right));
        let far = [
            (end, title_y, Align::Right),
            (bars.right, title_y, Align::Right),
            (x - 7.0, title_y, Align::Right),
            (x + 7.0, title_y, Align::Left),
        ];
        let spots: Vec<_> = near
            .into_iter()
            .filter(|spot| spot.1 > bars.top)
            .chain(far)
            .chain(
                [0.6, 1.7, 2.8].map(|rows| (bars.left + 4.0, bars.top + row * rows, Align::Left)),
            )
            .collect();
        scene.label_over_marks(&text, font(scene, Stage::MinP), &spots);
    }
}
