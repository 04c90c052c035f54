//! Which API and engine a response came from, and whether it is an error.

use super::wire::{Choice, Event, Failure};
use crate::json::Shape;
use nucleus_sampling::Engine;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Api {
    Chat,
    Completions,
    Responses,
    LlamaCpp,
    Ollama,
    Gemini,
}

impl Api {
    pub fn of(event: &Event) -> Option<Self> {
        let name = event.event_type.text().or(event.object.text()).unwrap_or_default();
        if let Some(choices) = &event.choices {
            // A stream may open with an event that has no choices.
            let legacy = choices.first().map(|choice| choice.text.is_present());
            legacy.map(|legacy| if legacy { Self::Completions } else { Self::Chat })
        } else if event.candidates.is_some() || event.model_version.is_present() {
            Some(Self::Gemini)
        } else if event.output.is_some() || name.starts_with("response") {
            Some(Self::Responses)
        } else if event.completion_probabilities.is_some() || event.stop.is_present() {
            Some(Self::LlamaCpp)
        } else if event.done.is_present() {
            Some(Self::Ollama)
        } else {
            event.logprobs.is_present().then_some(Self::Chat)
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
        }
    }

    /// What a request needs for the response to list alternatives.
    pub fn parameters(self) -> &'static str {
        match self {
            Self::Chat | Self::Ollama => r#""logprobs": true, "top_logprobs": 20"#,
            Self::Completions => r#""logprobs": 5"#,
            Self::Responses => r#""include": ["message.output_text.logprobs"], "top_logprobs": 20"#,
            Self::LlamaCpp => r#""n_probs": 20"#,
            Self::Gemini => r#""generationConfig": {"responseLogprobs": true, "logprobs": 20}"#,
        }
    }
}

/// The name of the engine, from fields that only it sends.
pub fn engine(event: &Event) -> Option<&'static str> {
    let any_choice = |test: fn(&Choice) -> bool| event.choices.iter().flatten().any(test);
    let fingerprint = event.system_fingerprint.text().unwrap_or_default();
    // llama.cpp's fingerprint is its build, such as b9222-3c585b3.
    let build = fingerprint.strip_prefix('b').and_then(|rest| rest.split_once('-'));
    if any_choice(|choice| choice.matched_stop.is_present()) {
        Some(Engine::SGLANG.name)
    } else if any_choice(|choice| choice.stop_reason.is_present())
        || event.prompt_logprobs.is_present()
        || event.prompt_token_ids.is_present()
    {
        Some(Engine::VLLM.name)
    } else if matches!(Api::of(event), Some(Api::LlamaCpp | Api::Ollama))
        || event.timings.is_present()
        || fingerprint == "fp_ollama"
        || build.is_some_and(|(number, _)| number.parse::<u32>().is_ok())
    {
        Some(Engine::LLAMA_CPP.name)
    } else {
        None
    }
}

/// What the server said went wrong, if `event` is an error.
pub fn failure<'e>(event: &'e Event) -> Option<&'e str> {
    let said = |failure: &'e Failure| failure.message.text().unwrap_or_default();
    let is_error = [&event.event_type, &event.object].iter().any(|f| f.text() == Some("error"));
    match (&event.error, &event.detail) {
        (Shape::Object(failure), _) | (_, Shape::Object(failure)) => Some(said(failure)),
        (_, Shape::List(failures)) => failures.first().map(said),
        _ if is_error => Some(event.message.text().unwrap_or_default()),
        (error, detail) => error.text().or(detail.text()),
    }
}
