//! What code can be copied for, and how close each can come to the screen.

use crate::hosted;
use nucleus_sampling::decoding::Plan;
use nucleus_sampling::{Engine, Penalties, Stage, Window};

/// An engine or an API that code is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Target {
    Transformers,
    Vllm,
    LlamaCpp,
    Ollama,
    Sglang,
    MlxLm,
    OpenAi,
}

impl Target {
    /// In the order that they are offered.
    pub const ALL: [Self; 7] = [
        Self::Transformers,
        Self::Vllm,
        Self::LlamaCpp,
        Self::Ollama,
        Self::Sglang,
        Self::MlxLm,
        Self::OpenAi,
    ];

    /// Its rules.
    pub fn engine(self) -> &'static Engine {
        match self {
            Self::Transformers => &Engine::TRANSFORMERS,
            Self::Vllm => &Engine::VLLM,
            Self::LlamaCpp => &Engine::LLAMA_CPP,
            Self::Ollama => &Engine::OLLAMA,
            Self::Sglang => &Engine::SGLANG,
            Self::MlxLm => &Engine::MLX_LM,
            Self::OpenAi => &hosted::OPENAI,
        }
    }

    /// What really runs when the [code](Self::code) for `shown` does.
    pub fn plan(self, shown: &Plan) -> Plan {
        let (mut engine, mut penalties) = (*self.engine(), shown.penalties);
        if self == Self::LlamaCpp {
            engine = engine.reordered(&shown.engine.order);
        }
        let window = shown.engine.penalties.repetition;
        if matches!(self, Self::LlamaCpp | Self::Ollama) && window != Window::Generated {
            (engine.penalties.repetition, engine.penalties.counts) = (window, Some(window));
        }
        if self == Self::Transformers {
            // Its code says `do_sample=False` for temperature 0.
            engine.limits = &[];
            penalties = Penalties { repetition: penalties.repetition, ..Penalties::OFF };
        }
        if self == Self::OpenAi {
            penalties.repetition = 1.0;
        }
        let lacked = Stage::ALL.iter().filter(|&&stage| !engine.runs(stage, &shown.settings));
        let settings = lacked.fold(shown.settings, |settings, &stage| settings.without(stage));
        let takes_choices = matches!(self, Self::Vllm | Self::LlamaCpp | Self::Sglang);
        let choices = if takes_choices { shown.choices.clone() } else { Vec::new() };
        Plan { engine, settings, penalties, choices, ..*shown }
    }
}
