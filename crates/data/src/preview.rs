//! The small file from which a recorded example's first chart is drawn.

use crate::{ModelInfo, Vocabulary};
use nucleus_sampling::{Distribution, InvalidDistribution};
use serde::{Deserialize, Serialize};

const LABELLED: usize = 40;
const EXACT: usize = 256;
const STEPS_PER_LOGIT: f64 = 1024.0;

/// A whole distribution in about 12 kB gzipped: the head exactly, and of the tail how many tokens
/// fall in each small step of logit. The exact logits and all labels replace it once they arrive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The model that it was recorded from.
    pub model: &'static ModelInfo,
    /// The prompt.
    pub prompt: String,
    /// Its token ids.
    pub prompt_tokens: Vec<u32>,
    /// The labels of the first ranks.
    pub labels: Vocabulary,
    /// The token ids of the same ranks.
    pub ids: Vec<u32>,
    head: Vec<f32>,
    tail_counts: Vec<u32>,
}

impl Preview {
    /// The preview of `distribution`, whose ids index `vocabulary`.
    pub fn new(
        model: &'static ModelInfo,
        prompt: &str,
        prompt_tokens: &[u32],
        distribution: &Distribution,
        vocabulary: &Vocabulary,
    ) -> Self {
        let (head, tail) = distribution.logits().split_at(EXACT.min(distribution.live()));
        let mut tail_counts = Vec::new();
        // Each rounding error is carried on to the next token, so that sums over the tail stay right.
        let mut carried = 0.0;
        for logit in tail {
            let position = (head[head.len() - 1] - logit) * STEPS_PER_LOGIT + carried;
            let step = position as usize;
            carried = position - (step as f64 + 0.5);
            tail_counts.resize(tail_counts.len().max(step + 1), 0);
            tail_counts[step] += 1;
        }
        let ids: Vec<u32> = distribution.ids().iter().copied().take(LABELLED).collect();
        Self {
            model,
            prompt: prompt.into(),
            prompt_tokens: prompt_tokens.into(),
            labels: ids.iter().map(|&id| vocabulary.get(id as usize).unwrap_or_default()).collect(),
            ids,
            head: head.iter().map(|&logit| logit as f32).collect(),
            tail_counts,
        }
    }

    /// The distribution, with each token's rank as its id.
    ///
    /// # Errors
    /// When the file was damaged.
    pub fn distribution(&self) -> Result<Distribution, InvalidDistribution> {
        let mut logits: Vec<f64> = self.head.iter().map(|&logit| logit.into()).collect();
        let start = logits.last().copied().unwrap_or(0.0);
        for (step, &count) in self.tail_counts.iter().enumerate() {
            // Spread evenly within the step: equal values would be ties that the model never had.
            let offset = |index: u32| step as f64 + (f64::from(index) + 0.5) / f64::from(count);
            logits.extend((0..count).map(|index| start - offset(index) / STEPS_PER_LOGIT));
        }
        Distribution::from_logits(logits)
    }
}
