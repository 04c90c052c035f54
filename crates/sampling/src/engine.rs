//! Inference engines as data: an order of stages, tie and equality rules, and valid ranges.

use crate::order::Order;
use crate::penalty::{PenaltyRules, Window};
use crate::sampler::{Role, Spellings};
use crate::samplers::Stage::{self, *};
use crate::settings::Settings;

/// How one engine applies the settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Engine {
    /// Its name in links.
    pub name: &'static str,
    /// The release that the rules were checked against.
    pub version: &'static str,
    /// The samplers that it has, in the order in which they run. It leaves any other out.
    pub order: Order,
    /// The filters that also keep every token tied with one that they keep.
    pub keeps_ties: &'static [Stage],
    /// Top-p ignores a top-k cut just before it, instead of renormalising first.
    pub joint_top_k_top_p: bool,
    /// The filters for which a sum or a probability must be above their value, not just equal to it.
    pub must_exceed: &'static [Stage],
    /// Its dynamic temperature counts masked tokens among the candidates.
    pub counts_masked: bool,
    /// With Mirostat on it skips the penalties and every other sampler but plain temperature.
    pub runs_mirostat_alone: bool,
    /// At temperature 0 it takes the top token without running any sampler.
    pub greedy_skips_samplers: bool,
    /// What it uses when neither the request nor the model's own configuration names a value.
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
        order: Order::of(Stage::ALL),
        keeps_ties: &[],
        joint_top_k_top_p: false,
        must_exceed: &[],
        counts_masked: false,
        runs_mirostat_alone: false,
        greedy_skips_samplers: false,
        defaults: Settings::OFF,
        limits: &[],
        penalties: PenaltyRules::counting(Window::Everything),
    };

    /// Hugging Face Transformers, once told to sample. Otherwise it is greedy.
    pub const TRANSFORMERS: Self = Self {
        name: "transformers",
        version: "5.27.1",
        order: Order::of(&[
            NoRepeatNgram,
            Temperature,
            TopH,
            TopK,
            TopP,
            MinP,
            Typical,
            Epsilon,
            Eta,
        ]),
        keeps_ties: &[TopK, Typical],
        defaults: Settings { top_k: 50, ..Settings::OFF },
        limits: &[refuses(Temperature, Condition::Zero)],
        penalties: PenaltyRules { counts: None, ..Self::TEXTBOOK.penalties },
        ..Self::TEXTBOOK
    };

    /// llama.cpp.
    pub const LLAMA_CPP: Self = Self {
        name: "llama.cpp",
        version: "b9222",
        order: Order::of(&[
            Dry,
            TopNSigma,
            TopK,
            Typical,
            TopP,
            MinP,
            Xtc,
            Temperature,
            DynamicTemperature,
            Mirostat,
        ]),
        counts_masked: true,
        runs_mirostat_alone: true,
        must_exceed: &[Typical],
        defaults: Settings {
            temperature: 0.8,
            top_k: 40,
            top_p: 0.95,
            min_p: 0.05,
            ..Settings::OFF
        },
        penalties: PenaltyRules::counting(Window::Last(64)),
        ..Self::TEXTBOOK
    };

    /// Ollama on GGUF models: part of llama.cpp's chain, with defaults of its own.
    pub const OLLAMA: Self = Self {
        name: "ollama",
        version: "0.33.0-rc2",
        order: Order::of(&[TopK, Typical, TopP, MinP, Temperature]),
        defaults: Settings { top_p: 0.9, min_p: 0.0, ..Self::LLAMA_CPP.defaults },
        ..Self::LLAMA_CPP
    };

    /// vLLM with its usual kernel. Its PyTorch fallback keeps every token tied at top-k's cut.
    pub const VLLM: Self = Self {
        name: "vllm",
        version: "0.33.0",
        order: Order::of(&[Temperature, MinP, TopK, TopP]),
        limits: &[refuses(TopP, Condition::Zero), refuses(Temperature, Condition::Above(2.0))],
        penalties: PenaltyRules { counts: Some(Window::Generated), ..Self::TEXTBOOK.penalties },
        ..Self::TEXTBOOK
    };

    /// SGLang's PyTorch path. Its GPU kernels treat ties differently.
    pub const SGLANG: Self = Self {
        name: "sglang",
        version: "1.0.1",
        joint_top_k_top_p: true,
        order: Order::of(&Stage::BASIC),
        must_exceed: &[TopP],
        limits: &[refuses(TopP, Condition::Zero)],
        penalties: PenaltyRules {
            counts_first: true,
            most_repetition: 2.0,
            ..PenaltyRules::counting(Window::Generated)
        },
        ..Self::TEXTBOOK
    };

    /// Apple's mlx-lm.
    pub const MLX_LM: Self = Self {
        name: "mlx-lm",
        version: "0.32.2",
        order: Order::of(&[TopP, MinP, Xtc, TopK, Temperature]),
        keeps_ties: &[TopP, Xtc],
        must_exceed: &[Xtc],
        greedy_skips_samplers: true,
        defaults: Settings { temperature: 0.0, ..Settings::OFF },
        limits: &[
            Limit { stage: TopP, when: Condition::Zero, reaction: Reaction::ReadsAsOff },
            refuses(TopK, Condition::WholeVocabulary),
        ],
        penalties: PenaltyRules::counting(Window::Last(20)),
        ..Self::TEXTBOOK
    };

    /// Every engine, the textbook first.
    pub const ALL: &[Self] = &[
        Self::TEXTBOOK,
        Self::TRANSFORMERS,
        Self::LLAMA_CPP,
        Self::OLLAMA,
        Self::VLLM,
        Self::SGLANG,
        Self::MLX_LM,
    ];

    /// The engine with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|engine| engine.name == name).copied()
    }

    /// This engine with some of its stages in another order; see [`Order::rearranged`].
    #[must_use]
    pub fn reordered(&self, named: &[Stage]) -> Self {
        Self { order: self.order.rearranged(named), ..*self }
    }

    /// Its own name for something that is usually called `usual`.
    pub fn spelling(&self, usual: &'static str, spellings: Spellings) -> &'static str {
        spellings
            .iter()
            .find(|spelling| spelling.0 == self.name)
            .map_or(usual, |spelling| spelling.1)
    }

    /// Whether Mirostat has replaced its penalties and other samplers.
    pub fn is_taken_over(&self, settings: &Settings) -> bool {
        self.runs_mirostat_alone && self.order.contains(&Mirostat) && settings.is_on(Mirostat)
    }

    /// Whether it has `stage`, and would run it among these settings.
    pub fn runs(&self, stage: Stage, settings: &Settings) -> bool {
        let is_replaced = stage != Mirostat && self.is_taken_over(settings)
            || self.greedy_skips_samplers && settings.temperature == 0.0;
        self.order.contains(&stage) && (stage == Temperature || !is_replaced)
    }

    /// The stages that are on and that it would run on the distribution, in order.
    pub fn running(&self, settings: &Settings) -> impl Iterator<Item = Stage> {
        let is_running = |&stage: &Stage| {
            let is_replaced = stage == Temperature
                && settings.is_on(DynamicTemperature)
                && self.runs(DynamicTemperature, settings);
            settings.is_on(stage)
                && self.runs(stage, settings)
                && stage.sampler().role != Role::Penalises
                && !is_replaced
        };
        self.order.iter().copied().filter(is_running)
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
        let lacked = Stage::ALL
            .iter()
            .filter(|&&stage| settings.is_on(stage) && !self.runs(stage, settings));
        let mut read = lacked.fold(*settings, |read, &stage| read.without(stage));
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
                Reaction::ReadsAsOff => read = read.without(stage),
            }
        }
        Ok(read)
    }

    /// Whether `stage` runs on logits that temperature has already divided.
    pub fn is_heated_at(&self, stage: Stage) -> bool {
        self.order.runs_before(Temperature, stage)
    }
}
