//! A list of marks in CSS pixels, which places labels so that none clips or collides.

use crate::Palette;
use crate::mark::{Align, Font, Mark, Part, Point, Rect, Spot, box_at};
use nucleus_words::Words;
use plotters::style::RGBAColor;

pub struct Scene<'a> {
    /// The area that the chart may use.
    pub frame: Rect,
    pub palette: Palette,
    pub words: &'a Words,
    /// For a file: no DOM element will draw the handle or the point.
    pub still: bool,
    pub marks: Vec<Mark>,
    measure: &'a dyn Fn(&str, &Font) -> f64,
    /// Marks that labels keep off.
    taken: Vec<Rect>,
    written: Vec<Rect>,
}

impl<'a> Scene<'a> {
    pub fn new(
        (width, height): Point,
        palette: Palette,
        words: &'a Words,
        measure: &'a dyn Fn(&str, &Font) -> f64,
    ) -> Self {
        let frame = Rect::new(0.0, 0.0, width, height);
        Self {
            frame,
            palette,
            words,
            still: false,
            marks: Vec::new(),
            measure,
            taken: Vec::new(),
            written: Vec::new(),
        }
    }

    /// Type grows with the chart, from a phone to a projector.
    pub fn font(&self, colour: RGBAColor) -> Font {
        let room = self.frame.width().min(self.frame.height() * 2.4);
        Font { size: (9.5 + room / 250.0).round().clamp(11.0, 18.0), bold: false, colour }
    }

    /// Whether a chart could be read at all in this frame.
    pub fn is_legible(&self) -> bool {
        self.frame.width() >= 140.0 && self.frame.height() >= 120.0
    }

    /// The height of a line of text.
    pub fn row(&self) -> f64 {
        self.font(self.palette.ink).size + 4.0
    }

    pub fn width_of(&self, text: &str, font: &Font) -> f64 {
        (self.measure)(text, font)
    }

    /// `text`, shortened with an ellipsis if it is wider than `room`.
    pub fn shorten(&self, text: &str, font: &Font, room: f64) -> String {
        let mut used = self.width_of("…", font);
        let mut short = String::new();
        let mut full = 0.0;
        for character in text.chars() {
            let width = self.width_of(character.encode_utf8(&mut [0; 4]), font);
            (used, full) = (used + width, full + width);
            if full > room {
                return short + "…";
            }
            if used <= room {
                short.push(character);
            }
        }
        text.into()
    }

    /// The first of `texts` that is no wider than `room`, or else the last, shortened.
    pub fn fitting(&self, texts: &[&str], font: &Font, room: f64) -> String {
        let text = texts.iter().find(|text| self.width_of(text, font) <= room).or(texts.last());
        self.shorten(text.unwrap_or(&""), font, room)
    }

    pub fn block(&mut self, part: Part, rect: Rect, colour: RGBAColor) {
        self.marks.push(Mark::Block(part, rect, colour));
    }

    pub fn area(&mut self, points: Vec<Point>, colour: RGBAColor) {
        self.marks.push(Mark::Area(points, colour));
    }

    /// A dashed line that fills a thin `rect`, which labels then keep off.
    pub fn dashes(&mut self, rect: Rect, colour: RGBAColor) {
        const DASH: f64 = 7.0;
        const PERIOD: f64 = 11.0;
        for step in 0..(rect.width().max(rect.height()) / PERIOD).ceil() as usize {
            let (left, top) = (rect.left + step as f64 * PERIOD, rect.top + step as f64 * PERIOD);
            let dash = match rect.width() > rect.height() {
                true => Rect { left, right: rect.right.min(left + DASH), ..rect },
                false => Rect { top, bottom: rect.bottom.min(top + DASH), ..rect },
            };
            self.fill(dash, colour);
        }
        self.reserve(rect);
    }

    pub fn fill(&mut self, rect: Rect, colour: RGBAColor) {
        if rect.width() > 0.0 && rect.height() > 0.0 {
            self.marks.push(Mark::Fill(rect, colour));
        }
    }

    pub fn path(&mut self, points: Vec<Point>, width: f64, colour: RGBAColor) {
        self.marks.push(Mark::Path(points, width, colour));
    }

    pub fn dot(&mut self, at: Point, radius: f64, colour: RGBAColor) {
        self.marks.push(Mark::Dot(at, radius, colour));
    }

    /// A horizontal line. Lines along an axis are rectangles, which stay sharp.
    pub fn horizontal_line(
        &mut self,
        left: f64,
        right: f64,
        y: f64,
        width: f64,
        colour: RGBAColor,
    ) -> Rect {
        let rect = Rect::new(left, y - width / 2.0, right, y + width / 2.0);
        self.fill(rect, colour);
        rect
    }

