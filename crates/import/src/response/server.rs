//! Which API and engine a response came from, and whether it is an error.

use super::step;
use crate::tree::Node;
use nucleus_sampling::Engine;

/// OpenAI's choices, Gemini's candidates and the outputs of vLLM's Python API.
pub const CHOICES: [&str; 3] = ["choices", "candidates", "outputs"];
/// A Responses event, a line of a batch's results and a LangChain message each wrap a response.
pub const WRAPPED: [&str; 3] = ["response", "body", "response_metadata"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Api {
    Chat,
    Completions,
    Responses,
    LlamaCpp,
    Ollama,
    Gemini,
    Sglang,
    Tgi,
    Kobold,
}

impl Api {
    pub fn of(event: &Node) -> Option<Self> {
        let name = event.first_of(&["type", "object"]).written();
        let has = |names: &[&str]| names.iter().any(|name| event.has_field(name));
        if event.get("choices").is_list() {
            // A stream may open with an event that has no choices.
            let first = event.get("choices").items().first()?;
            Some(if first.has_field("text") && !first.has_field("delta") {
                Self::Completions
            } else {
                Self::Chat
            })
        } else if has(&["candidates", "model_version", "top_candidates"]) {
            Some(Self::Gemini)
        } else if event.get("output").is_list() || name.starts_with("response") {
            Some(Self::Responses)
        } else if has(&["completion_probabilities", "stop"]) {
            Some(Self::LlamaCpp)
        } else if has(&["done"]) {
            Some(Self::Ollama)
        } else if has(&["meta_info", "output_token_logprobs"]) {
            Some(Self::Sglang)
        } else if has(&["generated_text"]) {
            Some(Self::Tgi)
        } else {
            // A list of plain numbers may go by this name too.
            let has_logprobs =
                has(&["logprobs"]) && event.get("logprobs").item(0).number().is_none();
            let has_outputs = event.get("outputs").item(0).is_map();
            (has_logprobs || has_outputs || has(&["prompt_logprobs"]) || step::is_logprobs(event))
                .then_some(Self::Chat)
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Chat => "Chat Completions",
            Self::Completions => "Completions",
            Self::Responses => "Responses",
            Self::LlamaCpp => "llama.cpp",
            Self::Ollama => "Ollama",
            Self::Gemini => "Gemini",
            Self::Sglang => "SGLang",
            Self::Tgi => "Text Generation Inference",
            Self::Kobold => "KoboldCpp",
        }
    }

    /// What a request needs for the response to list alternatives.
    pub fn parameters(self) -> &'static str {
        match self {
            Self::Chat | Self::Ollama | Self::Kobold => r#""logprobs": true, "top_logprobs": 20"#,
            Self::Completions => r#""logprobs": 5"#,
            Self::Responses => r#""include": ["message.output_text.logprobs"], "top_logprobs": 20"#,
            Self::LlamaCpp => r#""n_probs": 20"#,
            Self::Gemini => r#""generationConfig": {"responseLogprobs": true, "logprobs": 20}"#,
            Self::Sglang => r#""return_logprob": true, "top_logprobs_num": 20"#,
            Self::Tgi => r#""parameters": {"details": true, "top_n_tokens": 5}"#,
        }
    }
}

/// Whether `node` is a response, one of its events, its `logprobs` member, or an error.
pub fn is_response(node: &Node) -> bool {
    has_result(node) || Api::of(node).is_some() || failure(node).is_some()
}

/// Whether `node` is surely a server's answer. A request shares many of a response's fields.
pub fn has_result(node: &Node) -> bool {
    let results = ["output", "completion_probabilities", "meta_info", "generation_settings"];
    CHOICES.iter().chain(&results).any(|name| node.get(name).nests())
        || WRAPPED.iter().any(|name| node.get(name).is_map() && is_response(node.get(name)))
}

/// The name of the engine, from fields that only it sends.
pub fn engine(event: &Node) -> Option<&'static str> {
    let choices = event.first_of(&CHOICES).items();
    let has = |name| choices.iter().chain([event]).any(|part| part.get(name).is_present());
    let fingerprint = event.get("system_fingerprint").written();
    // llama.cpp's fingerprint is its build, such as b9222-3c585b3.
    let build = fingerprint.strip_prefix('b').and_then(|rest| rest.split_once('-'));
    if has("matched_stop") || Api::of(event) == Some(Api::Sglang) {
        Some(Engine::SGLANG.name)
    } else if has("stop_reason") || has("prompt_logprobs") || has("prompt_token_ids") {
        Some(Engine::VLLM.name)
    } else if Api::of(event) == Some(Api::Ollama) || fingerprint == "fp_ollama" {
        Some(Engine::OLLAMA.name)
    } else if Api::of(event) == Some(Api::LlamaCpp)
        || has("timings")
        || build.is_some_and(|(number, _)| number.parse::<u32>().is_ok())
    {
        Some(Engine::LLAMA_CPP.name)
    } else {
        // mlx-lm's is its version, MLX's and the platform, such as 0.32.2-0.31.1-macOS-15.5-arm64.
        let is_version =
            |part: &str| part.split('.').filter(|n| n.parse::<u32>().is_ok()).count() > 2;
        (fingerprint.split('-').take(2).filter(|part| is_version(part)).count() == 2)
            .then_some(Engine::MLX_LM.name)
    }
}

/// What the server said went wrong, if `event` is an error.
pub fn failure(event: &Node) -> Option<String> {
    let is_error = ["type", "object"].iter().any(|name| event.get(name).written() == "error");
    let field = ["error", "detail"]
        .into_iter()
        .find(|name| event.has_field(name) && !event.get(name).is_null());
    let failure = field.map(|name| event.get(name)).or(is_error.then_some(event))?;
    let failure = failure.items().first().unwrap_or(failure);
    let said = failure.first_of(&["message", "msg"]).string().or(failure.string());
    said.or(failure.is_map().then(String::new))
}
