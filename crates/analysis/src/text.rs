//! A text with a distribution at each position, wherever it came from.

use crate::source::{Labels, Origin, Prefix, Source};
use crate::token::readable;
use nucleus_data::{Chosen, Condensed, Imported, Passage, Vocabulary};
use nucleus_sampling::decoding::Lexicon;
use nucleus_sampling::{Distribution, Pick};
use std::ops::Range;
use std::sync::Arc;

/// What is known of the distribution at one position.
#[derive(Clone, Debug, PartialEq)]
pub enum Prediction {
    /// The source lists no alternatives.
    Missing,
    Listed(Distribution),
    Condensed(Arc<Condensed>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextToken {
    /// The token that the text has here, and its place in the prediction. A tensor without the
    /// sampled ids has none.
    pub actual: Option<(Vec<u8>, Pick)>,
    pub prediction: Prediction,
}

impl TextToken {
    /// Token `id` of a model's whole distribution, which is condensed.
    pub fn picked_from(source: &Source, id: u32) -> Self {
        let rank = source.distribution.rank_of(id);
        let bytes = source.token_bytes(id).unwrap_or_default();
        let prediction =
            Condensed::of(&source.distribution).map(|whole| Prediction::Condensed(whole.into()));
        Self {
            actual: Some((bytes.into(), Pick::Rank(rank))),
            prediction: prediction.unwrap_or(Prediction::Missing),
        }
    }
}

/// Cheap to clone and to compare.
#[derive(Clone, Debug)]
pub struct PredictedText {
    /// What the text continues or answers.
    pub prompt: Arc<str>,
    /// The prompt is a message to a chat model, and the text its answer.
    pub is_chat: bool,
    pub tokens: Arc<[TextToken]>,
}

impl PartialEq for PredictedText {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tokens, &other.tokens)
    }
}

/// One token as prose, or several that share a character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub positions: Range<usize>,
    pub text: String,
}

/// A character has at most this many bytes, and so at most this many tokens.
const LONGEST_CHARACTER: usize = 4;

/// `tokens` as prose, with split characters joined.
pub fn prose<'a>(tokens: impl IntoIterator<Item = &'a [u8]>) -> Vec<Word> {
    let (mut words, mut bytes, mut start) = (Vec::new(), Vec::new(), 0);
    let mut tokens = tokens.into_iter().enumerate().peekable();
    while let Some((position, token)) = tokens.next() {
        bytes.extend_from_slice(token);
        let ending = &bytes[bytes.len().saturating_sub(LONGEST_CHARACTER)..];
        let is_open = ending.utf8_chunks().last().is_some_and(|chunk| !chunk.invalid().is_empty());
        let goes_on =
            tokens.peek().is_some_and(|(_, next)| matches!(next.first(), Some(0x80..0xc0)));
        if !(is_open && goes_on) {
            words.push(Word { positions: start..position + 1, text: readable(&bytes) });
            bytes.clear();
            start = position + 1;
        }
    }
    words
}

impl PredictedText {
    pub fn of_passage(passage: &Passage, vocabulary: &Vocabulary) -> Self {
        let token = |token: &nucleus_data::PassageToken| TextToken {
            actual: vocabulary
                .get(token.id as usize)
                .map(|bytes| (bytes.into(), Pick::Rank(token.rank as usize))),
            prediction: Prediction::Condensed(token.prediction.clone()),
        };
        Self {
            prompt: passage.prompt.as_str().into(),
            is_chat: passage.model.chat_template.is_some(),
            tokens: passage.tokens.iter().map(token).collect(),
        }
    }

    pub fn of_one(distribution: Distribution) -> Self {
        let token = TextToken { actual: None, prediction: Prediction::Listed(distribution) };
        Self { prompt: "".into(), is_chat: false, tokens: [token].into() }
    }

    /// `None` for data of a single position.
    pub fn of_imported(imported: &Imported) -> Option<Self> {
        let actual = |chosen: &Chosen| {
            (
                chosen.token.clone(),
                chosen.rank.map_or(Pick::Unlisted, |rank| Pick::Rank(rank as usize)),
            )
        };
        let tokens = imported.positions.iter().enumerate().map(|(index, position)| TextToken {
            actual: position.chosen.as_ref().map(actual),
            prediction: match imported.condensed.get(index) {
                Some(whole) => Prediction::Condensed(whole.clone()),
                None => Prediction::Listed(position.distribution.clone()),
            },
        });
        (imported.positions.len() > 1).then(|| Self {
            prompt: "".into(),
            is_chat: false,
            tokens: tokens.collect(),
        })
    }

