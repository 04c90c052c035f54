//! The brief animation from one picture to the next.

use crate::browser::timing::prefers_reduced_motion;
use crate::prelude::*;
use crate::state::Scenario;
use nucleus_charts::{Mark, Point, tween};

const DURATION_MS: f64 = 240.0;

/// What a canvas last showed, and why. A click glides, while a drag or a held key is followed at once.
#[derive(Default)]
pub struct Glide {
    shown: Vec<Mark>,
    size: Point,
    edits: usize,
    was_dragging: bool,
    /// The picture that it is leaving, and since when.
    start: Option<(Vec<Mark>, f64)>,
}

impl Glide {
    /// What to paint on the way to `marks`, until it has got there.
    pub fn frame(
        &mut self,
        marks: Vec<Mark>,
        size: Point,
        scenario: Scenario,
    ) -> Option<Vec<Mark>> {
        let (edits, is_dragging) = untrack(|| (scenario.params.edits(), scenario.dragging.get()));
        let now = js_sys::Date::now();
        let previous = std::mem::replace(&mut self.shown, marks);
        let (is_edited, is_released) = (edits != self.edits, self.was_dragging && !is_dragging);
        if size != self.size || is_edited && (self.was_dragging || self.start.is_some()) {
            self.start = None;
        } else if (is_edited || is_released) && previous != self.shown && !prefers_reduced_motion()
        {
            self.start = Some((previous, now));
        }
        (self.size, self.edits, self.was_dragging) = (size, edits, is_dragging);
        self.start.take_if(|start| !(0.0..DURATION_MS).contains(&(now - start.1)));
        let (from, since) = self.start.as_ref()?;
        Some(tween(from, &self.shown, (now - since) / DURATION_MS))
    }

    pub fn target(&self) -> &[Mark] {
        &self.shown
    }
}
