//! A y axis for token counts.

use super::{Rect, Scene};

pub struct LogAxis {
    pub plot: Rect,
    most: f64,
}

impl LogAxis {
    /// Lays out a plot under `title`, with `rows_below` lines of text beneath, and draws its grid.
    pub fn draw(scene: &mut Scene, title: &str, most: usize, rows_below: f64) -> Self {
        let (frame, row) = (scene.frame, scene.row());
        let font = scene.font(scene.palette.ink);
        let decades = (most.max(10) as f64).log10().ceil() as u32;
        let left =
            frame.left + scene.width_of(&scene.words.count(10usize.pow(decades)), &font) + 8.0;
        let plot = Rect::new(
            left,
            frame.top + row * 1.7,
            frame.right - 10.0,
            frame.bottom - row * (rows_below + 0.5),
        );
        let axis = Self { plot, most: f64::from(decades) };
        scene.title(title, font.bold(), frame.top + row / 2.0);
        for count in (0..=decades).map(|power| 10usize.pow(power)) {
            scene.grid_line(&plot, axis.y(count), &scene.words.count(count));
        }
        axis
    }

    /// A count of 1 sits a little above the bottom, so that it shows.
    pub fn y(&self, count: usize) -> f64 {
        const FOOT: f64 = 0.2;
        self.plot.y(((count as f64).log10().min(self.most) + FOOT) / (self.most + FOOT))
    }
}
