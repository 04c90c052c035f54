//! The live model's text. The `prompt` and `tokens` keys say which distribution is wanted, and
//! [`Live::catch_up`] asks the model until that one is shown.

use super::app::Outside;
use super::keys::parse_token_ids;
use super::library::Shelf;
use super::{Key, Knobs, Labels, Load, Origin, Params, Source, Text};
use crate::host;
use js_sys::Uint32Array;
use leptos::prelude::*;
use nucleus_data::{END_TOKEN, MAX_CONTEXT, Message, logits_from};
use nucleus_sampling::decoding::Step;
use nucleus_sampling::{Distribution, Outcome, Pick};
use wasm_bindgen::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum ModelStatus {
    Absent,
    /// The share that has arrived.
    Loading(f64),
    Ready,
}

#[derive(Clone, Copy)]
pub struct Live {
    outside: Outside,
    shelf: Shelf,
    params: Params,
    pub status: RwSignal<ModelStatus>,
    /// The last thing that went wrong, or a warning.
    pub problem: RwSignal<Option<Message>>,
    /// Every generated token. It goes on past `tokens` while an earlier one is looked at.
    pub steps: RwSignal<Vec<Step>>,
    /// Drawing goes on by itself.
    pub running: RwSignal<bool>,
    /// The model has been asked and has not answered yet.
    pub busy: RwSignal<bool>,
    /// A prompt that is typed but not used yet.
    pub draft: RwSignal<Option<String>>,
    start: StoredValue<Option<Text>>,
    shown: RwSignal<Option<Source>>,
}

impl Live {
    pub fn new(outside: Outside, shelf: Shelf, params: Params) -> Self {
        Self {
            outside,
            shelf,
            params,
            status: RwSignal::new(ModelStatus::Absent),
            problem: RwSignal::new(None),
            steps: RwSignal::default(),
            running: RwSignal::new(false),
            busy: RwSignal::new(false),
            draft: RwSignal::new(None),
            start: StoredValue::new(None),
            shown: RwSignal::new(None),
        }
    }

    /// To be run as an effect.
    pub fn follow(self) {
        if self.is_wanted() {
            _ = (
                self.params.get(Key::Prompt),
                self.tokens(),
                self.running.get(),
                self.shelf.vocabulary(),
            );
            untrack(|| self.catch_up());
        }
    }

    pub fn is_ready(self) -> bool {
        *self.status.read() == ModelStatus::Ready
    }

    fn is_wanted(self) -> bool {
        self.params.uses("live") && self.is_ready()
    }

    pub fn source(self) -> Load<Source> {
        match (self.shown.get(), self.is_ready()) {
            (Some(source), true) => Load::Ready(source),
            (Some(source), false) if self.is_current(&source) => Load::Ready(source),
            (None, true) => self.problem.get().map_or(Load::Pending, Load::Failed),
            (_, false) => Load::Failed(Message::new("live.missing")),
        }
    }

    fn is_current(self, Source { text, .. }: &Source) -> bool {
        self.params.is(Key::Prompt, &text.prompt)
            && text.tokens[text.prompt_length..] == self.tokens()
    }

    /// The generated tokens before the one that the chart is about.
    pub fn tokens(self) -> Vec<u32> {
        parse_token_ids(&self.params.get(Key::Tokens)).unwrap_or_default()
    }

    fn set_tokens(self, tokens: &[u32]) {
        let ids: Vec<String> = tokens.iter().map(u32::to_string).collect();
        self.params.set(Key::Tokens, &ids.join(","));
    }

    pub fn begin(self, prompt: &str) {
        self.running.set(false);
        self.problem.set(None);
        self.steps.write().clear();
        self.set_tokens(&[]);
        self.params.set(Key::Prompt, prompt);
        self.params.set(Key::Example, "live");
    }

    /// Shows the distribution that the generated token at `index` was picked from.
    pub fn go_to(self, index: usize) {
        self.running.set(false);
        let ids: Vec<u32> = self.steps.read().iter().take(index).map(|step| step.id).collect();
        self.set_tokens(&ids);
    }

    pub fn undo(self) {
        let index = self.tokens().len().saturating_sub(1);
        self.steps.write().truncate(index);
        self.go_to(index);
    }

