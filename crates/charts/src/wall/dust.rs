//! The bricks that are too small to draw. They merge into a mesh that gets finer as they do, so
//! their cost follows the pixels and not their number.

use crate::bricks::{ASPECT, Bricks};
use crate::looks::Looks;
use crate::palette::faded;
use crate::{Rect, Scene};

/// A mesh's cell, in whole pixels so that it is even, and how strong its joints are.
const MESHES: [(f64, f64, f64); 3] = [(8.0, 4.0, 0.8), (5.0, 3.0, 0.5), (3.0, 3.0, 0.3)];

pub fn draw(scene: &mut Scene, bricks: &Bricks, looks: &Looks) {
    let (wall, bottom) = (bricks.wall, bricks.bottom());
    let right = wall.right - 1.0;
    let first = bricks.visible.len();
    for (ranks, look) in looks.0.iter().filter(|run| run.0.end > first) {
        let (start, end) = (bricks.edge(ranks.start.max(first)), bricks.edge(ranks.end));
        let colour = look.colour(&scene.palette);
        if start.top == end.top {
            scene.fill(Rect { right: end.left, ..start }, colour);
        } else {
            scene.fill(Rect { right, ..start }, colour);
            scene.fill(Rect::new(wall.left, start.bottom, right, end.top), colour);
            scene.fill(Rect { left: wall.left, ..end }, colour);
        }
    }

    let mut top = bricks.edge(first).top;
    for (index, (width, height, strength)) in MESHES.into_iter().enumerate() {
        // A mesh lasts until the bricks are as small as the next one's cells.
        let least = MESHES.get(index + 1).map_or(-1.0, |next| next.0 * next.0 / ASPECT);
        let rows = bricks.rows.iter().filter(|row| row.rect.bottom > top);
        let coarse = rows.take_while(|row| {
            row.rect.width() * row.rect.height() > least * row.ranks.len() as f64
        });
        let end = coarse.last().map_or(top, |row| row.rect.bottom);
        let courses = ((end - top) / height).round();
        let end = bottom.min(top + courses * height);
        let joint = faded(scene.palette.surface, strength);
        for course in 1..=courses as usize {
            let y = top + course as f64 * height;
            scene.fill(Rect::new(wall.left, y - 1.0, right, y.min(bottom)), joint);
        }
        for column in 1..=((wall.width() - 1.0) / width) as usize {
            let x = wall.left + column as f64 * width;
            scene.fill(Rect::new(x - 1.0, top, x, end), joint);
        }
        top = end;
    }
}
