//! A chart with the heading that it needs on a slide or in a paper.

use crate::{Font, Rect, Scene};
use nucleus_analysis::harmless;

pub const SIZE: (u32, u32) = (1200, 675);
const MARGIN: f64 = 28.0;

/// Enough for every sampler at once. Only a prompt can be longer.
const MOST_ROWS: usize = 4;

fn wrapped(scene: &Scene, line: &str, font: &Font) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for word in line.split_inclusive(' ') {
        let is_last = rows.len() == MOST_ROWS;
        let fits =
            |row: &str| scene.width_of(&[row, word].concat(), font) < scene.frame.width() - 2.0;
        match rows.last_mut() {
            Some(row) if is_last || fits(row) => row.push_str(word),
            _ => rows.push(word.into()),
        }
    }
    rows
}

/// Paints the background and `lines`, the first as the title, and narrows the frame to what is left.
pub fn heading(scene: &mut Scene, lines: &[String]) {
    let whole = scene.frame;
    scene.still = true;
    scene.fill(whole, scene.palette.surface);
    scene.frame =
        Rect::new(MARGIN, MARGIN * 0.7, whole.right - MARGIN, whole.bottom - MARGIN * 0.7);
    let mut top = scene.frame.top;
    for (index, line) in lines.iter().filter(|line| !line.is_empty()).enumerate() {
        let font = match index {
            0 => Font { size: 22.0, bold: true, colour: scene.palette.kept },
            _ => Font { size: 14.0, bold: false, colour: scene.palette.ink },
        };
        for row in wrapped(scene, &harmless(line), &font) {
            scene.title(&row, font, top + font.size * 0.75);
            top += font.size * 1.5;
        }
    }
    scene.frame.top = top + 12.0;
}
