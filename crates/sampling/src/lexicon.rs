//! What samplers and constraints need to know of a model's tokens.

/// A model's tokens.
pub trait Lexicon {
    /// The bytes that a token stands for; `None` beyond the vocabulary.
    fn token_bytes(&self, id: u32) -> Option<&[u8]>;

    /// The tokens that end a text.
    fn end_tokens(&self) -> &[u32];
}
