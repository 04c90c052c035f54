//! A list of marks in CSS pixels, which places labels so that none clips or collides.

use super::Palette;
use nucleus_words::Words;
use plotters::style::RGBAColor;

pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub const fn new(left: f64, top: f64, right: f64, bottom: f64) -> Self {
        Self { left, top, right, bottom }
    }

    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    pub fn height(&self) -> f64 {
        self.bottom - self.top
    }

    /// The x that lies `share` of the way from the left.
    pub fn x(&self, share: f64) -> f64 {
        self.left + share * self.width()
    }

    /// The y that lies `share` of the way up from the bottom.
    pub fn y(&self, share: f64) -> f64 {
        self.bottom - share * self.height()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn holds(&self, other: &Self) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f64,
    pub bold: bool,
    pub colour: RGBAColor,
}

impl Font {
    #[must_use]
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Fill(Rect, RGBAColor),
    Path(Vec<Point>, f64, RGBAColor),
    Dot(Point, f64, RGBAColor),
    Label(String, Point, Align, Font),
}

/// Where a label may go: its anchor, at the height of its middle, and which end that anchors.
pub type Spot = (f64, f64, Align);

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

    pub fn outline(&mut self, rect: Rect, colour: RGBAColor) {
        let Rect { left, top, right, bottom } = rect;
        self.fill(Rect::new(left, top, right, top + 1.0), colour);
        self.fill(Rect::new(left, top + 1.0, left + 1.0, bottom), colour);
        self.fill(Rect::new(right - 1.0, top + 1.0, right, bottom), colour);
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

    pub fn is_free(&self, rect: &Rect) -> bool {
        !self.taken.iter().chain(&self.written).any(|taken| taken.overlaps(rect))
    }

    pub fn box_of(&self, text: &str, font: &Font, (x, y, align): Spot) -> Rect {
        let width = self.width_of(text, font);
        let left = x - width * f64::from(align as u8) / 2.0;
        Rect::new(left, y - font.size / 2.0, left + width, y + font.size / 2.0)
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
        let (spot, rect) = spots.iter().find_map(|&spot| {
            let rect = self.box_of(text, &font, spot);
            let padded =
                Rect::new(rect.left - 2.0, rect.top - 0.5, rect.right + 2.0, rect.bottom + 0.5);
            (self.frame.holds(&rect) && self.is_free(&padded)).then_some((spot, padded))
        })?;
        if let Some(colour) = patch {
            self.fill(
                Rect::new(rect.left - 1.0, rect.top - 1.0, rect.right + 1.0, rect.bottom + 1.0),
                colour,
            );
        }
        self.written.push(rect);
        self.marks.push(Mark::Label(text.into(), (spot.0, spot.1), spot.2, font));
        Some(rect)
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
