//! A key to a picture's marks. It takes room that is spare anyway, so nothing moves when it changes.

use crate::{Align, Rect, Scene};

/// Writes `text` from `x` on if it fits, and then moves `x` past it. Gives the square to the left
/// of it, in which to draw the mark.
pub fn entry(scene: &mut Scene, x: &mut f64, y: f64, text: &str) -> Option<Rect> {
    let font = scene.font(scene.palette.muted);
    let side = font.size - 1.0;
    let swatch = Rect::around((*x + side / 2.0, y), side / 2.0);
    let spot = (swatch.right + 5.0, y, Align::Left);
    let whole = Rect { left: *x, ..scene.box_of(text, &font, spot) };
    if !scene.has_room(&whole, false) {
        return None;
    }
    scene.write(text, font, spot);
    scene.keep_clear(swatch);
    *x = whole.right + font.size;
    Some(swatch)
}
