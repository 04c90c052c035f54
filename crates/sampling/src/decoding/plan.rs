//! How a text is to be decoded.

use super::choices::allowed_tokens;
use super::ending::Obstacle;
use crate::lexicon::Lexicon;
use crate::sampler::Rule;
use crate::{Context, Distribution, Engine, Penalties, Settings, Stage};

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
    /// Only [`Strategy::Sample`] reads them, except for the samplers that penalise.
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

/// What the samplers see.
#[derive(Clone, Debug, PartialEq)]
pub struct Prepared {
    /// Ready for temperature and the filters.
    pub distribution: Distribution,
    /// The ids of the tokens that a penalty, or a sampler that penalises, moved.
    pub penalised: Vec<u32>,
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

    /// Whether [`prepare`](Self::prepare) may change a distribution.
    pub fn shapes_logits(&self) -> bool {
        self.penalties != Penalties::OFF || !self.choices.is_empty() || self.settings.penalise()
    }

    /// Applies the penalties and the samplers that penalise to `raw` as the engine does, then masks
    /// what the choices rule out.
    ///
    /// # Errors
    /// See [`Obstacle`].
    pub fn prepare(
        &self,
        lexicon: &dyn Lexicon,
        raw: &Distribution,
        context: Context,
    ) -> Result<Prepared, Obstacle> {
        let Self { engine, settings, .. } = self;
        let penalties =
            if engine.is_taken_over(settings) { Penalties::OFF } else { self.penalties };
        if penalties.repetition > engine.penalties.most_repetition {
            return Err(Obstacle::RepetitionAbove(engine.penalties.most_repetition));
        }
        let (mut distribution, mut penalised) =
            raw.penalised(&penalties, &engine.penalties, context).ok_or(Obstacle::Penalties)?;
        for &stage in Stage::ALL
            .iter()
            .filter(|&&stage| settings.is_on(stage) && engine.runs(stage, settings))
        {
            let Rule::Text(rule) = stage.sampler().rule else { continue };
            let mut pushes = rule(context.tokens, lexicon, settings.values(stage));
            distribution = distribution.pushed_down(&pushes).ok_or(Obstacle::Penalties)?;
            pushes.retain(|push| !penalised.contains(&push.0));
            penalised.extend(pushes.iter().map(|push| push.0));
        }
        if !self.choices.is_empty() {
            let allowed = allowed_tokens(&self.choices, lexicon, context.generated());
            distribution = distribution.only(&allowed).map_err(|_| Obstacle::Choices)?;
        }
        Ok(Prepared { distribution, penalised })
    }
}
