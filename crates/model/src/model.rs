//! The loaded model.

use crate::cache::{Cache, Text};
use crate::tokenizer::Tokenizer;
use crate::transformer::Transformer;
use crate::{Error, Matrix};
use nucleus_data::{Condensed, ModelInfo, PassageToken, Vocabulary};
use nucleus_sampling::Distribution;
use nucleus_sampling::decoding::{LanguageModel, Lexicon};

/// How many positions' logits are held at once while a text is read.
pub const READ_AT_ONCE: usize = 16;

/// The tokenizer, the weights and a cache of recent texts. A [`Loader`](crate::Loader) makes one.
pub struct Model<M> {
    info: &'static ModelInfo,
    tokenizer: Tokenizer,
    transformer: Transformer<M>,
    cache: Cache,
    /// Texts with their logits, from [`look_ahead`](Self::look_ahead).
    ahead: Vec<(Vec<u32>, Vec<f32>)>,
}

impl<M: Matrix> Model<M> {
    pub(crate) fn new(
        info: &'static ModelInfo,
        tokenizer: Tokenizer,
        transformer: Transformer<M>,
    ) -> Self {
        Self { info, tokenizer, transformer, cache: Cache::new(info.context), ahead: Vec::new() }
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
        if let Some((_, logits)) = self.ahead.iter().find(|(text, _)| text == tokens) {
            return Ok(logits.clone());
        }
        let text = self.positions(tokens)?;
        Ok(self.transformer.logits(&text[text.len() - 1..]).remove(0))
    }

    /// The tokens of `text` as the model's continuation of, or answer to, `prompt`, and the index
    /// at which it starts. With nothing before it, its own first token has to be the prompt.
    ///
    /// # Errors
    /// As for [`encode`](Self::encode).
    pub fn encode_reply(&self, prompt: &str, text: &str) -> Result<(Vec<u32>, usize), Error> {
        let lead = self.info.templated(prompt);
        let mut tokens = self.tokenizer.encode(&lead, self.info.context)?;
        let start = tokens.len().max(1);
        tokens.extend(self.encode(text)?);
        self.check(&tokens)?;
        Ok((tokens, start))
    }

    /// Each of `tokens` from index `start` on, with what the model predicts in its place.
    ///
    /// # Errors
    /// As for [`logits`](Self::logits); also when no token comes before `start`.
    pub fn read(&mut self, tokens: &[u32], start: usize) -> Result<Vec<PassageToken>, Error> {
        let text = self.positions(tokens)?;
        let before = start.checked_sub(1).and_then(|first| text.get(first..text.len() - 1));
        let chunks = before.ok_or(Error::EmptyPrompt)?.chunks(READ_AT_ONCE);
        let token = |(logits, &id): (Vec<f32>, &u32)| PassageToken {
            id,
            rank: Condensed::rank_among(&logits, id as usize) as u32,
            prediction: Condensed::new(&logits).expect("the logits are finite").into(),
        };
        let logits = chunks.flat_map(|positions| self.transformer.logits(positions));
        Ok(logits.zip(&tokens[start..]).map(token).collect())
    }

    /// Computes together the logits that [`logits`](Self::logits) is about to be asked for, after
    /// those of `texts` that have grown by one token. That is faster than one by one.
    pub fn look_ahead(&mut self, texts: &[&[u32]]) {
        let (mut grown, mut known): (Vec<&[u32]>, Vec<Text>) = Default::default();
        for &tokens in texts {
            let start = self.cache.longest_start(tokens);
            if start.len() + 1 == tokens.len()
                && !grown.contains(&tokens)
                && self.check(tokens).is_ok()
            {
                grown.push(tokens);
                known.push(start);
            }
        }
        if grown.is_empty() {
            return;
        }
        let last_tokens: Vec<u32> = grown.iter().map(|tokens| tokens[tokens.len() - 1]).collect();
        self.transformer.extend_each(&mut known, &last_tokens);
        let last: Vec<_> = known.iter().map(|text| text[text.len() - 1].clone()).collect();
        self.ahead = grown.into_iter().map(Vec::from).zip(self.transformer.logits(&last)).collect();
        // The cache counts the positions that nothing else holds.
        drop(last);
        known.into_iter().for_each(|text| self.cache.keep(text));
    }

    fn positions(&mut self, tokens: &[u32]) -> Result<Text, Error> {
        self.check(tokens)?;
        let mut text = self.cache.longest_start(tokens);
        if text.len() == tokens.len() {
            return Ok(text);
        }
        let new = &tokens[text.len()..];
        self.transformer.extend(&mut text, new);
        self.cache.keep(text);
        Ok(self.cache.longest_start(tokens))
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
