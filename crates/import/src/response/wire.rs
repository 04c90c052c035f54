//! The fields that we read from every server's JSON. Servers mix each other's shapes, so one set
//! of types with optional fields covers them all.

use crate::json::{Bytes, Members, Scalar, Shape};
use serde::Deserialize;

/// A whole response, or one event of a stream.
#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct Event<'a> {
    #[serde(rename = "type")]
    pub event_type: Scalar,
    pub object: Scalar,
    pub model: Scalar,
    #[serde(rename = "modelVersion", alias = "model_version")]
    pub model_version: Scalar,

    pub error: Shape<Failure>,
    pub message: Scalar,
    pub detail: Shape<Failure, Failure>,

    pub choices: Option<Vec<Choice<'a>>>,
    pub candidates: Option<Vec<Choice<'a>>>,
    pub logprobs: Logprobs<'a>,
    pub completion_probabilities: Option<Vec<Token<'a>>>,
    pub output: Option<Vec<OutputItem<'a>>>,
    /// A Responses event, or a line of a batch's results, wraps a response. Ollama has text here.
    #[serde(alias = "body")]
    pub response: Shape<Box<Event<'a>>>,
    pub done: Scalar,
    pub stop: Scalar,

    // These only show which server it is.
    pub system_fingerprint: Scalar,
    pub timings: Scalar,
    pub prompt_logprobs: Scalar,
    pub prompt_token_ids: Scalar,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Failure {
    #[serde(alias = "msg")]
    pub message: Scalar,
}

/// One of OpenAI's choices or Gemini's candidates.
#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct Choice<'a> {
    pub index: Option<u32>,
    pub text: Scalar,
    #[serde(alias = "logprobsResult", alias = "logprobs_result")]
    pub logprobs: Logprobs<'a>,
    #[serde(alias = "finishReason")]
    pub finish_reason: Scalar,
    /// Only vLLM has this.
    pub stop_reason: Scalar,
    /// Only SGLang has this.
    pub matched_stop: Scalar,
}

/// An item of a Responses output, or a part of one.
#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct OutputItem<'a> {
    pub content: Option<Vec<OutputItem<'a>>>,
    pub logprobs: Logprobs<'a>,
}

pub type Logprobs<'a> = Shape<LogprobLists<'a>, Token<'a>>;

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct LogprobLists<'a> {
    // Chat completions.
    pub content: Option<Vec<Token<'a>>>,
    pub refusal: Option<Vec<Token<'a>>>,
    // Legacy completions.
    pub tokens: Option<Vec<Bytes<'a>>>,
    pub token_logprobs: Option<Vec<Scalar>>,
    pub top_logprobs: Option<Vec<Option<Members<'a, Scalar>>>>,
    // Gemini.
    #[serde(alias = "chosenCandidates")]
    pub chosen_candidates: Option<Vec<Token<'a>>>,
    #[serde(alias = "topCandidates")]
    pub top_candidates: Option<Vec<TopCandidates<'a>>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct TopCandidates<'a> {
    pub candidates: Option<Vec<Token<'a>>>,
}

/// A sampled token with its alternatives, or one of those.
#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct Token<'a> {
    #[serde(alias = "tokenId", alias = "token_id")]
    pub id: Option<u32>,
    #[serde(alias = "tok_str", alias = "content")]
    pub token: Option<Bytes<'a>>,
    pub bytes: Option<Bytes<'a>>,
    #[serde(alias = "logProbability", alias = "log_probability")]
    pub logprob: Scalar,
    pub prob: Scalar,
    pub top_logprobs: Option<Vec<Token<'a>>>,
    /// llama.cpp with `post_sampling_probs`.
    pub top_probs: Option<Vec<Token<'a>>>,
    /// Older llama.cpp.
    pub probs: Option<Vec<Token<'a>>>,
}
