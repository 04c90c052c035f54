//! The part of a scale that an author lets a slider move in.

use super::value::{Syntax, Value};
use nucleus_sampling::Scale;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SliderRange {
    scale: Scale,
    pub least: f64,
    pub most: f64,
}

impl SliderRange {
    /// Reads `0.5 to 1`.
    pub fn parse(text: &str, scale: Scale) -> Option<Self> {
        let (least, most) = text.split_once(" to ")?;
        match [least, most].map(|end| Syntax::Number(scale).parse(end)) {
            [Some(Value::Number(least)), Some(Value::Number(most))] if least < most => {
                Some(Self { scale, least, most })
            }
            _ => None,
        }
    }

    /// A stop for "off" that lies beyond the greatest, as top-k's does, belongs to every range.
    fn off(self) -> Option<f64> {
        self.scale.stops(0).pop().filter(|&last| last == self.scale.least)
    }

    pub fn nearest(self, value: f64) -> f64 {
        if self.off() == Some(value) { value } else { value.max(self.least).min(self.most) }
    }

    /// Its two ends, and those of the whole slider's `stops` that lie between.
    pub fn stops(self, mut stops: Vec<f64>) -> Vec<f64> {
        stops.retain(|&stop| self.least < stop && stop < self.most);
        if self.off() != Some(self.least) {
            stops.insert(0, self.least);
        }
        stops.push(self.most);
        stops.extend(self.off());
        stops
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TENTHS: Scale = Scale::stepped(&[(0.0, 1.0, 0.1)]);

    #[test]
    fn a_range_has_its_ends_and_the_stops_between() {
        for (scale, text, stops, nearest_to_zero) in [
            (TENTHS, "0,55 to 0.8", vec![0.55, 0.6, 0.7, 0.8], 0.55),
            (TENTHS, "0.51 to 0.52", vec![0.51, 0.52], 0.51),
            (Scale::TOKEN_COUNT, "8 to 11", vec![8.0, 9.0, 10.0, 11.0, 0.0], 0.0),
            (Scale::TOKEN_COUNT, "0 to 2", vec![1.0, 2.0, 0.0], 0.0),
        ] {
            let range = SliderRange::parse(text, scale).unwrap();
            assert_eq!(range.stops(scale.stops(1000)), stops, "{text}");
            assert_eq!(range.nearest(0.0), nearest_to_zero, "{text}");
            assert_eq!(range.nearest(99.0), range.most, "{text}");
        }
        for text in ["", "0.5", "1 to 0", "0 to 2", "a to b"] {
            assert_eq!(SliderRange::parse(text, TENTHS), None, "{text}");
        }
    }
}