    /// Whether the text's own tokens are known.
    pub fn is_written(&self) -> bool {
        self.tokens.iter().any(|token| token.actual.is_some())
    }

    pub fn has_predictions(&self) -> bool {
        self.tokens.iter().any(|token| token.prediction != Prediction::Missing)
    }

    /// Whether its tokens go by their ids, as `#42`, for want of a vocabulary.
    pub fn is_numbered(&self) -> bool {
        let is_id = |token: &[u8]| matches!(token, [b'#', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit));
        self.is_written()
            && self.tokens.iter().flat_map(|token| &token.actual).all(|actual| is_id(&actual.0))
    }

    /// A token that is not known shows as a dot.
    pub fn prose(&self) -> Vec<Word> {
        let mut words = prose(
            self.tokens
                .iter()
                .map(|token| token.actual.as_ref().map_or(" ● ".as_bytes(), |actual| &actual.0)),
        );
        if self.is_numbered() {
            words.iter_mut().for_each(|word| word.text.insert(0, ' '));
        }
        words
    }
}

/// The text before position `index`, as far back as a line above a chart needs.
pub fn lead_up<'a>(
    prompt: &str,
    index: usize,
    token: impl Fn(usize) -> Option<&'a [u8]>,
) -> Prefix {
    const TOKENS_OF_CONTEXT: usize = 12;
    let first = index.saturating_sub(TOKENS_OF_CONTEXT);
    let bytes = (first..index).filter_map(token).flatten().copied();
    Prefix {
        prompt: if first > 0 { "…" } else { prompt }.into(),
        generated: bytes.skip_while(|byte| matches!(byte, 0x80..0xc0)).collect(),
        ..Prefix::default()
    }
}

/// The distribution at position `index` of `passage`.
pub fn passage_source(
    passage: &Passage,
    index: usize,
    vocabulary: &Arc<Vocabulary>,
    origin: Origin,
) -> Option<Source> {
    let token = passage.tokens.get(index)?;
    let ids = (0..).zip(token.prediction.ids()).chain([(token.rank, token.id)]).collect();
    let mut prefix =
        lead_up(&passage.prompt, index, |at| vocabulary.get(passage.tokens[at].id as usize));
    prefix.is_chat = passage.model.chat_template.is_some() && prefix.prompt == passage.prompt;
    let source = Source::new(
        token.prediction.expanded().ok()?,
        Labels::Condensed(vocabulary.clone(), ids),
        origin,
        prefix,
    );
    Some(Source { actual: Some(token.rank), ..source })
}

/// How alike texts are: over all pairs, the mean share of the longer one's tokens that the other
/// has too. `None` for fewer than two.
pub fn shared_tokens(texts: &[Vec<u32>]) -> Option<f64> {
    let share = |a: &Vec<u32>, b: &Vec<u32>| {
        let mut unmatched = b.clone();
        for id in a {
            unmatched
                .iter()
                .position(|other| other == id)
                .map(|place| unmatched.swap_remove(place));
        }
        match a.len().max(b.len()) {
            0 => 1.0,
            longer => (b.len() - unmatched.len()) as f64 / longer as f64,
        }
    };
    let pairs = texts
        .iter()
        .enumerate()
        .flat_map(|(index, a)| texts[..index].iter().map(move |b| share(a, b)));
    let shares: Vec<f64> = pairs.collect();
    (!shares.is_empty()).then(|| shares.iter().sum::<f64>() / shares.len() as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn split_characters_are_joined_and_broken_ones_spelled() {
        let tokens: [&[u8]; 8] = [
            b"Hi",
            b" \xf0\x9f",
            b"\x99",
            b"\x82!",
            b"\xe2",
            b"a",
            b"\x80",
            "❤\u{fe0f}".as_bytes(),
        ];
        let words: Vec<_> =
            prose(tokens).into_iter().map(|word| (word.positions, word.text)).collect();
        let expected = [
            (0..1, "Hi"),
            (1..4, " 🙂!"),
            (4..5, "‹E2›"),
            (5..6, "a"),
            (6..7, "‹80›"),
            (7..8, "❤\u{fe0f}"),
        ];
        assert_eq!(words, expected.map(|(positions, text)| (positions, text.to_owned())));
    }

    #[test]
    fn likeness_counts_each_token_once() {
        assert_eq!(shared_tokens(&[vec![1, 2]]), None);
        assert_eq!(shared_tokens(&[vec![1, 1, 2, 3], vec![1, 3]]), Some(0.5));
        assert_eq!(shared_tokens(&[vec![1], vec![1], vec![2]]), Some(1.0 / 3.0));
    }
}
