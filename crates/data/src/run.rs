//! A text that the model is asked for, and the text that it wrote.

use crate::ModelInfo;
use nucleus_sampling::decoding::{Branch, Step, Strategy};
use nucleus_sampling::{Engine, Penalties, Settings, Stage};
use serde::{Deserialize, Serialize};

/// The widest beam search that the model runs.
pub const MAX_BEAM_WIDTH: usize = 8;

/// Everything that decides a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The model that writes.
    pub model: &'static ModelInfo,
    /// The prompt, before any chat template.
    pub prompt: String,
    /// The ids of tokens already generated after it, to continue from.
    pub generated: Vec<u32>,
    /// How each token is picked.
    pub strategy: Strategy,
    /// The name of an [`Engine`].
    pub engine: String,
    /// Only sampling reads them.
    pub settings: Settings,
    /// Stages that take each other's places in the engine's order; usually none.
    pub order: Vec<Stage>,
    /// They apply to every strategy.
    pub penalties: Penalties,
    /// The allowed answers; empty allows anything.
    pub choices: Vec<String>,
    /// Only sampling reads it.
    pub seed: u64,
    /// The most tokens to add after `generated`.
    pub max_tokens: usize,
}

impl Request {
    /// `strategy` on the base model under the textbook's rules, with everything else off.
    pub fn new(prompt: &str, strategy: Strategy, max_tokens: usize) -> Self {
        Self {
            model: ModelInfo::base(),
            prompt: prompt.into(),
            generated: Vec::new(),
            strategy,
            engine: Engine::TEXTBOOK.name.into(),
            settings: Settings::OFF,
            order: Vec::new(),
            penalties: Penalties::OFF,
            choices: Vec::new(),
            seed: 0,
            max_tokens,
        }
    }
}

/// The answer to a [`Request`], complete or not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// What was asked for.
    pub request: Request,
    /// The tokens added after the request's `generated`. The end token is never among them.
    pub tokens: Vec<RunToken>,
    /// The perplexity of `tokens` under the raw model.
    pub perplexity: f64,
    /// The share of `tokens` that lie in repeated phrases.
    pub repetition_rate: f64,
    /// For beam search, the texts kept at each step, with the bytes of their last tokens.
    pub beam_tree: Vec<Vec<(Branch, Vec<u8>)>>,
    /// `None` while it is still going.
    pub ending: Option<Ending>,
}

impl Run {
    /// Its tokens as text.
    pub fn text(&self) -> String {
        let bytes: Vec<u8> = self.tokens.iter().flat_map(|token| token.bytes.clone()).collect();
        String::from_utf8_lossy(&bytes).into()
    }
}

/// One token of a [`Run`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunToken {
    /// Its id, and how the raw model saw it.
    pub step: Step,
    /// Its bytes, which need not be whole characters.
    pub bytes: Vec<u8>,
    /// Whether it lies in a phrase that was generated before.
    pub repeated: bool,
}

/// Why a [`Run`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The end token was picked.
    EndToken,
    /// The request's `max_tokens` were added.
    Length,
    /// The text filled the model's context.
    ContextFull,
    /// The user stopped it.
    Stopped,
}
