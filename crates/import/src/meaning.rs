//! What written values mean: their kind, and whether they are the whole distribution.

use crate::problem;
use nucleus_data::{Message, ValueKind};
use nucleus_sampling::Distribution;

/// A sum further above 1 than this, and than its digits explain, is a mistake.
pub const MOST_EXCESS: f64 = 0.02;
/// Many short values could hide almost anything in their rounding, but in practice it cancels.
const MOST_ROUNDING: f64 = 0.04;
/// Someone who types 0.5, 0.3 and 0.1 means that a tenth is missing, so 0.5 counts as 0.50.
const FEWEST_DECIMALS: i32 = 2;
/// Negative values that would hold less probability than this are logits, not a list of top tokens.
const LEAST_LISTED: f64 = 0.05;
/// Whole numbers beyond this are no teacher's logits.
pub const LARGEST_LOGIT: f64 = 50.0;

#[derive(Default)]
pub struct Values {
    pub numbers: Vec<f64>,
    /// The place of each number's last digit.
    decimals: Vec<i8>,
}

/// The probability that some values add up to.
struct Total {
    sum: f64,
    /// How far their rounding may have moved it.
    rounding: f64,
}

impl Total {
    fn is_one(&self) -> bool {
        (self.sum - 1.0).abs() <= self.rounding
    }

    fn is_too_much(&self) -> bool {
        self.sum - 1.0 > self.rounding.max(MOST_EXCESS)
    }
}

pub fn describe(kind: ValueKind) -> Message {
    Message::new(match kind {
        ValueKind::Logit => "import.kind.logit",
        ValueKind::Logprob => "import.kind.logprob",
        ValueKind::Probability => "import.kind.probability",
        ValueKind::Percent => "import.kind.percent",
        ValueKind::Count => "import.kind.count",
    })
}

fn logprob(kind: ValueKind, value: f64) -> f64 {
    match kind {
        ValueKind::Logit | ValueKind::Logprob => value,
        ValueKind::Probability | ValueKind::Count => value.ln(),
        ValueKind::Percent => (value / 100.0).ln(),
    }
}

impl Values {
    pub fn push(&mut self, number: f64, decimals: i32) {
        self.numbers.push(number);
        self.decimals.push(decimals.clamp(0, 100) as i8);
    }

    fn total(&self, kind: ValueKind) -> Total {
        let (mut sum, mut rounding) = (0.0, 0.0);
        for (&value, &decimals) in self.numbers.iter().zip(&self.decimals) {
            let half_step =
                |shift: i32| 0.5 * 0.1_f64.powi((i32::from(decimals) + shift).max(FEWEST_DECIMALS));
            let (probability, error) = match kind {
                ValueKind::Logprob => (value.exp(), value.exp() * half_step(0)),
                ValueKind::Percent => (value / 100.0, half_step(2)),
                _ => (value, half_step(0)),
            };
            sum += probability;
            rounding += error;
        }
        // However many digits are printed, a softmax in float32 is no better than this.
        let float32 = 1e-6 + 1e-9 * self.numbers.len() as f64;
        Total { sum, rounding: rounding.min(MOST_ROUNDING) + float32 }
    }

    /// The likeliest kind, for values that nothing names.
    pub fn guess(&self, labelled: bool, notes: &mut Vec<Message>) -> ValueKind {
        let least = self.numbers.iter().copied().fold(f64::INFINITY, f64::min);
        let most = self.numbers.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        notes.push(Message::new("import.guessed"));
        if least < 0.0 {
            let are_logprobs = most <= 0.0 && {
                let total = self.total(ValueKind::Logprob);
                let top = self.numbers.len() <= 100 || self.numbers.is_sorted_by(|a, b| a >= b);
                total.is_one() || (top && total.sum >= LEAST_LISTED && !total.is_too_much())
            };
            return if are_logprobs { ValueKind::Logprob } else { ValueKind::Logit };
        }
        let total = self.total(ValueKind::Probability);
        let whole = self.decimals.iter().all(|&decimals| decimals == 0);
        if total.sum > 0.0 && !total.is_too_much() {
            ValueKind::Probability
        } else if self.total(ValueKind::Percent).is_one() {
            ValueKind::Percent
        } else if whole && most > 0.0 && (labelled || most > LARGEST_LOGIT) {
            ValueKind::Count
        } else {
            if !whole && most <= 1.0 && total.is_too_much() {
                let sum = problem::percent(total.sum);
                notes.push(Message::new("import.not_probabilities").with("sum", sum));
            }
            ValueKind::Logit
        }
    }

    /// `partial` says that tokens are missing, whatever the sum.
    pub fn distribution(
        &self,
        kind: ValueKind,
        partial: bool,
        notes: &mut Vec<Message>,
    ) -> Result<Distribution, Message> {
        let logprobs = self.numbers.iter().map(|&value| logprob(kind, value));
        match kind {
            ValueKind::Logit => Distribution::from_logits(logprobs),
            ValueKind::Count => Distribution::from_logprobs(logprobs),
            _ => {
                let total = self.total(kind);
                let with_sum = |key| Message::new(key).with("sum", problem::percent(total.sum));
                if total.is_too_much() {
                    return Err(with_sum("import.sum_too_large"));
                }
                if partial || (total.sum < 1.0 && !total.is_one()) {
                    notes.push(with_sum("import.partial"));
                    Distribution::from_top_logprobs(logprobs)
                } else {
                    if (total.sum - 1.0).abs() > 1e-6 {
                        notes.push(with_sum("import.rescaled"));
                    }
                    Distribution::from_logprobs(logprobs)
                }
            }
        }
        // Each value was checked as it was read, which leaves this one way to fail.
        .map_err(|_| Message::new("import.no_probability"))
    }
}
