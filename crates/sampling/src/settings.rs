//! The four sampling settings.

/// One step of a sampling pipeline, named for the setting that drives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Stage {
    /// Divides the logits. At 0 it keeps only the top token.
    Temperature,
    /// Keeps a fixed number of tokens.
    TopK,
    /// Keeps the fewest top tokens whose probability adds up to at least p.
    TopP,
    /// Keeps the tokens that are at least min-p times as likely as the top one.
    MinP,
}

impl Stage {
    /// Every stage, in the textbook's order.
    pub const ALL: [Self; 4] = [Self::Temperature, Self::TopK, Self::TopP, Self::MinP];

    /// The setting's usual name in an API, such as `top_p`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Temperature => "temperature",
            Self::TopK => "top_k",
            Self::TopP => "top_p",
            Self::MinP => "min_p",
        }
    }
}

/// A value for each [`Stage`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Settings {
    /// 0 is greedy; 1 leaves the distribution as it is.
    pub temperature: f64,
    /// 0 is off.
    pub top_k: usize,
    /// From 0 to 1; 1 is off.
    pub top_p: f64,
    /// From 0 to 1; 0 is off.
    pub min_p: f64,
}

impl Settings {
    /// Pure sampling: nothing is reshaped and nothing is cut.
    pub const OFF: Self = Self { temperature: 1.0, top_k: 0, top_p: 1.0, min_p: 0.0 };

    /// The value that drives `stage`.
    pub fn get(&self, stage: Stage) -> f64 {
        match stage {
            Stage::Temperature => self.temperature,
            Stage::TopK => self.top_k as f64,
            Stage::TopP => self.top_p,
            Stage::MinP => self.min_p,
        }
    }

    /// These settings with another value for `stage`.
    #[must_use]
    pub fn with(mut self, stage: Stage, value: f64) -> Self {
        match stage {
            Stage::Temperature => self.temperature = value,
            Stage::TopK => self.top_k = value as usize,
            Stage::TopP => self.top_p = value,
            Stage::MinP => self.min_p = value,
        }
        self
    }

    /// Whether `stage` has a value that can change a distribution.
    pub fn is_on(&self, stage: Stage) -> bool {
        self.get(stage) != Self::OFF.get(stage)
    }

    /// The first stage whose value means nothing to any engine.
    pub(crate) fn first_invalid(&self) -> Option<Stage> {
        Stage::ALL.into_iter().find(|&stage| {
            let most = if matches!(stage, Stage::TopP | Stage::MinP) { 1.0 } else { f64::MAX };
            !(0.0..=most).contains(&self.get(stage))
        })
    }
}
