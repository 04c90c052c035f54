//! The charts' colours, which `style/theme.css` defines.

use nucleus_sampling::Stage;
use plotters::style::RGBAColor;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Palette {
    pub ink: RGBAColor,
    pub muted: RGBAColor,
    pub line: RGBAColor,
    pub surface: RGBAColor,
    pub kept: RGBAColor,
    pub cut: RGBAColor,
    pub penalty: RGBAColor,
    /// The basic four, then the one that all further samplers share.
    stages: [RGBAColor; 5],
    ramp: [RGBAColor; 3],
}

impl Palette {
    /// `colour` gives the value of the custom property with that name.
    pub fn read(mut colour: impl FnMut(&str) -> RGBAColor) -> Self {
        Self {
            ink: colour("ink"),
            muted: colour("muted"),
            line: colour("line"),
            surface: colour("surface"),
            kept: colour("kept"),
            cut: colour("cut"),
            penalty: colour("penalty"),
            stages: ["temperature", "top-k", "top-p", "min-p", "sampler"].map(&mut colour),
            ramp: ["map-low", "map-middle", "map-high"].map(&mut colour),
        }
    }

    pub fn stage(&self, stage: Stage) -> RGBAColor {
        self.stages
            [Stage::BASIC.iter().position(|&basic| basic == stage).unwrap_or(Stage::BASIC.len())]
    }

    /// The map's colour for a level from 0 to 1.
    pub fn ramp(&self, level: f64) -> RGBAColor {
        let half = usize::from(level > 0.5);
        blend(self.ramp[half], self.ramp[half + 1], level * 2.0 - half as f64)
    }
}

/// The colour that lies `along` of the way between two.
pub fn blend(from: RGBAColor, to: RGBAColor, along: f64) -> RGBAColor {
    let mix = |a: u8, b: u8| (f64::from(a) + (f64::from(b) - f64::from(a)) * along) as u8;
    let opacity = from.3 + (to.3 - from.3) * along;
    RGBAColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2), opacity)
}

pub fn faded(colour: RGBAColor, opacity: f64) -> RGBAColor {
    RGBAColor(colour.0, colour.1, colour.2, colour.3 * opacity)
}
