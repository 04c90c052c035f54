//! What decoding needs of a model.

use crate::Distribution;

/// A model's tokens.
pub trait Lexicon {
    /// The bytes that a token stands for; `None` beyond the vocabulary.
    fn token_bytes(&self, id: u32) -> Option<&[u8]>;

    /// The tokens that end a text.
    fn end_tokens(&self) -> &[u32];
}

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
