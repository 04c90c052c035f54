//! What decoding needs of a model.

use crate::Distribution;
use crate::lexicon::Lexicon;

/// Something that predicts the next token.
pub trait LanguageModel: Lexicon {
    /// Why it could not predict.
    type Error;

    /// The raw logits, over the whole vocabulary, of the token that follows `tokens`.
    ///
    /// # Errors
    /// As the model sees fit.
    fn predict(&mut self, tokens: &[u32]) -> Result<Distribution, Self::Error>;
}
