//! Puts events together into the texts that were generated.

use super::server::{self, Api};
use super::step::Step;
use super::wire::{Event, OutputItem};
use crate::{json::Shape, problem};
use nucleus_data::Message;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Transcript<'a> {
    pub api: Option<Api>,
    pub model: Option<String>,
    pub engine: Option<&'static str>,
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
    pub fn add(&mut self, event: Event<'a>) -> Result<(), Message> {
        if let Some(cause) = server::failure(&event) {
            let cause = problem::excerpt(cause, 400);
            return Err(Message::new("import.api_error").with("cause", cause));
        }
        self.api = self.api.or(Api::of(&event));
        self.engine = self.engine.or(server::engine(&event));
        if self.model.is_none() {
            self.model = event.model.text().or(event.model_version.text()).map(String::from);
        }

        for (place, choice) in (0..).zip(event.choices.or(event.candidates).unwrap_or_default()) {
            let index = choice.index.unwrap_or(place);
            self.extend(index, Sending::AsGenerated, Step::all_in(choice.logprobs));
            self.end_if(index, choice.finish_reason.text().is_some());
        }

        let by_part = event.event_type.text().is_some_and(|name| name.ends_with(".done"));
        let sending = if by_part { Sending::ByPart } else { Sending::AsGenerated };
        self.extend(0, sending, Step::all_in(event.logprobs));

        let sending = if event.stop.is_true() { Sending::AtTheEnd } else { Sending::AsGenerated };
        let tokens = event.completion_probabilities.into_iter().flatten();
        self.extend(0, sending, tokens.map(Step::from).collect());

        let has_output = event.output.as_ref().is_some_and(|items| !items.is_empty());
        let parts = event.output.into_iter().flatten().filter_map(|item| item.content).flatten();
        let steps = parts.flat_map(|part: OutputItem<'a>| Step::all_in(part.logprobs));
        self.extend(0, Sending::AtTheEnd, steps.collect());
        self.end_if(0, has_output || event.stop.is_true() || event.done.is_true());

        match event.response {
            Shape::Object(wrapped) => self.add(*wrapped),
            _ => Ok(()),
        }
    }

    fn extend(&mut self, index: u32, sending: Sending, steps: Vec<Step<'a>>) {
        if !steps.is_empty() {
            let turn = self.ended.get(&index).copied().unwrap_or(0);
            self.texts.entry((index, turn)).or_default()[sending as usize].extend(steps);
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
        let fullness = |steps: &Vec<Step>| steps.iter().filter(|s| !s.listed.is_empty()).count();
        (sendings.rev().max_by_key(fullness).unwrap_or_default(), count)
    }
}
