//! The wall: a brick for each token, whose area is its probability. The cut is a line across it.

mod darts;
mod dust;
mod lettering;

use crate::bricks::Bricks;
use crate::looks::Looks;
use crate::palette::faded;
use crate::{Align, Geometry, Part, Rect, Scene};
use nucleus_analysis::Analysis;
use nucleus_sampling::{Pick, Size};
use nucleus_words::summary;
use plotters::style::RGBAColor;

const JOINT: f64 = 1.0;
const LINE_WIDTH: f64 = 3.0;

/// The first of `darts` is the word in the prompt's blank.
pub fn draw(scene: &mut Scene, analysis: &Analysis, darts: &[Pick]) -> Geometry {
    if !scene.is_legible() {
        return Geometry::default();
    }
    let (frame, row) = (scene.frame, scene.row());
    let wall = Rect { top: frame.top + row * 1.4, bottom: frame.bottom - row * 1.4, ..frame };
    let (bricks, looks) = (Bricks::new(&analysis.outcome, wall), Looks::new(analysis));
    for (rank, brick) in bricks.visible.iter().enumerate() {
        let joint = JOINT.min(brick.width() / 2.0);
        let face = Rect { right: brick.right - joint, bottom: brick.bottom - JOINT, ..*brick };
        scene.block(Part::Token(rank), face, looks.at(rank).colour(&scene.palette));
    }
    dust::draw(scene, &bricks, &looks);
    let unlisted = Rect { top: bricks.bottom().min(wall.bottom - 1.0), ..wall };
    if analysis.source.distribution.is_partial() {
        scene.fill(unlisted, faded(scene.palette.cut, 0.12));
        scene.hatch(unlisted, scene.palette.cut);
    }
    darts::scatter(scene, &bricks, darts);
    cut(scene, &bricks, analysis);
    title(scene, &bricks, analysis);
    let mut lettering = lettering::lay_out(scene, &bricks, &looks, analysis);
    darts::mark_first(scene, &bricks, analysis, darts, &mut lettering);
    lettering::write(scene, &lettering);
    if analysis.source.distribution.is_partial() {
        let share = scene.words.share(analysis.unlisted());
        caption(scene, unlisted, false, &scene.words.say("wall.unlisted", &[("share", &share)]));
    } else if looks.0.len() > 1 {
        totals(scene, &bricks, &looks, analysis);
    }
    Geometry { plot: wall, bricks: Some(bricks), ..Geometry::default() }
}

fn title(scene: &mut Scene, bricks: &Bricks, analysis: &Analysis) {
    let (words, font) = (scene.words, scene.font(scene.palette.ink).bold());
    let first = analysis.outcome.before(0);
    let keys = match first.high - first.low > 0.001 {
        true if bricks.is_least => ["wall.title_at_least"; 2],
        true => ["wall.title_at_most"; 2],
        false => ["wall.title", "wall.title_short"],
    };
    let text = scene.fitting(&keys.map(|key| words.get(key)), &font, scene.frame.width() - 1.0);
    scene.title(&text, font, scene.frame.top + scene.row() / 2.0);
}

/// Says what an `area` is, near its top or its foot, if it has room among its words.
fn caption(scene: &mut Scene, area: Rect, at_foot: bool, text: &str) {
    let (row, font) = (scene.row(), scene.font(scene.palette.ink));
    if area.height() >= row {
        let spots = [1.0, 2.2, 3.4].map(|rows| {
            let inset = (rows * row).min(area.height() / 2.0);
            (
                area.x(0.5),
                if at_foot { area.bottom - inset } else { area.top + inset },
                Align::Centre,
            )
        });
        scene.label_on(Some(faded(scene.palette.surface, 0.94)), text, font, &spots);
    }
}

/// How many tokens lie on each side of the line, where they are too small to count.
fn totals(scene: &mut Scene, bricks: &Bricks, looks: &Looks, analysis: &Analysis) {
    let (words, band) = (scene.words, analysis.outcome.band().sure());
    let last = looks.0.last().map_or(0, |run| run.0.end);
    let wordless = bricks.visible.partition_point(|brick| brick.height() > scene.row() * 1.5);
    for (key, ranks, at_foot) in
        [("wall.kept", band.clone(), true), ("wall.cut", band.end..last, false)]
    {
        let (top, bottom) =
            (bricks.edge(ranks.start.max(wordless)).bottom, bricks.edge(ranks.end).top);
        let (size, share) = match at_foot {
            true => (analysis.outcome.size(), analysis.mass()),
            false => (Size::exactly(ranks.len()), analysis.before(ranks)),
        };
        let text =
            words.say(key, &[("tokens", &words.tokens(size)), ("share", &words.share(share))]);
        caption(scene, Rect { top, bottom, ..bricks.wall }, at_foot, &text);
    }
}

/// The line steps around the bricks, so that the area above it is exactly that of the first ranks.
fn line(scene: &mut Scene, bricks: &Bricks, count: usize, first_part: usize, colour: RGBAColor) {
    let (Rect { left: x, top, bottom, .. }, wall) = (bricks.edge(count), bricks.wall);
    let bottom = if x > wall.left { bottom } else { top };
    let half = LINE_WIDTH / 2.0;
    let stretches = [
        Rect::new(wall.left, bottom, x, bottom).grown(0.0, half),
        Rect::new((x - half).max(wall.left), top - half, (x + half).min(wall.right), bottom + half),
        Rect::new(x, top, wall.right, top).grown(0.0, half),
    ];
    for stretch in stretches {
        scene.fill(stretch.grown(1.0, 1.0), scene.palette.surface);
    }
    for (index, stretch) in stretches.into_iter().enumerate() {
        scene.block(Part::Cut(first_part + index), stretch, colour);
    }
}

fn cut(scene: &mut Scene, bricks: &Bricks, analysis: &Analysis) {
    let (words, outcome, frame) = (scene.words, &analysis.outcome, scene.frame);
    let y = frame.bottom - scene.row() / 2.0;
    let Some(stage) = outcome.deciding_stage() else {
        let key = if outcome.toss().is_some() { "wall.sometimes" } else { "wall.whole" };
        let (text, colour) = match summary::penalised(words, &analysis.source, "chart") {
            Some(text) if outcome.toss().is_none() => (text, scene.palette.penalty),
            _ => (words.get(key).into(), scene.palette.muted),
        };
        scene.title(&text, scene.font(colour), y);
        return;
    };
    let (band, colour) = (outcome.band(), scene.palette.stage(stage));
    if band.start.low > 0 {
        line(scene, bricks, band.start.low, 3, colour);
    }
    if band.end.high != outcome.size_before().high || band.end.exact().is_none() {
        line(scene, bricks, band.end.low, 0, colour);
    }
    let key = if outcome.size().exact().is_some() { "chart.cuts" } else { "chart.cuts_later" };
    let (text, font) =
        (words.say(key, &[("stage", &summary::stage(words, stage))]), scene.font(colour).bold());
    // The darts' key is to its right.
    let text = scene.shorten(&text, &font, frame.width() - font.size * 10.5);
    scene.horizontal_line(frame.left, frame.left + 14.0, y, LINE_WIDTH, colour);
    scene.label(&text, font, &[(frame.left + 19.0, y, Align::Left)]);
}
