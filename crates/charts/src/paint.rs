//! Paints a scene's marks with plotters, on whichever backend.

use super::scene::{Align, Mark, Point};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// Fonts with the same widths on most systems, since an SVG is laid out here and shown elsewhere.
pub const FILE_FONT: &str = "Arial, Helvetica, Liberation Sans, sans-serif";

/// plotters counts in whole pixels, so `scale` of its pixels make one CSS pixel.
pub fn paint<B: DrawingBackend>(
    backend: &mut B,
    marks: &[Mark],
    family: &str,
    scale: f64,
    font_scale: f64,
) {
    let pixel = |(x, y): Point| ((x * scale).round() as i32, (y * scale).round() as i32);
    let length = |length: f64| (length * scale).round().max(1.0) as u32;
    for mark in marks {
        // Neither backend can fail once it exists.
        _ = match mark {
            Mark::Fill(rect, colour) => {
                let (from, to) = (pixel((rect.left, rect.top)), pixel((rect.right, rect.bottom)));
                // What is there at all gets a pixel.
                let (from, to) = ((from.0, from.1.min(to.1 - 1)), (to.0.max(from.0 + 1), to.1));
                backend.draw_rect(from, to, &colour.filled(), true)
            }
            Mark::Path(points, width, colour) => backend
                .draw_path(points.iter().copied().map(pixel), &colour.stroke_width(length(*width))),
            Mark::Dot(centre, radius, colour) => {
                backend.draw_circle(pixel(*centre), length(*radius), &colour.filled(), true)
            }
            Mark::Label(text, at, align, font) => {
                let weight = if font.bold { FontStyle::Bold } else { FontStyle::Normal };
                let anchor = match align {
                    Align::Left => HPos::Left,
                    Align::Centre => HPos::Center,
                    Align::Right => HPos::Right,
                };
                let face =
                    FontDesc::new(FontFamily::Name(family), font.size * scale * font_scale, weight);
                backend.draw_text(
                    text,
                    &face.color(&font.colour).pos(Pos::new(anchor, VPos::Center)),
                    pixel(*at),
                )
            }
        };
    }
}

pub fn svg(marks: &[Mark], (width, height): (u32, u32)) -> String {
    const SCALE: u32 = 2;
    /// The SVG backend divides font sizes by this.
    const FONT_SCALE: f64 = 1.24;
    let mut text = String::new();
    let mut backend = SVGBackend::with_string(&mut text, (width * SCALE, height * SCALE));
    paint(&mut backend, marks, FILE_FONT, SCALE.into(), FONT_SCALE);
    drop(backend);
    let size = |scale| format!(r#"width="{}" height="{}""#, width * scale, height * scale);
    text.replacen(&size(SCALE), &size(1), 1)
}
