//! How a text is to be decoded.

use super::{Choices, LanguageModel, Obstacle, prepare};
use crate::{Context, Distribution, Engine, Penalties, Settings};

/// How each token is picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Strategy {
    /// Always the likeliest token.
    Greedy,
    /// The likeliest text found by keeping `width` candidates.
    Beam {
        /// How many texts are extended at each step.
        width: usize,
    },
    /// A seeded draw from what the settings keep.
    Sample,
}

/// Everything that decides a text, besides the model and the prompt.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// How each token is picked.
    pub strategy: Strategy,
    /// Whose rules the penalties and the settings follow.
    pub engine: Engine,
    /// Only [`Strategy::Sample`] reads them.
    pub settings: Settings,
    /// They apply to every strategy.
    pub penalties: Penalties,
    /// The allowed answers; empty allows anything.
    pub choices: Vec<String>,
    /// Only [`Strategy::Sample`] reads it.
    pub seed: u64,
    /// The most tokens to add.
    pub max_tokens: usize,
}

impl Plan {
    /// `strategy` with every setting, penalty and constraint off.
    pub fn new(strategy: Strategy, max_tokens: usize) -> Self {
        Self {
            strategy,
            engine: Engine::TEXTBOOK,
            settings: Settings::OFF,
            penalties: Penalties::OFF,
            choices: Vec::new(),
            seed: 0,
            max_tokens,
        }
    }

    pub(super) fn prepare(
        &self,
        model: &impl LanguageModel,
        raw: &Distribution,
        context: Context,
    ) -> Result<Distribution, Obstacle> {
        let choices = Choices {
            strings: &self.choices,
            token_bytes: &|id| model.token_bytes(id as u32),
            end_token: model.end_token(),
        };
        let choices = Some(&choices).filter(|_| !self.choices.is_empty());
        Ok(prepare(raw, context, &self.penalties, &self.engine, choices)?.distribution)
    }
}
