//! The frames between two pictures.

use crate::palette::{blend, faded};
use crate::{Mark, Part, Rect};
use plotters::style::RGBAColor;

/// Finds a scene's blocks by their parts.
struct Blocks(Vec<Option<(Rect, RGBAColor)>>);

impl Blocks {
    fn slot(part: Part) -> usize {
        match part {
            Part::Token(rank) => rank * 2,
            Part::Cut(stretch) => stretch * 2 + 1,
        }
    }

    fn new(marks: &[Mark]) -> Self {
        let mut slots = Vec::new();
        for mark in marks {
            if let Mark::Block(part, rect, colour) = *mark {
                slots.resize(slots.len().max(Self::slot(part) + 1), None);
                slots[Self::slot(part)] = Some((rect, colour));
            }
        }
        Self(slots)
    }

    fn twin_of(&self, mark: &Mark) -> Option<(Rect, RGBAColor)> {
        let Mark::Block(part, ..) = mark else { return None };
        *self.0.get(Self::slot(*part))?
    }
}

/// `mark` with this `presence` from 0 to 1. Old text is gone before new text comes.
fn fading(mark: &Mark, presence: f64) -> Option<Mark> {
    let mut mark = mark.clone();
    let (colour, opacity) = match &mut mark {
        Mark::Label(.., font) => (&mut font.colour, presence * 2.0 - 1.0),
        Mark::Fill(_, colour)
        | Mark::Block(.., colour)
        | Mark::Area(_, colour)
        | Mark::Path(.., colour)
        | Mark::Dot(.., colour) => (colour, presence),
    };
    *colour = faded(*colour, opacity);
    (opacity > 0.0).then_some(mark)
}

/// The picture at `progress`, from 0 to 1, of the time from one to another. Bars, bricks and the
/// cut glide, what both have stays, and the rest fades. A result can be the next `from`.
pub fn tween(from: &[Mark], to: &[Mark], progress: f64) -> Vec<Mark> {
    if progress >= 1.0 {
        return to.to_vec();
    }
    // It starts fast, so that it answers the click at once.
    let along = 1.0 - (1.0 - progress.max(0.0)).powi(3);
    let (old, new) = (Blocks::new(from), Blocks::new(to));
    let stays = |index: usize, mark: &Mark, other: &[Mark]| {
        other.get(index) == Some(mark) || matches!(mark, Mark::Label(..)) && other.contains(mark)
    };
    let mut marks = Vec::new();
    for (index, mark) in from.iter().enumerate() {
        if new.twin_of(mark).is_none() && !stays(index, mark, to) {
            marks.extend(fading(mark, 1.0 - along));
        }
    }
    for (index, mark) in to.iter().enumerate() {
        marks.extend(match (mark, old.twin_of(mark)) {
            (&Mark::Block(part, end, colour), Some((start, old_colour))) => {
                let mix = |start: f64, end: f64| start + (end - start) * along;
                let rect = Rect::new(
                    mix(start.left, end.left),
                    mix(start.top, end.top),
                    mix(start.right, end.right),
                    mix(start.bottom, end.bottom),
                );
                Some(Mark::Block(part, rect, blend(old_colour, colour, along)))
            }
            _ if stays(index, mark, from) => Some(mark.clone()),
            _ => fading(mark, along),
        });
    }
    marks
}
