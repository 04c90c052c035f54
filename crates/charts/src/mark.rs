//! What a chart is made of, in CSS pixels.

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

    #[must_use]
    pub fn grown(&self, x: f64, y: f64) -> Self {
        Self::new(self.left - x, self.top - y, self.right + x, self.bottom + y)
    }

    pub fn around((x, y): Point, reach: f64) -> Self {
        Self::new(x, y, x, y).grown(reach, reach)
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

/// What a rectangle stands for, by which it is found again in another scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The bar or the brick of this rank.
    Token(usize),
    /// One stretch of the line at the cut.
    Cut(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Fill(Rect, RGBAColor),
    Block(Part, Rect, RGBAColor),
    /// A filled polygon.
    Area(Vec<Point>, RGBAColor),
    Path(Vec<Point>, f64, RGBAColor),
    Dot(Point, f64, RGBAColor),
    Label(String, Point, Align, Font),
}

/// Where a label may go: its anchor, at the height of its middle, and which end that anchors.
pub type Spot = (f64, f64, Align);

/// The box of this width and height at a spot.
pub fn box_at((width, height): Point, (x, y, align): Spot) -> Rect {
    let left = x - width * f64::from(align as u8) / 2.0;
    Rect::new(left, y - height / 2.0, left + width, y + height / 2.0)
}
