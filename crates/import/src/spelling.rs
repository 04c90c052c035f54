//! How a tokenizer writes a token's bytes, as in `Ġcat` and `▁cat`.

use nucleus_data::byte_level_bytes;
use std::borrow::Cow;

const BYTE_LEVEL_MARKS: [&str; 2] = ["Ġ", "Ċ"];
const SENTENCEPIECE_SPACE: &str = "▁";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    ByteLevel,
    SentencePiece,
    Literal,
}

impl Spelling {
    /// By the way that most of `pieces` with a leading space write it.
    pub fn of<T: AsRef<[u8]>>(pieces: impl Iterator<Item = T>) -> Self {
        let (mut byte_level, mut sentencepiece, mut literal) = (0, 0, 0);
        for piece in pieces {
            let starts = |mark: &str| piece.as_ref().starts_with(mark.as_bytes());
            byte_level += usize::from(BYTE_LEVEL_MARKS.into_iter().any(starts));
            sentencepiece += usize::from(starts(SENTENCEPIECE_SPACE));
            literal += usize::from(starts(" "));
        }
        if literal >= byte_level.max(sentencepiece) {
            Self::Literal
        } else if byte_level > sentencepiece {
            Self::ByteLevel
        } else {
            Self::SentencePiece
        }
    }

    /// The bytes that `piece` stands for.
    pub fn decode(self, piece: Cow<[u8]>) -> Cow<[u8]> {
        let decoded = str::from_utf8(&piece).ok().and_then(|piece| match self {
            Self::ByteLevel => byte_level_bytes(piece),
            Self::SentencePiece => (piece.strip_prefix("<0x"))
                .and_then(|rest| hex::decode(rest.strip_suffix('>')?).ok())
                .or_else(|| Some(piece.replace(SENTENCEPIECE_SPACE, " ").into())),
            Self::Literal => None,
        });
        decoded.map_or(piece, Cow::Owned)
    }
}
