//! Text to token ids, and token ids to bytes.

use crate::Error;
use nucleus_data::{Vocabulary, byte_level_bytes};
use tokenizers::EncodeOptions;

pub struct Tokenizer {
    encoder: tokenizers::Tokenizer,
    pub vocabulary: Vocabulary,
    longest_token: usize,
}

impl Tokenizer {
    /// `None` when `json` is not a byte-level tokenizer.
    pub fn new(json: &[u8]) -> Option<Self> {
        let encoder = tokenizers::from_bytes(json).ok()?;
        let bytes_of = |id: usize| byte_level_bytes(&encoder.id_to_token(id as u32)?);
        let tokens = (0..encoder.get_vocab_size(false)).map(bytes_of);
        let vocabulary: Vocabulary = tokens.collect::<Option<_>>()?;
        let longest = (0..vocabulary.len()).filter_map(|id| vocabulary.get(id)).map(<[u8]>::len);
        let longest_token = longest.max()?;
        Some(Self { encoder, vocabulary, longest_token })
    }

    /// A text that cannot fit in `context` tokens is refused without being encoded.
    pub fn encode(&self, text: &str, context: usize) -> Result<Vec<u32>, Error> {
        if text.len() > self.longest_token * context {
            return Err(Error::TooLong(context));
        }
        let encodings = self.encoder.encode(text, &EncodeOptions::no_specials()).wait();
        Ok(encodings.map_err(|_| Error::BadRequest)?[0].ids().into())
    }
}
