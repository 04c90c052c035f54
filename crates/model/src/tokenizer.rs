//! Text to token ids, and token ids to bytes.

use crate::Error;
use nucleus_data::{MAX_CONTEXT, Vocabulary};

pub struct Tokenizer {
    encoder: tokenizers::Tokenizer,
    pub vocabulary: Vocabulary,
    /// No text longer than this can fit the context, so it need not be encoded to be refused.
    max_text_bytes: usize,
}

/// Byte-level BPE spells a visible byte as itself and the others, in order, from U+0100 on.
fn byte_alphabet() -> Vec<u8> {
    let invisible = |byte: &u8| matches!(byte, 0..=0x20 | 0x7f..=0xa0 | 0xad);
    (0..=u8::MAX).chain((0..=u8::MAX).filter(invisible)).collect()
}

impl Tokenizer {
    /// `None` when `json` is not a byte-level tokenizer.
    pub fn new(json: &[u8]) -> Option<Self> {
        let encoder = tokenizers::Tokenizer::from_bytes(json).ok()?;
        let alphabet = byte_alphabet();
        let bytes_of = |id: usize| -> Option<Vec<u8>> {
            let spelling = encoder.id_to_token(id as u32)?;
            spelling.chars().map(|letter| alphabet.get(letter as usize).copied()).collect()
        };
        let tokens = (0..encoder.get_vocab_size(false)).map(bytes_of);
        let vocabulary: Vocabulary = tokens.collect::<Option<_>>()?;
        let longest = (0..vocabulary.len()).filter_map(|id| vocabulary.get(id)).map(<[u8]>::len);
        let max_text_bytes = longest.max()? * MAX_CONTEXT;
        Some(Self { encoder, vocabulary, max_text_bytes })
    }

    pub fn encode(&self, text: &str) -> Result<Vec<u32>, Error> {
        if text.len() > self.max_text_bytes {
            return Err(Error::TooLong);
        }
        let encoding = self.encoder.encode_fast(text, false).map_err(|_| Error::BadRequest)?;
        Ok(encoding.get_ids().into())
    }
}
