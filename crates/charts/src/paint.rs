//! Paints a scene's marks with plotters, on whichever backend.

use crate::mark::{Mark, Point};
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
    let mut fonts = Vec::new();
    for mark in marks {
        // Neither backend can fail once it exists.
        _ = match mark {
            Mark::Fill(rect, colour) | Mark::Block(_, rect, colour) => {
                let (from, to) = (pixel((rect.left, rect.top)), pixel((rect.right, rect.bottom)));
                // What is there at all gets a pixel.
                let (from, to) = ((from.0, from.1.min(to.1 - 1)), (to.0.max(from.0 + 1), to.1));
                backend.draw_rect(from, to, &colour.filled(), true)
            }
            Mark::Area(points, colour) => {
                backend.fill_polygon(points.iter().copied().map(pixel), &colour.filled())
            }
            Mark::Path(points, width, colour) => backend
                .draw_path(points.iter().copied().map(pixel), &colour.stroke_width(length(*width))),
            Mark::Dot(centre, radius, colour) => {
                backend.draw_circle(pixel(*centre), length(*radius), &colour.filled(), true)
            }
            Mark::Label(.., font) => {
                if !fonts.contains(&(font.size, font.bold)) {
                    fonts.push((font.size, font.bold));
                }
                continue;
            }
        };
    }
    // Text lies over all shapes, and goes font by font because a canvas is slow to change it.
    for (size, bold) in fonts {
        let weight = if bold { FontStyle::Bold } else { FontStyle::Normal };
        let face = FontDesc::new(FontFamily::Name(family), size * scale * font_scale, weight);
        for mark in marks {
            if let Mark::Label(text, at, align, font) = mark
                && (font.size, font.bold) == (size, bold)
            {
                let anchor = [HPos::Left, HPos::Center, HPos::Right][*align as usize];
                let style = face.color(&font.colour).pos(Pos::new(anchor, VPos::Center));
                _ = backend.draw_text(text, &style, pixel(*at));
            }
        }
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
