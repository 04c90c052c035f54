//! plotters' canvas backend, sparing the calls that it repeats: it spells out the colour for every
//! rectangle, and the font for every label, which makes the browser recompute the page's styles.
//! Rectangles stay apart, because one path of many is slower to fill.

use nucleus_charts::{Mark, Point, paint};
use plotters::prelude::DrawingBackend;
use plotters_backend::text_anchor::HPos;
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingErrorKind, FontStyle,
};
use plotters_canvas::CanvasBackend;
use std::f64::consts::TAU;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

type Error = <CanvasBackend as DrawingBackend>::ErrorType;
type Drawn = Result<(), DrawingErrorKind<Error>>;

struct ThriftyCanvas {
    inner: CanvasBackend,
    context: CanvasRenderingContext2d,
    fill: Option<((u8, u8, u8), f64)>,
    font: Option<(f64, bool)>,
    align: &'static str,
}

impl ThriftyCanvas {
    /// Clears `canvas` and gives it this size.
    fn new(canvas: &HtmlCanvasElement, (width, height): (u32, u32)) -> Option<Self> {
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        if (canvas.width(), canvas.height()) == (width, height) {
            context.clear_rect(0.0, 0.0, width.into(), height.into());
        } else {
            canvas.set_width(width);
            canvas.set_height(height);
            // Labels are measured a character at a time, and kerning slows every new number.
            _ = js_sys::Reflect::set(&context, &"fontKerning".into(), &"none".into());
        }
        context.set_text_baseline("middle");
        let inner = CanvasBackend::with_canvas_object(canvas.clone())?;
        Some(Self { inner, context, fill: None, font: None, align: "" })
    }

    fn use_fill(&mut self, BackendColor { rgb, alpha }: BackendColor) {
        if self.fill.replace((rgb, alpha)) != Some((rgb, alpha)) {
            let packed = u32::from_be_bytes([rgb.0, rgb.1, rgb.2, (alpha * 255.0).round() as u8]);
            self.context.set_fill_style_str(&format!("#{packed:08x}"));
        }
    }
}

impl DrawingBackend for ThriftyCanvas {
    type ErrorType = Error;

    fn get_size(&self) -> (u32, u32) {
        self.inner.get_size()
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, (x, y): BackendCoord, colour: BackendColor) -> Drawn {
        self.draw_rect((x, y), (x + 1, y + 1), &colour, true)
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
        fill: bool,
    ) -> Drawn {
        if !fill {
            return self.inner.draw_rect(from, to, style, fill);
        }
        self.use_fill(style.color());
        self.context.fill_rect(
            from.0.into(),
            from.1.into(),
            (to.0 - from.0).into(),
            (to.1 - from.1).into(),
        );
        Ok(())
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        self.inner.draw_path(path, style)
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        corners: I,
        style: &S,
    ) -> Drawn {
        self.fill = None;
        self.inner.fill_polygon(corners, style)
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        centre: BackendCoord,
        radius: u32,
        style: &S,
        fill: bool,
    ) -> Drawn {
        if !fill {
            return self.inner.draw_circle(centre, radius, style, fill);
        }
        self.use_fill(style.color());
        self.context.begin_path();
        _ = self.context.arc(centre.0.into(), centre.1.into(), radius.into(), 0.0, TAU);
        self.context.fill();
        Ok(())
    }

    /// Text is level, of one family, and anchored at the height of its middle.
    fn draw_text<S: BackendTextStyle>(
        &mut self,
        text: &str,
        style: &S,
        (x, y): BackendCoord,
    ) -> Drawn {
        let font = (style.size(), matches!(style.style(), FontStyle::Bold));
        if self.font.replace(font) != Some(font) {
            self.context.set_font(&format!(
                "{} {}px {}",
                style.style().as_str(),
                font.0,
                style.family().as_str()
            ));
        }
        let align = match style.anchor().h_pos {
            HPos::Left => "left",
            HPos::Center => "center",
            HPos::Right => "right",
        };
        if std::mem::replace(&mut self.align, align) != align {
            self.context.set_text_align(align);
        }
        self.use_fill(style.color());
        _ = self.context.fill_text(text, x.into(), y.into());
        Ok(())
    }
}

/// Replaces what `canvas` shows.
pub fn paint_canvas(
    canvas: &HtmlCanvasElement,
    marks: &[Mark],
    size: Point,
    family: &str,
    scale: f64,
) {
    let pixels = |length: f64| (length * scale).round() as u32;
    if let Some(mut backend) = ThriftyCanvas::new(canvas, (pixels(size.0), pixels(size.1))) {
        paint(&mut backend, marks, family, scale, 1.0);
    }
}