    pub fn has_ended(self) -> bool {
        let full = |source: &Source| source.prefix.tokens.len() >= MAX_CONTEXT;
        self.tokens().last() == Some(&END_TOKEN) || self.shown.read().as_ref().is_some_and(full)
    }

    /// Goes on with token `id`, dropping whatever followed this position before.
    pub fn choose(self, id: u32) {
        let current = self.shown.read().as_ref().is_some_and(|source| self.is_current(source));
        if current && self.is_wanted() && !self.has_ended() {
            let mut tokens = self.tokens();
            self.steps.write().truncate(tokens.len());
            tokens.push(id);
            self.set_tokens(&tokens);
        }
    }

    pub fn draw(self) {
        let seed = self.params.number(Key::Seed) as u64;
        let drawn =
            self.outcome().and_then(|outcome| match outcome.draw_at(seed, self.tokens().len()) {
                Pick::Rank(rank) => Some(outcome.distribution().ids()[rank]),
                Pick::Unlisted => None,
            });
        match drawn {
            Some(id) if !self.has_ended() => self.choose(id),
            _ => self.running.set(false),
        }
    }

    fn outcome(self) -> Option<Outcome> {
        let (engine, settings) =
            (Knobs::FIRST.engine(self.params), Knobs::FIRST.settings(self.params));
        let source = self.params.prepare(self.shown.get()?, &engine).ready()?;
        source.distribution.apply(&engine, &settings).ok()
    }

    /// Takes the next step towards the wanted distribution.
    fn catch_up(self) {
        let Some(vocabulary) = self.shelf.vocabulary() else { return };
        if self.busy.get() || !self.is_wanted() {
            return;
        }
        let prompt = self.params.get(Key::Prompt);
        let Some(mut text) = self.start.get_value().filter(|start| start.prompt == prompt) else {
            return self.ask(
                "encode",
                &prompt.as_str().into(),
                Box::new(move |ids| {
                    self.start.set_value(Some(Prefix::new(
                        &prompt,
                        &ids.unchecked_into::<Uint32Array>().to_vec(),
                    )));
                    self.steps.write().clear();
                    self.draft.update(|draft| _ = draft.take_if(|draft| *draft == prompt));
                }),
            );
        };
        let wanted = self.tokens();
        let known =
            self.steps.read().iter().zip(&wanted).take_while(|(step, id)| step.id == **id).count();
        for &id in &wanted[..known] {
            text.tokens.push(id);
            text.generated.extend(vocabulary.get(id as usize).unwrap_or_default());
        }
        let same =
            |source: &Source| source.prefix.tokens == text.tokens && source.prefix.prompt == prompt;
        let Some(source) = self.shown.get().filter(same) else {
            return self.ask(
                "logits",
                &Uint32Array::from(&text.tokens[..]),
                Box::new(move |logits| {
                    let distribution =
                        Distribution::from_logits(logits_from(&host::bytes(logits))).ok();
                    self.shown.set(
                        distribution
                            .map(|d| Source::new(d, Labels::ById(vocabulary), Origin::Live, text)),
                    );
                }),
            );
        };
        if let Some(&id) = wanted.get(known) {
            let kept = self.outcome().map(|outcome| outcome.size().low);
            self.steps.write().splice(known.., [Step::new(&source.distribution, id, kept)]);
            self.catch_up();
        } else if self.running.get() {
            self.draw();
        }
    }

    fn ask(self, method: &str, input: &JsValue, take: Box<dyn FnOnce(JsValue)>) {
        self.busy.set(true);
        let answer = self.outside.host().ask_model(method, input, &JsValue::UNDEFINED);
        self.outside.then(answer, move |answer| {
            self.busy.set(false);
            match answer {
                Ok(value) => {
                    take(value);
                    self.catch_up();
                }
                Err(problem) => self.fall_back(problem),
            }
        });
    }

    /// Returns the keys to the text on screen, so that the link never names another.
    fn fall_back(self, problem: Message) {
        self.problem.set(Some(problem));
        if self.running.get() {
            self.running.set(false);
        }
        if let Some(Source { text, .. }) = self.shown.get() {
            self.params.set(Key::Prompt, &text.prompt);
            self.set_tokens(&text.tokens[text.prompt_length..]);
        }
    }
}
