//! The loaded model.

use crate::cache::Cache;
use crate::tokenizer::Tokenizer;
use crate::transformer::Transformer;
use crate::{Error, Matrix};
use nucleus_data::{ModelInfo, Vocabulary};
use nucleus_sampling::Distribution;
use nucleus_sampling::decoding::{LanguageModel, Lexicon};

/// The tokenizer, the weights and a cache of recent texts. A [`Loader`](crate::Loader) makes one.
pub struct Model<M> {
    info: &'static ModelInfo,
    tokenizer: Tokenizer,
    transformer: Transformer<M>,
    cache: Cache,
}

impl<M: Matrix> Model<M> {
    pub(crate) fn new(
        info: &'static ModelInfo,
        tokenizer: Tokenizer,
        transformer: Transformer<M>,
    ) -> Self {
        Self { info, tokenizer, transformer, cache: Cache::new(info.context) }
    }

    /// Which model it is.
    pub fn info(&self) -> &'static ModelInfo {
        self.info
    }

    /// Every token's bytes, by id.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.tokenizer.vocabulary
    }

    /// The token ids of a prompt, with no start token added.
    ///
    /// # Errors
    /// When there are none, or more than the context holds.
    pub fn encode(&self, text: &str) -> Result<Vec<u32>, Error> {
        let tokens = self.tokenizer.encode(text, self.info.context)?;
        self.check(&tokens)?;
        Ok(tokens)
    }

    /// The logits of the token after `tokens`, by token id.
    ///
    /// # Errors
    /// When there are no tokens, more than the context holds, or an unknown one.
    pub fn logits(&mut self, tokens: &[u32]) -> Result<Vec<f32>, Error> {
        self.check(tokens)?;
        let mut text = self.cache.longest_start(tokens);
        let new = &tokens[text.len()..];
        self.transformer.extend(&mut text, new);
        let logits = self.transformer.logits(&text[text.len() - 1]);
        if !new.is_empty() {
            self.cache.keep(text);
        }
        Ok(logits)
    }

    pub(crate) fn check(&self, tokens: &[u32]) -> Result<(), Error> {
        match tokens.iter().find(|&&id| id as usize >= self.vocabulary().len()) {
            Some(&id) => Err(Error::UnknownToken(id)),
            None if tokens.is_empty() => Err(Error::EmptyPrompt),
            None if tokens.len() > self.info.context => Err(Error::TooLong(self.info.context)),
            None => Ok(()),
        }
    }
}

impl<M: Matrix> LanguageModel for Model<M> {
    type Error = Error;

    fn predict(&mut self, tokens: &[u32]) -> Result<Distribution, Error> {
        Ok(Distribution::from_logits(self.logits(tokens)?).expect("the logits are finite"))
    }
}

impl<M: Matrix> Lexicon for Model<M> {
    fn token_bytes(&self, id: u32) -> Option<&[u8]> {
        self.vocabulary().get(id as usize)
    }

    fn end_tokens(&self) -> &[u32] {
        self.info.end_tokens
    }
}

/// What [`nucleus_data::logits_from`] reads.
pub fn logit_bytes(logits: &[f32]) -> Vec<u8> {
    logits.iter().flat_map(|logit| logit.to_le_bytes()).collect()
}
