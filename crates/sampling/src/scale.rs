//! The values that a number may take, and those that its slider stops at.

use crate::distribution::MAX_TOKENS;

/// A number's range, and its slider's stops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// The least value.
    pub least: f64,
    /// The greatest value that a link or a field takes.
    pub most: f64,
    /// Only whole numbers.
    pub whole: bool,
    /// Values above `most` still mean something to an engine.
    pub open_ended: bool,
    /// Only `least` and `most`, for off and on.
    pub is_switch: bool,
    stops: Stops,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stops {
    Steps(&'static [(f64, f64, f64)]),
    StepsThenOff(&'static [(f64, f64, f64)]),
    TokenCounts,
}

impl Scale {
    /// Round counts on a log scale up to the whole vocabulary, then 0, which is off and keeps most.
    pub const TOKEN_COUNT: Self = Self {
        least: 0.0,
        most: MAX_TOKENS as f64,
        whole: true,
        open_ended: true,
        is_switch: false,
        stops: Stops::TokenCounts,
    };

    /// From 0 to 1, with most stops close to 0.
    pub const SMALL_SHARE: Self = Self::stepped(&[
        (0.0, 0.0009, 0.0001),
        (0.001, 0.009, 0.001),
        (0.01, 0.095, 0.005),
        (0.1, 0.29, 0.01),
        (0.3, 1.0, 0.025),
    ]);

    /// A floor on a token's probability, with most stops close to 0.
    pub const CUTOFF: Self =
        Self::stepped(&[(0.0, 0.0019, 0.0001), (0.002, 0.019, 0.001), (0.02, 0.5, 0.01)]);

    /// Stops in runs of `(first, last, step)`, which also give the range.
    pub const fn stepped(runs: &'static [(f64, f64, f64)]) -> Self {
        let (least, most) = (runs[0].0, runs[runs.len() - 1].1);
        Self {
            least,
            most,
            whole: false,
            open_ended: false,
            is_switch: false,
            stops: Stops::Steps(runs),
        }
    }

    /// Like [`stepped`](Self::stepped), for a filter that keeps more at each stop. Its first value is
    /// off, which keeps most, so that stop comes last.
    pub const fn widening(runs: &'static [(f64, f64, f64)]) -> Self {
        Self { stops: Stops::StepsThenOff(runs), ..Self::stepped(runs) }
    }

    /// This scale for whole numbers only.
    #[must_use]
    pub const fn whole(self) -> Self {
        Self { whole: true, ..self }
    }

    /// This scale with only its two ends.
    #[must_use]
    pub const fn switch(self) -> Self {
        Self { is_switch: true, ..self.whole() }
    }

    /// This scale with no upper limit in the engines.
    #[must_use]
    pub const fn open_ended(self) -> Self {
        Self { open_ended: true, ..self }
    }

    /// Whether `value` is in range.
    pub fn holds(&self, value: f64) -> bool {
        self.is_meaningful(value) && value <= self.most && (!self.whole || value.fract() == 0.0)
    }

    pub(crate) fn is_meaningful(&self, value: f64) -> bool {
        if self.is_switch {
            return value == self.least || value == self.most;
        }
        (self.least..=if self.open_ended { f64::MAX } else { self.most }).contains(&value)
    }

    /// The slider's stops from left to right, for a vocabulary of this size.
    pub fn stops(&self, vocabulary: usize) -> Vec<f64> {
        match self.stops {
            Stops::Steps(runs) => runs.iter().flat_map(steps).collect(),
            Stops::StepsThenOff(runs) => {
                runs.iter().flat_map(steps).skip(1).chain([self.least]).collect()
            }
            Stops::TokenCounts => {
                let decades = (0..6).map(|power| 10usize.pow(power));
                let larger = decades
                    .flat_map(|unit| [10, 12, 15, 20, 25, 30, 40, 50, 60, 80].map(|n| n * unit));
                let below = (1..10).chain(larger).take_while(|&count| count < vocabulary);
                below.chain([vocabulary, 0]).map(|count| count as f64).collect()
            }
        }
    }
}

/// Counted in millionths, so that every stop is the decimal that one would type.
fn steps(&(first, last, step): &(f64, f64, f64)) -> impl Iterator<Item = f64> {
    let [first, last, step] = [first, last, step].map(|value| (value * 1e6).round() as i32);
    (first..=last).step_by(step as usize).map(|units| f64::from(units) / 1e6)
}

/// The index of the one of `stops` that is closest to `value`.
pub fn nearest_stop(stops: &[f64], value: f64) -> usize {
    let distance = |index: usize| (stops[index] - value).abs();
    (0..stops.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
}