    pub fn vertical_line(
        &mut self,
        x: f64,
        top: f64,
        bottom: f64,
        width: f64,
        colour: RGBAColor,
    ) -> Rect {
        let rect = Rect::new(x - width / 2.0, top, x + width / 2.0, bottom);
        self.fill(rect, colour);
        rect
    }

    /// Diagonal lines, which always mean "not known".
    pub fn hatch(&mut self, rect: Rect, colour: RGBAColor) {
        const GAP: f64 = 7.0;
        for step in 1..((rect.width() + rect.height()) / GAP).ceil() as usize {
            let reach = step as f64 * GAP;
            let (down, along) = (reach.min(rect.height()), reach.min(rect.width()));
            let ends = vec![
                (rect.left + reach - down, rect.top + down),
                (rect.left + along, rect.top + reach - along),
            ];
            self.path(ends, 1.0, colour);
        }
    }

    /// Keeps later labels off `rect`.
    pub fn reserve(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// Keeps every later label off `rect`, even one that may cover marks.
    pub fn keep_clear(&mut self, rect: Rect) {
        self.written.push(rect);
    }

    pub fn is_free(&self, rect: &Rect) -> bool {
        !self.taken.iter().chain(&self.written).any(|taken| taken.overlaps(rect))
    }

    pub fn box_of(&self, text: &str, font: &Font, spot: Spot) -> Rect {
        box_at((self.width_of(text, font), font.size), spot)
    }

    /// Writes `text` at the first of `spots` where it fits, or not at all.
    pub fn label(&mut self, text: &str, font: Font, spots: &[Spot]) -> Option<Rect> {
        self.label_on(None, text, font, spots)
    }

    /// Like [`label`](Self::label), on a patch of colour so that it reads over anything.
    pub fn label_on(
        &mut self,
        patch: Option<RGBAColor>,
        text: &str,
        font: Font,
        spots: &[Spot],
    ) -> Option<Rect> {
        let size = (self.width_of(text, &font), font.size);
        let spot = *spots.iter().find(|&&spot| self.has_room(&box_at(size, spot), false))?;
        let rect = box_at(size, spot).grown(2.0, 0.5);
        if let Some(colour) = patch {
            self.fill(rect.grown(1.0, 1.0), colour);
        }
        self.write(text, font, spot);
        Some(rect)
    }

    /// Whether text could fill `rect`, clear of labels and, unless `over_marks`, of marks.
    pub fn has_room(&self, rect: &Rect, over_marks: bool) -> bool {
        let padded = rect.grown(2.0, 0.5);
        let is_clear = |others: &[Rect]| !others.iter().any(|other| other.overlaps(&padded));
        self.frame.holds(rect) && is_clear(&self.written) && (over_marks || is_clear(&self.taken))
    }

    /// Writes `text` at a spot that is known to have room.
    pub fn write(&mut self, text: &str, font: Font, spot: Spot) {
        self.written.push(self.box_of(text, &font, spot).grown(2.0, 0.5));
        self.marks.push(Mark::Label(text.into(), (spot.0, spot.1), spot.2, font));
    }

    /// For a label that must be there: if no spot is clear, it covers marks, though never a label.
    pub fn label_over_marks(&mut self, text: &str, font: Font, spots: &[Spot]) -> Option<Rect> {
        self.label(text, font, spots).or_else(|| {
            let marks = std::mem::take(&mut self.taken);
            let placed = self.label_on(Some(self.palette.surface), text, font, spots);
            self.taken = marks;
            placed
        })
    }

    /// A line of text from the frame's left edge, shortened to fit.
    pub fn title(&mut self, text: &str, font: Font, y: f64) -> Option<Rect> {
        let text = self.shorten(text, &font, self.frame.width() - 1.0);
        self.label(&text, font, &[(self.frame.left, y, Align::Left)])
    }

    /// A grid line across `plot`, with its value to the left.
    pub fn grid_line(&mut self, plot: &Rect, y: f64, value: &str) {
        self.horizontal_line(plot.left, plot.right, y, 1.0, self.palette.line);
        self.label(value, self.font(self.palette.muted), &[(plot.left - 6.0, y, Align::Right)]);
    }

    /// A tick under `plot`, with its value below.
    pub fn tick(&mut self, plot: &Rect, x: f64, value: &str) {
        let (y, font) = (plot.bottom + self.row() - 2.0, self.font(self.palette.muted));
        let at_edge =
            (self.frame.right.min(x + self.width_of(value, &font) / 2.0), y, Align::Right);
        if self.label(value, font, &[(x, y, Align::Centre), at_edge]).is_some() {
            self.vertical_line(x, plot.bottom, plot.bottom + 4.0, 1.0, self.palette.cut);
        }
    }
}
