//! Draws, as darts on the bricks that they hit.

use super::lettering::Text;
use crate::bricks::Bricks;
use crate::{Align, Point, Rect, Scene, legend};
use nucleus_analysis::Analysis;
use nucleus_sampling::{Pick, uniforms};
use plotters::style::RGBAColor;

/// Bright in a dark rim, so that a dart shows on every brick in every theme.
const GOLD: RGBAColor = RGBAColor(255, 211, 61, 1.0);
const RIM: RGBAColor = RGBAColor(24, 28, 38, 1.0);
/// More darts than this are specks without a rim.
const MOST_RIMMED: usize = 200;
const SPECK: f64 = 2.0;

fn target(bricks: &Bricks, pick: Pick) -> Option<Rect> {
    match pick {
        Pick::Rank(rank) => bricks.brick(rank),
        Pick::Unlisted => Some(Rect { top: bricks.bottom(), ..bricks.wall }),
    }
}

fn rimmed(scene: &mut Scene, at: Point, radius: f64) {
    scene.dot(at, radius * 1.2 + 0.6, RIM);
    scene.dot(at, radius, GOLD);
}

/// All darts but the first, each anywhere on its brick.
pub fn scatter(scene: &mut Scene, bricks: &Bricks, darts: &[Pick]) {
    let (wall, mut random) = (bricks.wall, uniforms(0));
    let mut within = || random.next().unwrap_or(0.5);
    // Specks share a grid, which bounds their number by the wall's size.
    let columns = (wall.width() / SPECK) as usize + 1;
    let cells = if darts.len() > MOST_RIMMED { wall.height() / SPECK + 1.0 } else { 0.0 };
    let mut is_hit = vec![false; columns * cells as usize];
    let aim = |&pick: &Pick| match pick {
        Pick::Rank(rank) if darts.len() > MOST_RIMMED => bricks.rough_brick(rank),
        _ => target(bricks, pick),
    };
    for brick in darts.iter().skip(1).filter_map(aim) {
        let brick = brick.grown(-(brick.width() * 0.2).min(3.0), -(brick.height() * 0.1).min(2.0));
        let (x, y) = (brick.x(within()), brick.y(within()));
        let [column, row] = [x - wall.left, y - wall.top].map(|offset| (offset / SPECK) as usize);
        if darts.len() <= MOST_RIMMED {
            // Towards the edge, and so off the word.
            let edge = if y < brick.y(0.5) { brick.top } else { brick.bottom - 1.0 };
            let pull = if brick.height() < 60.0 { 0.6 } else { 0.3 };
            rimmed(scene, (x, y + (edge - y) * pull), 2.0);
        } else if let Some(cell @ false) = is_hit.get_mut(row * columns + column) {
            *cell = true;
            let (left, top) = (wall.left + column as f64 * SPECK, wall.top + row as f64 * SPECK);
            scene.fill(Rect::new(left, top, left + SPECK, top + SPECK), GOLD);
        }
    }
}

/// The first dart, with its word, and the key to them all.
pub fn mark_first(
    scene: &mut Scene,
    bricks: &Bricks,
    analysis: &Analysis,
    darts: &[Pick],
    lettering: &mut [Text],
) {
    const RADIUS: f64 = 4.5;
    /// From the dart to its word.
    const REACH: f64 = 10.0;
    let Some((&pick, brick)) = darts.first().and_then(|pick| Some((pick, target(bricks, *pick)?)))
    else {
        return;
    };
    let (words, frame, row) = (scene.words, scene.frame, scene.row());
    let key = if darts.len() == 1 { "wall.dart" } else { "wall.darts" };
    let text = words.say(key, &[("n", &words.count(darts.len()))]);
    let font = scene.font(RIM).bold();
    let mut x = frame.right - scene.width_of(&text, &scene.font(RIM)) - font.size - 5.0;
    if let Some(swatch) = legend::entry(scene, &mut x, frame.bottom - row / 2.0, &text) {
        rimmed(scene, (swatch.x(0.5), swatch.y(0.5)), 3.0);
    }

    let own = lettering.iter_mut().find(|text| Pick::Rank(text.rank) == pick);
    let own = own.map(|word| (scene.box_of(&word.text, &word.font, word.spot), word));
    let (at, flag) = match own.filter(|(rect, _)| rect.left - REACH > brick.left + 3.0) {
        // The word that is on the brick anyway becomes the flag.
        Some((rect, word)) => {
            word.font.colour = RIM;
            ((rect.left - REACH, word.spot.1), Some(rect.grown(4.0, 1.5)))
        }
        None => {
            let word = match pick {
                Pick::Rank(rank) => analysis.source.labels(&[rank]).concat(),
                Pick::Unlisted => words.get("chart.unlisted").into(),
            };
            let (x, y) = (brick.x(0.5), brick.y(0.5));
            let level = y.max(bricks.wall.top + row / 2.0).min(bricks.wall.bottom - row / 2.0);
            let spots = [(x + REACH, level, Align::Left), (x - REACH, level, Align::Right)];
            let word = scene.shorten(&word, &font, frame.width() * 0.4);
            let flag = scene.label(&word, font, &spots).map(|rect| rect.grown(2.0, 2.0));
            scene.reserve(flag.unwrap_or_default());
            scene.reserve(Rect::around((x, y), RADIUS));
            ((x, y), flag)
        }
    };
    if let Some(flag) = flag {
        scene.fill(flag.grown(1.0, 1.0), RIM);
        scene.fill(flag, GOLD);
    }
    rimmed(scene, at, RADIUS);
    scene.dot(at, 1.5, RIM);
}
