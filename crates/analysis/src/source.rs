//! A distribution with its labels and where it came from.

use crate::token::visible;
use nucleus_data::{Imported, ModelInfo, Preview, Prompt, Vocabulary};
use nucleus_sampling::decoding::{Lexicon, Prepared};
use nucleus_sampling::{Context, Distribution, Span};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Recorded(&'static ModelInfo),
    Live(&'static ModelInfo),
    MadeUp,
    /// The user's data, with the model that it names.
    Own(Option<String>),
}

#[derive(Clone, Debug)]
pub enum Labels {
    /// Tokens go by their number.
    None,
    ById(Arc<Vocabulary>),
    /// Only the head is labelled yet.
    Preview(Arc<Preview>),
    /// A condensed distribution, which knows the ids of only these ranks.
    Condensed(Arc<Vocabulary>, Arc<[(u32, u32)]>),
    /// One position of an import, from this label on.
    Imported(Arc<Imported>, usize),
}

/// The text that the next token continues.
#[derive(Clone, Debug, Default)]
pub struct Prefix {
    pub prompt: String,
    /// The prompt is a message to a chat model, and what is generated its answer.
    pub is_chat: bool,
    /// The bytes that were generated after the prompt.
    pub generated: Vec<u8>,
    /// The ids of both, for a model's own distribution; penalties count these.
    pub tokens: Vec<u32>,
    pub prompt_length: usize,
    /// The chance with which each generated token was drawn, for samplers that remember.
    pub chances: Vec<f64>,
}

impl Prefix {
    pub fn new(prompt: &str, tokens: &[u32]) -> Self {
        Self {
            prompt: prompt.into(),
            tokens: tokens.into(),
            prompt_length: tokens.len(),
            ..Self::default()
        }
    }

    pub fn of_preview(preview: &Preview) -> Self {
        let Prompt { message, text, .. } = &preview.prompt;
        let mut prefix = Self::new(message.as_ref().unwrap_or(text), &preview.prompt_tokens);
        if message.is_some() {
            (prefix.is_chat, prefix.generated) = (true, text.clone().into());
        }
        prefix
    }

    pub fn context(&self) -> Context<'_> {
        Context { tokens: &self.tokens, prompt_length: self.prompt_length }
    }

    pub fn whole(&self) -> String {
        let gap = if self.is_chat { " → " } else { "" };
        let generated = String::from_utf8_lossy(&self.generated);
        crate::token::harmless(&[&*self.prompt, gap, &generated].concat())
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    pub distribution: Distribution,
    pub labels: Labels,
    pub origin: Origin,
    pub prefix: Arc<Prefix>,
    /// The ids that a penalty moved.
    pub penalised: Arc<[u32]>,
    /// The one of them that the model liked best, with the probability that it had.
    pub penalised_most: Option<(u32, Span)>,
    /// In a text, the token that followed, as the distribution numbers it.
    pub actual: Option<u32>,
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.distribution == other.distribution
    }
}

impl Source {
    pub fn new(distribution: Distribution, labels: Labels, origin: Origin, prefix: Prefix) -> Self {
        Self {
            distribution,
            labels,
            origin,
            prefix: Arc::new(prefix),
            penalised: Arc::default(),
            penalised_most: None,
            actual: None,
        }
    }

