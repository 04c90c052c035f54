//! The small file from which a recorded example's first chart is drawn.

use crate::histogram::Histogram;
use crate::{ModelInfo, Vocabulary};
use nucleus_sampling::{Distribution, InvalidDistribution};
use serde::{Deserialize, Serialize};

const LABELLED: usize = 40;
const EXACT: usize = 256;
const STEPS_PER_LOGIT: f32 = 1024.0;

/// What a model read before the token that it predicts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prompt {
    /// The model.
    #[serde(default = "ModelInfo::base")]
    pub model: &'static ModelInfo,
    /// In a chat, what the user wrote.
    pub message: Option<String>,
    /// The text that the token continues: in a chat, the answer so far.
    pub text: String,
}

impl Prompt {
    /// All of it, with the model's chat template around a message.
    pub fn templated(&self) -> String {
        self.message.as_deref().map(|message| self.model.templated(message)).unwrap_or_default()
            + &self.text
    }
}

/// A whole distribution in about 12 kB gzipped: the head exactly, and of the tail how many tokens
/// fall in each small step of logit. The exact logits and all labels replace it once they arrive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// What the model read.
    pub prompt: Prompt,
    /// Its token ids.
    pub prompt_tokens: Vec<u32>,
    /// The labels of the first ranks.
    pub labels: Vocabulary,
    /// The token ids of the same ranks.
    pub ids: Vec<u32>,
    head: Vec<f32>,
    tail: Histogram,
}

impl Preview {
    /// The preview of `distribution`, whose ids index `vocabulary`.
    pub fn new(
        prompt: Prompt,
        prompt_tokens: &[u32],
        distribution: &Distribution,
        vocabulary: &Vocabulary,
    ) -> Self {
        let (head, tail) = distribution.logits().split_at(EXACT.min(distribution.live()));
        let head: Vec<f32> = head.iter().map(|&logit| logit as f32).collect();
        let mut histogram = Histogram::new(head[head.len() - 1], STEPS_PER_LOGIT);
        // Each rounding error is carried on to the next token, so that sums over the tail stay right.
        tail.iter().fold(0.0, |carried, logit| logit + carried - histogram.add(logit + carried));
        let ids: Vec<u32> = distribution.ids().iter().copied().take(LABELLED).collect();
        Self {
            prompt,
            prompt_tokens: prompt_tokens.into(),
            labels: ids.iter().map(|&id| vocabulary.get(id as usize).unwrap_or_default()).collect(),
            ids,
            head,
            tail: histogram,
        }
    }

    /// The distribution, with each token's rank as its id.
    ///
    /// # Errors
    /// When the file was damaged.
    pub fn distribution(&self) -> Result<Distribution, InvalidDistribution> {
        let mut logits: Vec<f64> = self.head.iter().map(|&logit| logit.into()).collect();
        self.tail.spread_into(&mut logits);
        Distribution::from_logits(logits)
    }
}
