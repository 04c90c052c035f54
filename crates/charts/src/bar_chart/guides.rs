//! Each filter's dashed mark, which shows why it cuts where it does.

use super::layout::Layout;
use crate::mark::Spot;
use crate::{Align, Font, Rect, Scene};
use nucleus_sampling::{Guide, Role, Size, Stage, StageResult};
use nucleus_words::summary;

const HALF_WIDTH: f64 = 0.75;

/// A mark's name, and where it may go.
pub struct Name {
    /// In full, and short.
    texts: [String; 2],
    font: Font,
    spots: Vec<Spot>,
}

pub fn draw(scene: &mut Scene, layout: &Layout) -> Vec<Name> {
    let stages = layout.analysis.outcome.stages().iter();
    let filters = stages.filter(|result| result.stage.sampler().role == Role::Filters);
    filters.filter_map(|result| mark(scene, layout, result)).collect()
}

pub fn name(scene: &mut Scene, layout: &Layout, names: &[Name]) {
    for Name { texts, font, spots } in names {
        // In a crowded chart, its colour alone ties a name to its mark.
        let (bars, row) = (layout.bars, scene.row());
        let heights = (0..8).map(|step| bars.bottom - row * (0.7 + f64::from(step)));
        let anywhere = heights.chain([layout.title_y, layout.sums.y(0.2)]).flat_map(|y| {
            [(scene.frame.right, y, Align::Right), (bars.left + 4.0, y, Align::Left)]
        });
        let anywhere: Vec<_> = spots.iter().copied().chain(anywhere).collect();
        if !texts.iter().any(|text| scene.label(text, *font, spots).is_some()) {
            let patch = Some(scene.palette.surface);
            _ = (scene.label_over_marks(&texts[1], *font, spots))
                .or_else(|| scene.label_on(patch, &texts[1], *font, &anywhere))
                .or_else(|| scene.label_over_marks(&texts[1], *font, &anywhere));
        }
    }
}

fn mark(scene: &mut Scene, layout: &Layout, result: &StageResult) -> Option<Name> {
    let Layout { analysis, sums, bars, ranks, .. } = layout;
    let (words, row, outcome) = (scene.words, scene.row(), &analysis.outcome);
    let font = scene.font(scene.palette.stage(result.stage)).bold();
    let stage = summary::stage(words, result.stage);
    let mut spots = Vec::new();
    let mut level = |scene: &mut Scene, panel: &Rect, y: f64, lifts: &[f64]| {
        scene.dashes(Rect { top: y - HALF_WIDTH, bottom: y + HALF_WIDTH, ..*panel }, font.colour);
        let heights = lifts.iter().map(|lift| y - lift * row);
        for y in heights.filter(|&y| y > panel.top - row && y < panel.bottom - row * 0.3) {
            // The curve is low on the left, and the bars are on the right.
            spots.extend((panel == sums).then_some((panel.left + 4.0, y, Align::Left)));
            spots.extend([0.98, 1.02, 0.85, 0.7, 0.55].map(|x| (panel.x(x), y, Align::Right)));
        }
    };
    let both = |key, value: &str| {
        [key, "chart.guide_short"].map(|key| words.say(key, &[("stage", &stage), ("value", value)]))
    };
    let texts = match result.guide {
        Guide::Sum(share) if layout.has_sums() => {
            level(scene, sums, sums.y(share), &[-0.65, 0.65, -1.3, 1.3, -2.0]);
            let (share, given) = (words.exact_percent(share), words.size(result.given.size()));
            match outcome.sum_basis().of_rest {
                true => both(
                    "chart.guide_sum",
                    &words.say("chart.of_top", &[("share", &share), ("n", &given)]),
                ),
                false => both("chart.guide_sum", &share),
            }
        }
        Guide::Floor(floor) => {
            let share = outcome.height_of(floor);
            level(scene, bars, layout.y(share.low), &[0.65, -0.65, 1.3, 2.0, -1.6, 2.8]);
            let key =
                if result.stage == Stage::Xtc { "chart.guide_above" } else { "chart.guide_floor" };
            both(key, &words.fine_share(share))
        }
        guide => {
            let count = if let Guide::Rank(count) = guide { count } else { result.left.end.low };
            let is_cut = outcome.band().end == Size::exactly(count);
            if is_cut && outcome.deciding_stage() == Some(result.stage) {
                return None;
            }
            // It stops short of the words at the cut.
            let x = ranks.x(count);
            let near = ranks.rank_at(x - font.size * 6.0);
            let over_bars = layout.y(outcome.before(near).high) - row * 2.2;
            let top = bars.y(0.42).min(over_bars).max(bars.top);
            if !is_cut {
                scene.dashes(
                    Rect::new(x - HALF_WIDTH, top, x + HALF_WIDTH, bars.bottom),
                    font.colour,
                );
            }
            for y in [0.4, 1.4, 2.4, -0.6, -1.6].map(|rows| top + rows * row) {
                let sides = [(x + 5.0, y, Align::Left), (x - 5.0, y, Align::Right)];
                spots.extend(sides.into_iter().filter(|_| y < bars.bottom - row * 0.5));
            }
            // Past the cut, when that is in the way.
            spots.push((x.min(ranks.x(outcome.band().end.low)) - 5.0, top, Align::Right));
            both("chart.guide_rank", &words.setting(outcome.settings(), result.stage))
        }
    };
    Some(Name { texts, font, spots })
}
