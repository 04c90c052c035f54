//! What written values mean: their kind, and whether they are the whole distribution.

use crate::problem;
use nucleus_data::{Message, ValueKind, move_mark};
use nucleus_sampling::{Distribution, InvalidDistribution};

/// A sum further above 1 than this, and than its digits explain, is a mistake.
pub const MOST_EXCESS: f64 = 0.02;
/// Many short values could hide almost anything in their rounding, but in practice it cancels.
const MOST_ROUNDING: f64 = 0.04;
/// Someone who types 0.5, 0.3 and 0.1 means that a tenth is missing, so 0.5 counts as 0.50.
const FEWEST_DECIMALS: i32 = 2;
/// The decimals of a number that was never rounded.
const EXACT: i32 = 16;
/// Negative values that would hold less probability than this are logits, not a list of top tokens.
const LEAST_LISTED: f64 = 0.05;
/// Whole numbers beyond this are no teacher's logits.
pub const LARGEST_LOGIT: f64 = 50.0;
/// Few logits are larger than this, and many a top token's percentage is.
const LARGE_LOGIT: f64 = 30.0;

#[derive(Clone, Default)]
pub struct Values {
    pub numbers: Vec<f64>,
    /// The place of each number's last digit.
    pub decimals: Vec<u8>,
}

/// The probability that some values add up to.
pub struct Total {
    pub sum: f64,
    /// How far their rounding may have moved it.
    rounding: f64,
}

impl Total {
    pub fn is_one(&self) -> bool {
        (self.sum - 1.0).abs() <= self.rounding
    }

    pub fn is_short(&self) -> bool {
        self.sum < 1.0 && !self.is_one()
    }

    pub fn is_too_much(&self) -> bool {
        self.sum - 1.0 > self.rounding.max(MOST_EXCESS)
    }
}

pub fn describe(kind: ValueKind, only_top: bool) -> Message {
    Message::new(match kind {
        ValueKind::Logit if only_top => "import.kind.top_logit",
        ValueKind::Logit => "import.kind.logit",
        ValueKind::Logprob => "import.kind.logprob",
        ValueKind::Probability => "import.kind.probability",
        ValueKind::Percent => "import.kind.percent",
        ValueKind::Count => "import.kind.count",
    })
}

pub fn logprob(kind: ValueKind, value: f64) -> f64 {
    match kind {
        ValueKind::Logit | ValueKind::Logprob => value,
        ValueKind::Probability | ValueKind::Count => value.ln(),
        ValueKind::Percent => (value / 100.0).ln(),
    }
}

impl FromIterator<(f64, i32)> for Values {
    fn from_iter<I: IntoIterator<Item = (f64, i32)>>(numbers: I) -> Self {
        let mut values = Self::default();
        numbers.into_iter().for_each(|(number, decimals)| values.push(number, decimals));
        values
    }
}

impl Values {
    pub fn push(&mut self, number: f64, decimals: i32) {
        self.numbers.push(number);
        self.decimals.push(decimals.clamp(0, 100) as u8);
    }

    pub fn remove(&mut self, index: usize) {
        self.decimals.remove(index);
        self.numbers.remove(index);
    }

    /// Moves a number's decimal mark to the right.
    pub fn move_mark(&mut self, index: usize, places: i8) {
        self.numbers[index] = move_mark(self.numbers[index], places);
        self.decimals[index] = self.decimals[index].saturating_add_signed(-places);
    }

    pub fn first(mut self, count: usize) -> Self {
        self.numbers.truncate(count);
        self.decimals.truncate(count);
        self
    }

    /// Gives the probabilities that were rounded down to 0 what their `logits` show them to be.
    pub fn restore_zeros(&mut self, kind: ValueKind, logits: &[f64]) {
        let top = (0..logits.len()).max_by(|&a, &b| logits[a].total_cmp(&logits[b])).unwrap_or(0);
        let scale = self.numbers[top];
        for (number, logit) in self.numbers.iter_mut().zip(logits) {
            if *number == 0.0 && kind != ValueKind::Logprob {
                *number = scale * (logit - logits[top]).exp();
            }
        }
    }

