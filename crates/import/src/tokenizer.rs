//! Labels from a `vocab.json` or a `tokenizer.json`.

use crate::json::{self, Bytes, Members, Shape};
use crate::problem;
use nucleus_data::{Imported, Message, Vocabulary};
use nucleus_sampling::MAX_TOKENS;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;
use std::borrow::Cow;

const BYTE_LEVEL_SPACE: &str = "Ġ";
const SENTENCEPIECE_SPACE: &str = "▁";

#[derive(Deserialize)]
struct Tokenizer<'a> {
    #[serde(borrow)]
    model: Model<'a>,
    #[serde(default, borrow)]
    added_tokens: Vec<AddedToken<'a>>,
    #[serde(borrow)]
    decoder: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Model<'a> {
    /// Ids by piece, or for a unigram model each piece with its score, in the order of the ids.
    #[serde(borrow)]
    vocab: Shape<Members<'a, usize>, (Bytes<'a>, IgnoredAny)>,
}

#[derive(Deserialize)]
struct AddedToken<'a> {
    id: usize,
    #[serde(borrow)]
    content: Bytes<'a>,
}

/// How a vocabulary writes a token's bytes.
#[derive(Clone, Copy)]
enum Spelling {
    ByteLevel,
    SentencePiece,
    Literal,
}

pub fn is_tokenizer(members: &Members) -> bool {
    let model = members.get("model").and_then(|model| json::first_object(model).ok());
    model.is_some_and(|model| model.get("vocab").is_some())
}

/// Whether an object's values are ids. A few small integers could as well be typed logits.
pub fn is_vocabulary(members: &Members) -> bool {
    let count = members.0.len();
    let mut seen = vec![false; 2 * count];
    let are_ids = members.0.iter().all(|(_, value)| {
        let slot = value.get().parse().ok().and_then(|id: usize| seen.get_mut(id));
        slot.is_some_and(|slot| !std::mem::replace(slot, true))
    });
    let marked = |space| count_starting(&members.0, space) > 0;
    are_ids
        && seen.first() == Some(&true)
        && (count >= 100 || marked(BYTE_LEVEL_SPACE) || marked(SENTENCEPIECE_SPACE))
}

/// Gives `imported` the labels in `text`.
pub fn label(mut imported: Imported, text: &str) -> Result<Imported, Message> {
    if !imported.labels.is_empty() {
        return Err(Message::new("import.files"));
    }
    let labels = read(text)?;
    let tokens = imported.positions[0].distribution.vocabulary_listed();
    imported.labels = if imported.token_ids.is_empty() {
        if labels.len() != tokens {
            let note = Message::new("import.vocabulary_size");
            imported.notes.push(note.with("labels", labels.len()).with("tokens", tokens));
        }
        labels
    } else {
        imported.token_ids.iter().map(|&id| labels.get(id as usize).unwrap_or_default()).collect()
    };
    Ok(imported)
}

fn read(text: &str) -> Result<Vocabulary, Message> {
    let unusable =
        |error: serde_json::Error| Message::new("import.not_vocabulary").with("line", error.line());
    let tokenizer = if is_tokenizer(&json::first_object(text)?) {
        serde_json::from_str(text).map_err(unusable)?
    } else {
        let vocab = Shape::Object(serde_json::from_str(text).map_err(unusable)?);
        Tokenizer { model: Model { vocab }, added_tokens: Vec::new(), decoder: None }
    };
    let pieces = match tokenizer.model.vocab {
        Shape::Object(members) => members.0,
        list => list.into_list().into_iter().map(|(piece, _)| piece).zip(0..).collect(),
    };
    let spelling = Spelling::of(&pieces, tokenizer.decoder);
    let spelled = pieces.into_iter().map(|(piece, id)| (id, piece, spelling));
    let added = tokenizer.added_tokens.into_iter();

    let mut by_id = Vec::new();
    for (id, piece, spelling) in spelled.chain(added.map(|t| (t.id, t.content, Spelling::Literal)))
    {
        if id >= MAX_TOKENS {
            return Err(problem::too_many_tokens());
        }
        by_id.resize(by_id.len().max(id + 1), Cow::default());
        by_id[id] = spelling.decode(&piece.0).map_or(piece.0, Cow::Owned);
    }
    Ok(by_id.iter().collect())
}

fn count_starting<T>(pieces: &[(Bytes, T)], prefix: &str) -> usize {
    pieces.iter().filter(|(piece, _)| piece.0.starts_with(prefix.as_bytes())).count()
}

impl Spelling {
    fn of(pieces: &[(Bytes, usize)], decoder: Option<&RawValue>) -> Self {
        let sentencepiece = count_starting(pieces, SENTENCEPIECE_SPACE);
        let byte_level = match decoder {
            Some(decoder) => decoder.get().contains("\"ByteLevel\""),
            None => count_starting(pieces, BYTE_LEVEL_SPACE) > sentencepiece,
        };
        match sentencepiece {
            _ if byte_level => Self::ByteLevel,
            0 => Self::Literal,
            _ => Self::SentencePiece,
        }
    }

    /// `None` when the piece stands for itself.
    fn decode(self, piece: &[u8]) -> Option<Vec<u8>> {
        let piece = str::from_utf8(piece).ok()?;
        match self {
            Self::ByteLevel => nucleus_data::byte_level_bytes(piece),
            Self::SentencePiece => (piece.strip_prefix("<0x"))
                .and_then(|rest| hex::decode(rest.strip_suffix('>')?).ok())
                .or_else(|| Some(piece.replace(SENTENCEPIECE_SPACE, " ").into())),
            Self::Literal => None,
        }
    }
}
