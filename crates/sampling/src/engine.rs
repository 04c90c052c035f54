//! Inference engines as data: an order of stages, tie and equality rules, and valid ranges.

use crate::{PenaltyRules, Settings, Stage, Window};
use Stage::{MinP, Temperature, TopK, TopP};

/// How one engine applies the settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Engine {
    /// Its name in links.
    pub name: &'static str,
    /// The release that the rules were checked against.
    pub version: &'static str,
    /// The order in which the stages run.
    pub order: [Stage; 4],
    /// The filter that also keeps every token tied with the last one it keeps.
    pub keeps_ties: Option<Stage>,
    /// Top-p ignores a top-k cut just before it, instead of renormalising first.
    pub joint_top_k_top_p: bool,
    /// Top-p goes on until the sum is above p, so at equality it keeps one token more.
    pub top_p_must_exceed: bool,
    /// What it uses when a request names nothing.
    pub defaults: Settings,
    /// Values that it does not take at face value.
    pub limits: &'static [Limit],
    /// Which earlier tokens its penalties count.
    pub penalties: PenaltyRules,
}

/// A value that an engine refuses or reads as "off".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limit {
    /// The setting concerned.
    pub stage: Stage,
    /// The values concerned.
    pub when: Condition,
    /// What the engine does about them.
    pub reaction: Reaction,
}

/// The values that a [`Limit`] concerns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    /// Exactly 0.
    Zero,
    /// Above this value.
    Above(f64),
    /// The size of the vocabulary, or more.
    WholeVocabulary,
    /// Negative, not a number, or a share above 1.
    Meaningless,
}

/// What an engine does at a [`Limit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// It answers with an error.
    Refuses,
    /// It skips the stage.
    ReadsAsOff,
}

/// The engine would answer these settings with an error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refusal {
    /// The setting that it refuses.
    pub stage: Stage,
    /// What is wrong with the value.
    pub when: Condition,
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the engine refuses {} ", self.stage.name())?;
        match self.when {
            Condition::Zero => write!(f, "of 0"),
            Condition::Above(most) => write!(f, "above {most}"),
            Condition::WholeVocabulary => write!(f, "as large as the vocabulary"),
            Condition::Meaningless => write!(f, "outside its range"),
        }
    }
}

impl std::error::Error for Refusal {}

const fn refuses(stage: Stage, when: Condition) -> Limit {
    Limit { stage, when, reaction: Reaction::Refuses }
}

impl Engine {
    /// Holtzman et al. (2020) in the usual order. Among tied tokens the lower id wins.
    pub const TEXTBOOK: Self = Self {
        name: "textbook",
        version: "",
        order: Stage::ALL,
        keeps_ties: None,
        joint_top_k_top_p: false,
        top_p_must_exceed: false,
        defaults: Settings::OFF,
        limits: &[],
        penalties: PenaltyRules::counting(Window::Everything),
    };

    /// Hugging Face Transformers.
    pub const TRANSFORMERS: Self = Self {
        name: "transformers",
        version: "5.27.1",
        keeps_ties: Some(TopK),
        defaults: Settings { top_k: 50, ..Settings::OFF },
        limits: &[refuses(Temperature, Condition::Zero)],
        penalties: PenaltyRules { counts: None, ..Self::TEXTBOOK.penalties },
        ..Self::TEXTBOOK
    };

    /// llama.cpp. Recent Ollama runs the same chain.
    pub const LLAMA_CPP: Self = Self {
        name: "llama.cpp",
        version: "b9222",
        order: [TopK, TopP, MinP, Temperature],
        defaults: Settings { temperature: 0.8, top_k: 40, top_p: 0.95, min_p: 0.05 },
        penalties: PenaltyRules::counting(Window::Last(64)),
        ..Self::TEXTBOOK
    };

    /// vLLM's PyTorch path. Its GPU kernels treat ties differently.
    pub const VLLM: Self = Self {
        name: "vllm",
        version: "0.33.0",
        order: [Temperature, MinP, TopK, TopP],
        keeps_ties: Some(TopK),
        limits: &[refuses(TopP, Condition::Zero), refuses(Temperature, Condition::Above(2.0))],
        penalties: PenaltyRules { counts: Some(Window::Generated), ..Self::TEXTBOOK.penalties },
        ..Self::TEXTBOOK
    };

    /// SGLang's PyTorch path. Its GPU kernels treat ties differently.
    pub const SGLANG: Self = Self {
        name: "sglang",
        version: "1.0.1",
        joint_top_k_top_p: true,
        top_p_must_exceed: true,
        limits: &[refuses(TopP, Condition::Zero)],
        penalties: PenaltyRules { counts_first: true, ..PenaltyRules::counting(Window::Generated) },
        ..Self::TEXTBOOK
    };

    /// Apple's mlx-lm.
    pub const MLX_LM: Self = Self {
        name: "mlx-lm",
        version: "0.32.2",
        order: [TopP, MinP, TopK, Temperature],
        keeps_ties: Some(TopP),
        defaults: Settings { temperature: 0.0, ..Settings::OFF },
        limits: &[
            Limit { stage: TopP, when: Condition::Zero, reaction: Reaction::ReadsAsOff },
            refuses(TopK, Condition::WholeVocabulary),
        ],
        penalties: PenaltyRules::counting(Window::Last(20)),
        ..Self::TEXTBOOK
    };

    /// Every engine, the textbook first.
    pub const ALL: [Self; 6] = [
        Self::TEXTBOOK,
        Self::TRANSFORMERS,
        Self::LLAMA_CPP,
        Self::VLLM,
        Self::SGLANG,
        Self::MLX_LM,
    ];

    /// The engine with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|engine| engine.name == name)
    }

    /// The settings as this engine reads them, on a vocabulary of the given size if that is known.
    ///
    /// # Errors
    /// When the engine would refuse one of them.
    pub fn read(
        &self,
        settings: &Settings,
        vocabulary: Option<usize>,
    ) -> Result<Settings, Refusal> {
        if let Some(stage) = settings.first_invalid() {
            return Err(Refusal { stage, when: Condition::Meaningless });
        }
        let mut read = *settings;
        for &Limit { stage, when, reaction } in self.limits {
            let value = settings.get(stage);
            let applies = match when {
                Condition::Zero => value == 0.0,
                Condition::Above(most) => value > most,
                Condition::WholeVocabulary => vocabulary.is_some_and(|size| value >= size as f64),
                Condition::Meaningless => false,
            };
            match reaction {
                _ if !applies => {}
                Reaction::Refuses => return Err(Refusal { stage, when }),
                Reaction::ReadsAsOff => read = read.with(stage, Settings::OFF.get(stage)),
            }
        }
        Ok(read)
    }

    /// Whether `stage` runs on logits that temperature has already divided.
    pub fn is_heated_at(&self, stage: Stage) -> bool {
        self.order.iter().take_while(|&&earlier| earlier != stage).any(|&s| s == Temperature)
    }
}