    /// Logits or counts as logprobs.
    pub fn normalised(&self, kind: ValueKind) -> Self {
        let logits = self.numbers.iter().map(|&value| logprob(kind, value));
        let top = logits.clone().fold(f64::NEG_INFINITY, f64::max);
        let total = top + logits.clone().map(|logit| (logit - top).exp()).sum::<f64>().ln();
        logits.map(|logit| (logit - total, EXACT)).collect()
    }

    pub fn fall(&self) -> bool {
        self.numbers.is_sorted_by(|a, b| a >= b)
    }

    pub fn has_signs_of(&self, kind: ValueKind) -> bool {
        match kind {
            ValueKind::Logit => true,
            // Float32 arithmetic can leave a certain token's logprob a hair above 0.
            ValueKind::Logprob => !self.numbers.iter().any(|&value| value >= 1e-6),
            _ => !self.numbers.iter().any(|&value| value < 0.0),
        }
    }

    pub fn total(&self, kind: ValueKind) -> Total {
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

    /// The kinds that values with no name could well be, likeliest first.
    pub fn likely_kinds(&self, labelled: bool) -> &'static [ValueKind] {
        use ValueKind::{Count, Logit, Logprob, Percent, Probability};
        let most = self.numbers.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        if !self.has_signs_of(Probability) {
            let are_logprobs = self.has_signs_of(Logprob) && {
                let total = self.total(Logprob);
                let top = self.numbers.len() <= 100 || self.fall();
                total.is_one() || (top && total.sum >= LEAST_LISTED && !total.is_too_much())
            };
            return if are_logprobs { &[Logprob] } else { &[Logit] };
        }
        let (shares, percentages) = (self.total(Probability), self.total(Percent));
        let whole = most > 0.0 && self.decimals.iter().all(|&decimals| decimals == 0);
        let top_percentages = most > LARGE_LOGIT && percentages.is_short();
        match (whole && (labelled || most > LARGEST_LOGIT), top_percentages) {
            _ if shares.sum > 0.0 && !shares.is_too_much() => &[Probability],
            _ if percentages.is_one() => &[Percent],
            (true, true) => &[Count, Percent],
            (true, false) if most > LARGEST_LOGIT => &[Count],
            (true, false) => &[Count, Logit],
            (false, true) => &[Logit, Percent],
            (false, false) => &[Logit],
        }
    }

    /// `partial` says that tokens are missing, whatever the sum.
    pub fn distribution(
        &self,
        kind: ValueKind,
        partial: bool,
    ) -> Result<Distribution, InvalidDistribution> {
        let logprobs = self.numbers.iter().map(|&value| logprob(kind, value));
        match kind {
            ValueKind::Logit | ValueKind::Count if partial => {
                Distribution::from_top_logits(logprobs)
            }
            ValueKind::Logit => Distribution::from_logits(logprobs),
            ValueKind::Count => Distribution::from_logprobs(logprobs),
            _ if partial || self.total(kind).is_short() => {
                Distribution::from_top_logprobs(logprobs)
            }
            _ => Distribution::from_logprobs(logprobs),
        }
    }

    /// Refuses probabilities that add up to too much, and says what is made of any other sum but 1.
    pub fn check_sum(&self, kind: ValueKind, partial: bool) -> Result<Option<Message>, Message> {
        if !is_share(kind) {
            return Ok(None);
        }
        let total = self.total(kind);
        let with_sum = |key| Message::new(key).with("sum", problem::percent(total.sum));
        if total.is_too_much() {
            Err(with_sum("import.sum_too_large"))
        } else if partial || total.is_short() {
            Ok(Some(with_sum("import.partial")))
        } else {
            Ok(((total.sum - 1.0).abs() > 1e-6).then(|| with_sum("import.rescaled")))
        }
    }
}

/// Whether values of this kind are shares of a known whole, so that their sum shows what is missing.
pub fn is_share(kind: ValueKind) -> bool {
    !matches!(kind, ValueKind::Logit | ValueKind::Count)
}

/// Whether `topk`'s ids show that it left tokens out, which sorting a whole vocabulary does not.
pub fn skips_ids(ids: &[u32]) -> bool {
    ids.iter().any(|&id| id as usize >= ids.len())
}
