//! Puts events together into the texts that were generated.

use super::server::{self, Api, CHOICES, WRAPPED};
use super::step::{self, Step};
use crate::{problem, tree::Node};
use nucleus_data::Message;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Transcript<'a> {
    pub api: Option<Api>,
    pub model: Option<String>,
    pub engine: Option<&'static str>,
    /// How many tokens llama.cpp says that it generated.
    pub generated: Option<u32>,
    /// The first choice's message, which is all that shows what mlx-lm sampled.
    pub message: Vec<u8>,
    /// By the choice's index, then by how many texts with that index ended before it.
    texts: BTreeMap<(u32, u32), Text<'a>>,
    ended: BTreeMap<u32, u32>,
}

/// A stream may send the same steps several times, each in its own kind of event.
#[derive(Clone, Copy)]
enum Sending {
    AsGenerated,
    ByPart,
    AtTheEnd,
}

type Text<'a> = [Vec<Step<'a>>; 3];

impl<'a> Transcript<'a> {
    pub fn add(&mut self, event: &Node<'a>) -> Result<(), Message> {
        if let Some(cause) = server::failure(event) {
            return Err(
                Message::new("import.api_error").with("cause", problem::excerpt(&cause, 400))
            );
        }
        self.api = self.api.or_else(|| Api::of(event));
        self.engine = self.engine.or_else(|| server::engine(event));
        self.model = self.model.take().or(event.first_of(&["model", "model_version"]).string());
        self.generated = self.generated.or(event.get("timings").get("predicted_n").whole());

        self.extend(0, Sending::AsGenerated, Step::all_in(event.get("prompt_logprobs")));
        for (place, choice) in (0..).zip(event.first_of(&CHOICES).items()) {
            self.add_choice(choice.get("index").whole().unwrap_or(place), choice);
        }

        let by_part = event.get("type").written().ends_with(".done");
        let sending = if by_part { Sending::ByPart } else { Sending::AsGenerated };
        let own = if step::is_logprobs(event) { event } else { event.get("logprobs") };
        self.extend(0, sending, Step::all_in(own));
        if event.get("token").is_map() {
            self.extend(0, Sending::AsGenerated, vec![Step::of(event)]);
        }

        let stops = event.get("stop").is_true();
        let sending = if stops { Sending::AtTheEnd } else { Sending::AsGenerated };
        self.extend(0, sending, Step::all_in(event.get("completion_probabilities")));

        // Each event of SGLang's holds everything so far.
        let details = Step::all_in(event.first_of(&["meta_info", "details"]));
        if !details.is_empty() {
            self.text(0)[Sending::AtTheEnd as usize] = details;
        }

        let output = event.get("output").items();
        let parts = output.iter().flat_map(|item| item.get("content").items());
        self.extend(
            0,
            Sending::AtTheEnd,
            parts.flat_map(|part| Step::all_in(part.get("logprobs"))).collect(),
        );
        let is_finished = ["meta_info", "details"]
            .iter()
            .any(|name| !event.get(name).get("finish_reason").is_null());
        self.end_if(0, !output.is_empty() || stops || is_finished || event.get("done").is_true());

        let wrapped = WRAPPED.iter().map(|name| event.get(name)).find(|inner| inner.is_map());
        wrapped.map_or(Ok(()), |inner| self.add(inner))
    }

    fn add_choice(&mut self, index: u32, choice: &Node<'a>) {
        let logprobs = choice.first_of(&["logprobs", "logprobs_result"]);
        // With `echo` the prompt's tokens are among the others, and the first has no logprob.
        let echoed = logprobs.get("token_logprobs").item(0);
        if !(echoed.is_present() && echoed.is_null()) {
            self.extend(index, Sending::AsGenerated, Step::all_in(choice.get("prompt_logprobs")));
        }
        let steps = match logprobs.number() {
            Some(_) => vec![Step::of_choice(choice)],
            None => Step::all_in(logprobs),
        };
        self.extend(index, Sending::AsGenerated, steps);
        if index == 0 && self.ended.is_empty() {
            let said = [choice.first_of(&["message", "delta"]).get("content"), choice.get("text")];
            self.message.extend(said.into_iter().find_map(Node::bytes).unwrap_or_default().iter());
        }
        self.end_if(
            index,
            !choice.get("finish_reason").is_null() && choice.get("finish_reason").written() != "",
        );
    }

    fn text(&mut self, index: u32) -> &mut Text<'a> {
        let turn = self.ended.get(&index).copied().unwrap_or(0);
        self.texts.entry((index, turn)).or_default()
    }

    fn extend(&mut self, index: u32, sending: Sending, steps: Vec<Step<'a>>) {
        if !steps.is_empty() {
            self.text(index)[sending as usize].extend(steps);
        }
    }

    fn end_if(&mut self, index: u32, ends: bool) {
        if ends {
            *self.ended.entry(index).or_default() += 1;
        }
    }

    /// The steps of the first text, each once, and how many texts there are.
    pub fn first_text(&mut self) -> (Vec<Step<'a>>, usize) {
        let count = self.texts.len();
        let sendings = self.texts.pop_first().into_iter().flat_map(|(_, text)| text);
        // Of equally full ones take the earliest: a repeat may have fewer digits.
        let fullness = |steps: &Vec<Step>| {
            (steps.iter().filter(|s| !s.listed.is_empty()).count(), steps.len())
        };
        (sendings.rev().max_by_key(fullness).unwrap_or_default(), count)
    }
}
