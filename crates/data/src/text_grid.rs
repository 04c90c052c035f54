//! Continuations of one prompt, recorded across temperature and top-p.

use crate::ModelInfo;
use serde::{Deserialize, Serialize};

/// Every pair of some temperatures and some values of top-p, under the textbook's rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextGrid {
    /// The model that wrote them.
    pub model: &'static ModelInfo,
    /// What they all continue.
    pub prompt: String,
    /// By temperature, then by top-p.
    pub cells: Vec<GridCell>,
}

/// The texts of one setting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GridCell {
    /// The temperature.
    pub temperature: f64,
    /// Top-p.
    pub top_p: f64,
    /// By seed, from 1.
    pub texts: Vec<GridText>,
}

/// One continuation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GridText {
    /// The text after the prompt.
    pub text: String,
    /// Its perplexity under the raw model.
    pub perplexity: f64,
    /// The share of its tokens that lie in repeated phrases.
    pub repetition_rate: f64,
}

impl GridCell {
    fn mean(&self, of: impl Fn(&GridText) -> f64) -> f64 {
        self.texts.iter().map(of).sum::<f64>() / self.texts.len() as f64
    }

    /// The mean of its texts' repetition rates.
    pub fn repetition_rate(&self) -> f64 {
        self.mean(|text| text.repetition_rate)
    }

    /// The geometric mean of its texts' perplexities.
    pub fn perplexity(&self) -> f64 {
        self.mean(|text| text.perplexity.ln()).exp()
    }
}
