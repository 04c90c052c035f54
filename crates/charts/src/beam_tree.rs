//! The texts that beam search keeps: a column a step, with the likeliest at the top.

use crate::palette::faded;
use crate::{Align, Point, Rect, Scene};
use nucleus_analysis::visible;
use nucleus_sampling::decoding::Branch;

/// One step's texts, each with the bytes of its last token.
type Step = Vec<(Branch, Vec<u8>)>;

/// For each step, the places of the texts that lead to one of `ends` in the last step.
fn ancestors(steps: &[Step], mut ends: Vec<usize>) -> Vec<Vec<usize>> {
    let mut places = Vec::new();
    for step in steps.iter().rev() {
        let parents = ends.iter().filter_map(|&place| Some(step.get(place)?.0.parent)).collect();
        places.insert(0, std::mem::replace(&mut ends, parents));
    }
    places
}

/// The text that leads after `steps`.
pub fn best_text(steps: &[Step]) -> Vec<u8> {
    let tokens = steps
        .iter()
        .zip(ancestors(steps, vec![0]))
        .filter_map(|(step, best)| step.get(*best.first()?));
    tokens.flat_map(|token| token.1.iter().copied()).collect()
}

/// A line that leaves and arrives level.
fn curve(from: Point, to: Point) -> Vec<Point> {
    let point = |along: f64| {
        let eased = along * along * (3.0 - 2.0 * along);
        (from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * eased)
    };
    (0..=12).map(|step| point(f64::from(step) / 12.0)).collect()
}

/// Draws as many of the last `steps` as fit.
pub fn draw(scene: &mut Scene, steps: &[Step]) {
    let (frame, palette, row) = (scene.frame, scene.palette, scene.row());
    let columns = ((frame.width() / (row * 5.4)) as usize).clamp(2, 8);
    let first = steps.len().saturating_sub(columns);
    let rows = steps.iter().map(Vec::len).max().unwrap_or(1).max(1);
    let (width, height) = (frame.width() / columns as f64, frame.height() / rows as f64);
    let has_shares = height > row * 2.3;
    let node = |step: usize, place: usize| {
        let (right, middle) = (
            frame.left + (step + 1 - first) as f64 * width - 1.0,
            frame.top + (place as f64 + 0.5) * height,
        );
        let half = row * if has_shares { 1.1 } else { 0.65 };
        Rect::new(right - width * 0.7, middle - half, right, middle + half)
    };
    let (best, alive) = (ancestors(steps, vec![0]), ancestors(steps, (0..rows).collect()));
    for (index, step) in steps.iter().enumerate().skip(first) {
        for (place, (branch, token)) in step.iter().enumerate() {
            let (colour, thickness, shade) =
                match (best[index].contains(&place), alive[index].contains(&place)) {
                    (true, _) => (palette.kept, 2.5, 0.22),
                    (_, true) => (palette.ink, 1.5, 0.1),
                    _ => (palette.cut, 1.0, 0.06),
                };
            let rect = node(index, place);
            let from = match index {
                0 => (frame.left, frame.y(0.5)),
                _ if index == first => (frame.left, node(index, branch.parent).y(0.5)),
                _ => (node(index - 1, branch.parent).right, node(index - 1, branch.parent).y(0.5)),
            };
            scene.path(curve(from, (rect.left, rect.y(0.5))), thickness, colour);
            scene.fill(rect, faded(colour, shade));
            let font = scene.font(if colour == palette.cut { palette.muted } else { palette.ink });
            let font = if colour == palette.cut { font } else { font.bold() };
            let label =
                visible(token.strip_prefix(b" ").filter(|rest| !rest.is_empty()).unwrap_or(token));
            let (label, lift) = (
                scene.shorten(&label, &font, rect.width() - 4.0),
                if has_shares { row / 2.0 } else { 0.0 },
            );
            scene.label(&label, font, &[(rect.x(0.5), rect.y(0.5) - lift, Align::Centre)]);
            if has_shares {
                // The token's own probability, since a whole text's soon has too many zeros to read.
                let before =
                    index.checked_sub(1).map_or(0.0, |last| steps[last][branch.parent].0.score);
                let share = scene.words.percent((branch.score - before).exp());
                scene.label(
                    &share,
                    scene.font(palette.muted),
                    &[(rect.x(0.5), rect.y(0.5) + lift, Align::Centre)],
                );
            }
        }
    }
}
