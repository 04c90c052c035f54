//! A whole distribution in about 2 kB, so that a text can have one at every position.

use crate::histogram::Histogram;
use nucleus_sampling::{Distribution, InvalidDistribution};
use serde::{Deserialize, Serialize};

const STEPS_PER_LOGIT: f32 = 64.0;
/// Logits this far below the head, such as a mask of -1e9, would need too many steps.
const DEPTH: f32 = 128.0;

/// The likeliest tokens exactly, and a histogram of the rest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Condensed {
    /// Falling, with their ids.
    head: Vec<(f32, u32)>,
    tail: Histogram,
    /// How many tokens lie below the histogram, and the highest of their logits.
    deep: (u32, f32),
    size: u32,
    /// The logarithm of the sum that softmax divides by.
    log_total: f64,
}

impl Condensed {
    /// How many tokens are kept exactly.
    pub const EXACT: usize = 64;

    /// From logits by token id; `-inf` masks a token. Nothing is sorted but the head.
    ///
    /// # Errors
    /// When a logit is NaN or +inf, or all are masked.
    pub fn new(logits: &[f32]) -> Result<Self, InvalidDistribution> {
        let mut head: Vec<(f32, u32)> = Vec::with_capacity(Self::EXACT + 1);
        let mut lowest = f32::NEG_INFINITY;
        for (id, &logit) in logits.iter().enumerate() {
            if logit.is_nan() || logit == f32::INFINITY {
                return Err(InvalidDistribution::BadValue(id));
            }
            if logit > lowest {
                head.insert(head.partition_point(|other| other.0 >= logit), (logit, id as u32));
                head.truncate(Self::EXACT);
                lowest = head.get(Self::EXACT - 1).map_or(lowest, |last| last.0);
            }
        }
        let &(last, last_id) = head.last().ok_or(InvalidDistribution::Empty)?;
        let (mut tail, mut deep) = (Histogram::new(last, STEPS_PER_LOGIT), (0, f32::MIN));
        let (top, mut total) = (head[0].0, 0.0);
        for (id, &logit) in logits.iter().enumerate().filter(|(_, logit)| logit.is_finite()) {
            total += f64::from((logit - top).exp());
            if last - logit > DEPTH {
                deep = (deep.0 + 1, logit.max(deep.1));
            } else if logit < last || (logit == last && id > last_id as usize) {
                tail.add(logit.into());
            }
        }
        let log_total = f64::from(top) + total.ln();
        Ok(Self { head, tail, deep, size: logits.len() as u32, log_total })
    }

    /// From a whole distribution whose logits were float32.
    ///
    /// # Errors
    /// When they were not.
    pub fn of(distribution: &Distribution) -> Result<Self, InvalidDistribution> {
        let mut logits = vec![f32::NEG_INFINITY; distribution.vocabulary_listed()];
        for (&id, &logit) in distribution.ids().iter().zip(distribution.logits()) {
            logits[id as usize] = logit as f32;
        }
        Self::new(&logits)
    }

    /// The rank that token `id` has among `logits`, without sorting them.
    pub fn rank_among(logits: &[f32], id: usize) -> usize {
        let (before, after) = logits.split_at(id);
        let count = |part: &[f32], test: fn(&f32, &f32) -> bool| {
            part.iter().filter(|other| test(other, &logits[id])).count()
        };
        count(before, f32::ge) + count(after, f32::gt)
    }

    /// The size of the vocabulary.
    pub fn size(&self) -> usize {
        self.size as usize
    }

    /// The token ids of the first ranks.
    pub fn ids(&self) -> impl Iterator<Item = u32> {
        self.head.iter().map(|token| token.1)
    }

    /// Only the exact head, as an API would list it, with each token's rank as its id.
    ///
    /// # Errors
    /// When the file was damaged.
    pub fn head(&self) -> Result<Distribution, InvalidDistribution> {
        let logprob = |&(logit, _): &(f32, u32)| f64::from(logit) - self.log_total;
        Distribution::from_top_logprobs(self.head.iter().map(logprob))
    }

    /// The whole distribution, approximate past the head, with each token's rank as its id.
    ///
    /// # Errors
    /// When the file was damaged.
    pub fn expanded(&self) -> Result<Distribution, InvalidDistribution> {
        let mut logits = Vec::with_capacity(self.size as usize);
        logits.extend(self.head.iter().map(|token| f64::from(token.0)));
        self.tail.spread_into(&mut logits);
        logits.extend(std::iter::repeat_n(f64::from(self.deep.1), self.deep.0 as usize));
        logits.resize(self.size as usize, f64::NEG_INFINITY);
        Distribution::from_logits(logits)
    }
}
