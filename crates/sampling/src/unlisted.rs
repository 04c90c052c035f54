//! What can be said about the tokens that an API did not list.
//!
//! None is likelier than the last listed token, and logprobs also give their total probability.
//! So they lie between two extremes: *packed*, as few as possible, and *spread* evenly over
//! the largest vocabulary we accept. Every bound here is the weight of one of those.

use crate::bounds::Span;
use crate::distribution::{Distribution, MAX_TOKENS};
use crate::search::first_where;

/// Logprobs arrive as float32, so a remainder this small cannot be told from none.
const ROUNDING: f64 = 1e-6;

/// All weights are relative to that of one listed token.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unlisted {
    /// Their weight together, at temperature 1.
    mass: Span,
    rounding: f64,
    /// The most that one of them can weigh, at temperature 1.
    ceiling: f64,
    inverse_temperature: f64,
    /// They may weigh less than that temperature says.
    is_steeper: bool,
}

impl Unlisted {
    /// The token with logit `top` weighs 1.
    pub fn of(distribution: &Distribution, top: f64, temperature: f64) -> Option<Self> {
        if !distribution.is_partial() {
            return None;
        }
        let ceiling =
            (distribution.logit(distribution.live() - 1) - top).exp().max(f64::MIN_POSITIVE);
        let scale = (-top).exp().min(f64::MAX);
        let (low, high) = match distribution.unlisted() {
            None => (0.0, ceiling * MAX_TOKENS as f64),
            Some(mass) if mass < ROUNDING => (0.0, ROUNDING * scale),
            Some(mass) => (mass * scale, mass * scale),
        };
        let (rounding, inverse_temperature) = (ROUNDING * scale, temperature.recip());
        Some(Self {
            mass: Span { low, high },
            rounding,
            ceiling,
            inverse_temperature,
            is_steeper: false,
        })
    }

    /// This tail when each gap below the top logit has grown by `factor` or more.
    pub fn steeper_than(self, factor: f64) -> Self {
        let inverse_temperature =
            self.inverse_temperature.min(f64::MAX) * factor.max(f64::MIN_POSITIVE);
        Self { inverse_temperature, is_steeper: true, ..self }
    }

    fn heat(&self, weight: f64) -> f64 {
        if self.inverse_temperature == 1.0 { weight } else { weight.powf(self.inverse_temperature) }
    }

    /// The weight of the first `count` tokens when `mass` is packed.
    fn packed(&self, mass: f64, count: usize) -> f64 {
        let full = (mass / self.ceiling).floor().min(count as f64);
        let rest = if full < count as f64 { (mass - full * self.ceiling).max(0.0) } else { 0.0 };
        full * self.heat(self.ceiling) + self.heat(rest)
    }

    /// The weight of `count` tokens that share `mass` evenly.
    fn spread(&self, mass: f64, count: usize) -> f64 {
        let count = count.min(MAX_TOKENS) as f64;
        count * self.heat((mass / count).min(self.ceiling))
    }

    /// The most that the first `count` of them can weigh. Heat favours a spread tail, cold a packed one.
    pub fn most_weight(&self, count: usize) -> f64 {
        match count {
            0 => 0.0,
            _ if self.inverse_temperature >= 1.0 => self.packed(self.mass.high, count),
            _ => self.spread(self.mass.high, count),
        }
    }

    /// What they weigh together.
    pub fn weight(&self) -> Span {
        if self.is_steeper {
            return Span { low: 0.0, high: self.most_weight(usize::MAX) };
        }
        if self.inverse_temperature == 1.0 {
            return self.mass;
        }
        let packed = self.packed_weight(usize::MAX);
        // Heat would turn what rounding leaves over into a token of some weight.
        let least = self.packed((self.mass.low - self.rounding * ROUNDING).max(0.0), usize::MAX);
        let low = least.min(self.spread(self.mass.low, MAX_TOKENS));
        Span { low, high: self.most_weight(usize::MAX).max(packed) }
    }

    /// The weight of the first `count` in the packed extreme, which draws use.
    pub fn packed_weight(&self, count: usize) -> f64 {
        self.packed(self.mass.low, count)
    }

    /// The fewest that there can be.
    pub fn fewest(&self) -> usize {
        (((self.mass.low - self.rounding) / self.ceiling).ceil() as usize).min(MAX_TOKENS)
    }

    /// The most of them that can each weigh `floor` or more at temperature 1.
    pub fn most_above(&self, floor: f64) -> usize {
        if floor > self.ceiling { 0 } else { (self.mass.high / floor) as usize }
    }

    /// The fewest of them that could weigh `target` together.
    pub fn fewest_reaching(&self, target: f64) -> usize {
        let reaches = |count| self.most_weight(count) >= target;
        // Usually few do, so look among few first.
        let most = (0..MAX_TOKENS.ilog2()).map(|power| 1 << power).find(|&count| reaches(count));
        first_where(1..most.unwrap_or(MAX_TOKENS), reaches)
    }
}
