//! A value for every parameter of every sampler.

use crate::sampler::{MOST_PARAMETERS, ParameterInfo, Role};
use crate::samplers::Stage;

/// One of a sampler's parameters. A [`Stage`] converts into its first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// The sampler that takes it.
    pub stage: Stage,
    index: usize,
}

impl From<Stage> for Parameter {
    fn from(stage: Stage) -> Self {
        Self { stage, index: 0 }
    }
}

impl Parameter {
    /// Every parameter, in the textbook's order.
    pub fn all() -> impl Iterator<Item = Self> {
        Stage::ALL.iter().flat_map(|&stage| Self::of(stage))
    }

    /// The parameters of one sampler.
    pub fn of(stage: Stage) -> impl Iterator<Item = Self> {
        (0..stage.sampler().parameters.len()).map(move |index| Self { stage, index })
    }

    /// The parameter that says how strongly a sampler acts: its first, unless that is a switch.
    pub fn dial(stage: Stage) -> Self {
        Self { stage, index: usize::from(Self::from(stage).info().scale.is_switch) }
    }

    /// The parameter with this key.
    pub fn named(key: &str) -> Option<Self> {
        Self::all().find(|parameter| parameter.info().key == key)
    }

    /// Its description.
    pub fn info(self) -> &'static ParameterInfo {
        &self.stage.sampler().parameters[self.index]
    }
}

/// The values of the samplers that [`Settings`] has no field for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FurtherSettings([[f64; MOST_PARAMETERS]; Stage::COUNT]);

impl FurtherSettings {
    const OFF: Self = {
        let (mut values, mut slot) = ([[0.0; MOST_PARAMETERS]; Stage::COUNT], 0);
        while slot < Stage::COUNT * MOST_PARAMETERS {
            let (stage, index) = (slot / MOST_PARAMETERS, slot % MOST_PARAMETERS);
            let parameters = Stage::ALL[stage].sampler().parameters;
            assert!(parameters.len() <= MOST_PARAMETERS, "raise MOST_PARAMETERS");
            if index < parameters.len() {
                values[stage][index] = parameters[index].off;
            }
            slot += 1;
        }
        Self(values)
    };
}

/// A value for each [`Parameter`].
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "Vec<(String, f64)>", try_from = "Vec<(String, f64)>"))]
pub struct Settings {
    /// 0 is greedy; 1 leaves the distribution as it is.
    pub temperature: f64,
    /// 0 is off.
    pub top_k: usize,
    /// From 0 to 1; 1 is off.
    pub top_p: f64,
    /// From 0 to 1; 0 is off.
    pub min_p: f64,
    /// The other samplers' values, which [`get`](Self::get) and [`with`](Self::with) reach.
    pub further: FurtherSettings,
}

impl Settings {
    /// Pure sampling: nothing is reshaped and nothing is cut.
    pub const OFF: Self =
        Self { temperature: 1.0, top_k: 0, top_p: 1.0, min_p: 0.0, further: FurtherSettings::OFF };

    /// The value of a parameter, or of a stage's first.
    pub fn get(&self, parameter: impl Into<Parameter>) -> f64 {
        let Parameter { stage, index } = parameter.into();
        self.values(stage)[index]
    }

    pub(crate) fn values(&self, stage: Stage) -> [f64; MOST_PARAMETERS] {
        let mut values = self.further.0[stage as usize];
        values[0] = match stage {
            Stage::Temperature => self.temperature,
            Stage::TopK => self.top_k as f64,
            Stage::TopP => self.top_p,
            Stage::MinP => self.min_p,
            _ => values[0],
        };
        values
    }

    /// These settings with another value for one parameter.
    #[must_use]
    pub fn with(mut self, parameter: impl Into<Parameter>, value: f64) -> Self {
        let Parameter { stage, index } = parameter.into();
        match stage {
            Stage::Temperature => self.temperature = value,
            Stage::TopK => self.top_k = value as usize,
            Stage::TopP => self.top_p = value,
            Stage::MinP => self.min_p = value,
            _ => self.further.0[stage as usize][index] = value,
        }
        self
    }

    /// These settings with the [dial](Parameter::dial) of `stage` at `value`, and any switch on.
    #[must_use]
    pub fn dialled(self, stage: Stage, value: f64) -> Self {
        self.with(stage, Parameter::from(stage).info().usual).with(Parameter::dial(stage), value)
    }

    /// These settings with `stage` off.
    #[must_use]
    pub fn without(self, stage: Stage) -> Self {
        self.with(stage, Self::OFF.get(stage))
    }

    /// Only the temperature and `filter`: at its value here, or at its usual one if it is off.
    #[must_use]
    pub fn only(&self, filter: Stage) -> Self {
        let plain = Self { temperature: self.temperature, ..Self::OFF };
        Parameter::of(filter).fold(plain, |only, parameter| {
            let value =
                if self.is_on(filter) { self.get(parameter) } else { parameter.info().usual };
            only.with(parameter, value)
        })
    }

    /// Whether `stage` has a value that can change a distribution.
    pub fn is_on(&self, stage: Stage) -> bool {
        self.get(stage) != Self::OFF.get(stage)
    }

    /// Only the samplers that [need a text](Stage::needs_text).
    #[must_use]
    pub fn needing_text(&self) -> Self {
        let unwanted = Parameter::all().filter(|one| !one.stage.needs_text());
        unwanted.fold(*self, |settings, one| settings.with(one, one.info().off))
    }

    /// Whether a sampler that penalises is on.
    pub fn penalise(&self) -> bool {
        Stage::ALL.iter().any(|&stage| stage.sampler().role == Role::Penalises && self.is_on(stage))
    }

    /// The first stage that is on with a value that means nothing to any engine.
    pub(crate) fn first_invalid(&self) -> Option<Stage> {
        let is_invalid =
            |parameter: Parameter| !parameter.info().scale.is_meaningful(self.get(parameter));
        Stage::ALL
            .iter()
            .copied()
            .find(|&stage| self.is_on(stage) && Parameter::of(stage).any(is_invalid))
    }
}

impl std::fmt::Debug for Settings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(Vec::<(String, f64)>::from(*self)).finish()
    }
}

/// The keys and values that differ from [`Settings::OFF`].
impl From<Settings> for Vec<(String, f64)> {
    fn from(settings: Settings) -> Self {
        let changed = Parameter::all().filter(|&one| settings.get(one) != one.info().off);
        changed.map(|one| (one.info().key.into(), settings.get(one))).collect()
    }
}

/// Fails with the first key that no sampler has.
impl TryFrom<Vec<(String, f64)>> for Settings {
    type Error = String;

    fn try_from(values: Vec<(String, f64)>) -> Result<Self, String> {
        values.into_iter().try_fold(Self::OFF, |settings, (key, value)| {
            Ok(settings.with(Parameter::named(&key).ok_or(key)?, value))
        })
    }
}