    /// The model whose tokens these are, if it is one that the app knows.
    pub fn model(&self) -> Option<&'static ModelInfo> {
        match self.origin {
            Origin::Recorded(model) | Origin::Live(model) => Some(model),
            Origin::MadeUp | Origin::Own(_) => None,
        }
    }

    fn index(&self, rank: usize) -> usize {
        self.distribution.ids()[rank] as usize
    }

    /// The bytes of the token at `rank`, if they are known.
    pub fn token(&self, rank: usize) -> Option<&[u8]> {
        let index = self.index(rank);
        match &self.labels {
            Labels::None => None,
            Labels::ById(vocabulary) => vocabulary.get(index),
            Labels::Preview(preview) => preview.labels.get(index),
            Labels::Condensed(vocabulary, _) => vocabulary.get(self.known_id(rank)? as usize),
            Labels::Imported(imported, first) => imported.labels.get(first + index),
        }
    }

    /// The id that the model, or the user's file, gives the token at `rank`, if that is known.
    pub fn known_id(&self, rank: usize) -> Option<u32> {
        let index = self.index(rank);
        let own = match &self.labels {
            Labels::Preview(preview) => preview.ids.get(index),
            Labels::Condensed(_, ids) => {
                return Some(ids.iter().find(|(rank, _)| *rank as usize == index)?.1);
            }
            Labels::Imported(imported, first) => imported.token_ids.get(first + index),
            Labels::None | Labels::ById(_) => None,
        };
        Some(own.copied().unwrap_or(index as u32))
    }

    /// Its [`known_id`](Self::known_id), or else its rank.
    pub fn id(&self, rank: usize) -> u32 {
        self.known_id(rank).unwrap_or(rank as u32)
    }

    /// The token at `rank` as it is shown.
    pub fn label(&self, rank: usize) -> String {
        match self.token(rank) {
            Some(token) => visible(token),
            None if self.is_approximate() => "…".into(),
            None => format!("#{}", self.id(rank)),
        }
    }

    /// Labels for tokens that are shown together. A leading space is marked only where it is all
    /// that tells two of them apart.
    pub fn labels(&self, ranks: &[usize]) -> Vec<String> {
        let tokens: Vec<_> = ranks.iter().map(|&rank| self.token(rank)).collect();
        let label = |(&rank, token): (&usize, &Option<&[u8]>)| {
            let bare = token.and_then(|token| token.strip_prefix(b" ")).filter(|&bare| {
                bare.first().is_some_and(|first| !first.is_ascii_whitespace())
                    && !tokens.contains(&Some(bare))
            });
            bare.map_or_else(|| self.label(rank), visible)
        };
        ranks.iter().zip(&tokens).map(label).collect()
    }

    /// The first of `ranks` that looks like a whole word, or else the first of them all. Shorter
    /// tokens are often only the start of one.
    pub fn first_word(&self, mut ranks: std::ops::Range<usize>) -> usize {
        let first = ranks.start;
        let is_word = |&rank: &usize| {
            let letters = self.token(rank).and_then(|token| token.strip_prefix(b" "));
            letters.is_some_and(|letters| {
                (6..=9).contains(&letters.len()) && letters.iter().all(u8::is_ascii_alphabetic)
            })
        };
        ranks.find(is_word).unwrap_or(first)
    }

    /// Past its head, it is a histogram without labels.
    pub fn is_approximate(&self) -> bool {
        matches!(self.labels, Labels::Preview(_) | Labels::Condensed(..))
    }

    pub fn is_condensed(&self) -> bool {
        matches!(self.labels, Labels::Condensed(..))
    }

    pub fn is_preview(&self) -> bool {
        matches!(self.labels, Labels::Preview(_))
    }

    pub fn is_penalised(&self, rank: usize) -> bool {
        self.penalised.contains(&self.distribution.ids()[rank])
    }

    /// This source after the penalties and the constraint.
    pub fn prepared(self, Prepared { distribution, penalised }: Prepared) -> Self {
        let ids = if penalised.is_empty() { &[] } else { self.distribution.ids() };
        let first = ids.iter().position(|id| penalised.contains(id));
        let own = |rank| (ids[rank], self.distribution.heat(1.0).probability(rank..rank + 1));
        Self { penalised_most: first.map(own), distribution, penalised: penalised.into(), ..self }
    }

    /// Whether some tokens were out before any filter ran.
    pub fn has_masked(&self) -> bool {
        self.distribution.live() < self.distribution.vocabulary_listed()
    }

    /// How many ranks are worth showing: masked tokens only in a small table.
    pub fn ranks(&self) -> usize {
        match self.distribution.vocabulary_listed() {
            small @ 0..=nucleus_data::Table::EDITABLE_ROWS => small,
            _ => self.distribution.live(),
        }
    }
}

impl Lexicon for Source {
    fn token_bytes(&self, id: u32) -> Option<&[u8]> {
        let Labels::ById(vocabulary) = &self.labels else { return None };
        vocabulary.get(id as usize)
    }

    fn end_tokens(&self) -> &[u32] {
        self.model().map_or(&[], |model| model.end_tokens)
    }
}

#[cfg(test)]
mod tests {
    use crate::fixtures::{example, preview};
    use crate::made_up::{Shape, source};
    use nucleus_sampling::{Engine, Parameter, Settings, Stage};

    #[test]
    fn a_preview_gives_the_exact_count_or_nearly() {
        let usual = Settings { top_p: 0.9, ..Settings::OFF };
        for name in ["peaked", "flat", "two-answers", "coin", "digit", "name", "code"] {
            let pair = [preview(name).distribution().unwrap(), example(name).distribution];
            let gap = |settings: Settings| {
                let [rough, exact] = pair
                    .each_ref()
                    .map(|d| d.apply(&Engine::TRANSFORMERS, &settings).unwrap().size().low);
                rough.abs_diff(exact)
            };
            assert_eq!(gap(usual), 0, "{name}");
            for temperature in [0.5, 0.7, 1.0, 1.5, 2.0, 3.0] {
                for (stage, most) in [(Stage::TopP, 1), (Stage::MinP, 6), (Stage::TopK, 6)] {
                    let at =
                        |value| gap(Settings { temperature, ..Settings::OFF }.with(stage, value));
                    let stops = Parameter::from(stage).info().scale.stops(49_152);
                    let worst = stops.into_iter().map(at).max().unwrap();
                    assert!(worst <= most, "{name} at {temperature}: {stage:?} is off by {worst}");
                }
            }
        }
    }

    #[test]
    fn a_leading_space_is_marked_only_where_it_tells_two_shown_tokens_apart() {
        let tokens = [" the", "the", " man", " ", "  x", &"€".repeat(100_000)].join("\n");
        let source = source(Shape::Six, "", &tokens).unwrap();
        assert_eq!(source.labels(&[0, 1, 2, 3, 4]), ["␣the", "the", "man", "␣", "␣␣x"]);
        assert_eq!(source.labels(&[0, 5]), ["the".into(), "€".repeat(85) + "…"]);
        assert_eq!(source.label(2), "␣man");
    }

    #[test]
    fn the_first_whole_word_stands_for_its_neighbours() {
        let source = source(Shape::Six, "", " d\nfrant\n x123\n cereal\n yoghurt\n.").unwrap();
        assert_eq!([source.first_word(0..6), source.first_word(1..3)], [3, 1]);
    }
}
