//! What the charts need to know of the CSS and the screen.

use crate::prelude::*;
use nucleus_charts::Palette;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Appearance {
    pub palette: Palette,
    pub font: String,
    pub pixel_ratio: f64,
}

impl Appearance {
    /// The element's own. Like CSS, it reaches every view without being passed down.
    pub fn here() -> Memo<Self> {
        expect_context()
    }
}
