//! One generated token with its alternatives, in the same form whichever server sent it.

use super::candidate::{Candidate, LOGPROB, TEXT};
use crate::tree::Node;

/// The fields in which a token lists its alternatives.
const ALTERNATIVES: [(&str, Listing); 4] = [
    ("top_probs", Listing::AfterSampling),
    ("probs", Listing::PerhapsAfterSampling),
    ("top_logprobs", Listing::Top),
    ("top_tokens", Listing::PerhapsAfterSampling),
];
/// Lists of tokens that each hold their own alternatives, in the order that they are generated.
const TOKEN_LISTS: [&str; 3] = ["reasoning_content", "content", "refusal"];
/// Lists of sampled tokens, each with a list beside it of the alternatives at every position.
const PARALLEL_LISTS: [(&str, &[&str], Listing); 4] = [
    // SGLang.
    ("input_token_logprobs", &["input_top_logprobs"], Listing::Top),
    ("output_token_logprobs", &["output_top_logprobs"], Listing::Top),
    // Gemini.
    ("chosen_candidates", &["top_candidates"], Listing::Top),
    // Legacy completions, and Text Generation Inference.
    ("tokens", &["top_logprobs", "top_tokens"], Listing::TopAndSampled),
];

pub struct Step<'a> {
    pub sampled: Option<Candidate<'a>>,
    pub listed: Vec<Candidate<'a>>,
    pub listing: Listing,
}

/// The way that a server lists alternatives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Top,
    /// The top tokens and the sampled one, wherever that ranks.
    TopAndSampled,
    AfterSampling,
    /// By a server that lists after sampling under most settings and does not say.
    PerhapsAfterSampling,
}

/// Whether `node` is a token with a place for its alternatives, or vLLM's alternatives by id.
pub fn is_position(node: &Node) -> bool {
    let is_token = !node.first_of(&TEXT).is_list()
        && (node.first_of(&TEXT).is_present() || node.get("id").whole().is_some());
    let by_id = node
        .members()
        .first()
        .is_some_and(|(_, first)| first.first_of(&LOGPROB).number().is_some());
    (is_token && ALTERNATIVES.iter().any(|(name, _)| node.has_field(name))) || (by_id && !is_token)
}

/// Whether `node` is one position's alternatives: a list of tokens, or a map of logprobs.
pub fn is_top_list(node: &Node) -> bool {
    let is_logprob = |(_, value): &(Node, Node)| value.number().is_some_and(|number| number <= 0.0);
    (!node.members().is_empty() && node.members().iter().all(is_logprob))
        || node.item(0).first_of(&LOGPROB).is_present()
}

/// Whether `node` is a response's `logprobs` member.
pub fn is_logprobs(node: &Node) -> bool {
    let has_tokens = |name: &&str| node.get(name).item(0).first_of(&LOGPROB).is_present();
    TOKEN_LISTS.iter().any(has_tokens)
        || node.get("token_logprobs").is_list()
        || PARALLEL_LISTS
            .iter()
            .any(|(_, tops, _)| node.first_of(tops).is_list() && !is_position(node))
}

impl<'a> Step<'a> {
    /// The steps in any server's `logprobs` member.
    pub fn all_in(logprobs: &Node<'a>) -> Vec<Self> {
        let lists = TOKEN_LISTS.iter().map(|name| logprobs.get(name)).chain([logprobs]);
        let steps: Vec<Self> = lists.flat_map(Node::items).map(Self::of).collect();
        // Some servers send the same steps in both forms.
        if !steps.is_empty() {
            return steps;
        }
        let parallel = PARALLEL_LISTS.iter().flat_map(|&(sampled, tops, listing)| {
            let (sampled, tops) = (logprobs.get(sampled), logprobs.first_of(tops));
            let listing = if logprobs.get("top_tokens").is_list() {
                Listing::PerhapsAfterSampling
            } else {
                listing
            };
            // Together gives a single position's map without a list around it.
            let tops = if tops.is_map() { std::slice::from_ref(tops) } else { tops.items() };
            let own_logprobs = logprobs.get("token_logprobs");
            (0..sampled.items().len().max(tops.len())).map(move |index| Self {
                sampled: sampled.items().get(index).map(|token| match token.nests() {
                    true => Candidate::of(token),
                    false => Candidate::keyed(token, own_logprobs.item(index)),
                }),
                listed: tops.get(index).map(alternatives).unwrap_or_default(),
                listing,
            })
        });
        parallel.collect()
    }

    /// From a token that holds its alternatives, or from only the alternatives.
    pub fn of(node: &Node<'a>) -> Self {
        let field = ALTERNATIVES.iter().find(|(name, _)| node.has_field(name));
        let is_token =
            field.is_some() || (node.first_of(&LOGPROB).is_present() && !is_top_list(node));
        if is_token {
            let token = if node.get("token").is_map() { node.get("token") } else { node };
            let (listed, listing) = field.map_or((Vec::new(), Listing::Top), |&(name, listing)| {
                (alternatives(node.get(name)), listing)
            });
            return Self { sampled: Some(Candidate::of(token)), listed, listing };
        }
        let listed = alternatives(node);
        // vLLM, which gives ranks, puts the sampled token first.
        let sampled = listed.first().filter(|first| first.rank.is_some()).cloned();
        Self { sampled, listed, listing: Listing::Top }
    }

    /// From a streamed choice of Together's, whose `logprobs` is the one token's.
    pub fn of_choice(choice: &Node<'a>) -> Self {
        let sampled = Candidate::keyed(choice.get("text"), choice.get("logprobs"));
        Self {
            sampled: Some(sampled),
            listed: alternatives(choice.get("top_logprobs")),
            listing: Listing::Top,
        }
    }

    pub fn candidates(&mut self) -> impl Iterator<Item = &mut Candidate<'a>> {
        self.listed.iter_mut().chain(&mut self.sampled)
    }
}

fn alternatives<'a>(node: &Node<'a>) -> Vec<Candidate<'a>> {
    if node.get("candidates").is_list() {
        return alternatives(node.get("candidates"));
    }
    let keyed = node.members().iter().map(|(key, value)| Candidate::keyed(key, value));
    node.items().iter().map(Candidate::of).chain(keyed).collect()
}
