//! From the model's output to what the samplers see.

use super::Choices;
use crate::{Context, Distribution, Engine, Penalties};

/// The result of [`prepare`].
#[derive(Clone, Debug, PartialEq)]
pub struct Prepared {
    /// Ready for temperature and the filters.
    pub distribution: Distribution,
    /// The ids of the tokens that a penalty moved.
    pub penalised: Vec<u32>,
}

/// Why [`prepare`] has nothing to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The distribution holds no raw logits, or a penalty is not a usable number.
    Penalties,
    /// No token leads from the generated text to one of the choices.
    Choices,
}

/// Applies `penalties` as `engine` does, then masks what `choices` rules out.
///
/// # Errors
/// See [`Obstacle`].
pub fn prepare(
    raw: &Distribution,
    context: Context,
    penalties: &Penalties,
    engine: &Engine,
    choices: Option<&Choices>,
) -> Result<Prepared, Obstacle> {
    let (mut distribution, penalised) =
        raw.penalised(penalties, &engine.penalties, context).ok_or(Obstacle::Penalties)?;
    if let Some(choices) = choices {
        let generated = context.tokens.get(context.prompt_length..).unwrap_or_default();
        let allowed = choices.allowed(generated);
        distribution = distribution.only(&allowed).map_err(|_| Obstacle::Choices)?;
    }
    Ok(Prepared { distribution, penalised })
}
