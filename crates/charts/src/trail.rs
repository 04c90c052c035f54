//! How many tokens each generated one was drawn from.

use super::log_axis::LogAxis;
use super::palette::faded;
use super::{Rect, Scene};
use nucleus_sampling::decoding::Step;

/// `current` is the position that the main chart shows.
pub fn draw(scene: &mut Scene, steps: &[Step], current: usize) {
    const LEAST_POSITIONS: usize = 20;
    let most = steps.iter().filter_map(|step| step.kept).max().unwrap_or(0);
    let axis = LogAxis::draw(scene, scene.words.get("trail.title"), most.max(1000), 1.0);
    let (plot, slots) = (axis.plot, steps.len().max(LEAST_POSITIONS));
    let x = |position: f64| plot.x(position / slots as f64);
    for (position, step) in steps.iter().enumerate() {
        let top = step.kept.map_or(plot.bottom, |kept| axis.y(kept));
        let colour = faded(scene.palette.kept, if position == current { 1.0 } else { 0.55 });
        scene.fill(
            Rect::new(x(position as f64 + 0.1), top, x(position as f64 + 0.9), plot.bottom),
            colour,
        );
    }
    let every = if slots > 200 { 100 } else { 10 };
    for position in [1].into_iter().chain((every..=slots).step_by(every)) {
        scene.tick(&plot, x(position as f64 - 0.5), &scene.words.count(position));
    }
}
