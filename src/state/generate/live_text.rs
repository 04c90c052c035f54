//! The live model's text. The user's actions set the `prompt` and `tokens` keys, and
//! [`LiveText::follow`] asks the model until the distribution that they name is shown.

use super::batch::Batch;
use super::model::LiveModel;
use crate::browser::timing::yield_now;
use crate::prelude::*;
use crate::state::link::{Example, Params, keys};
use crate::state::load::Load;
use crate::state::reactive::{Condition, effect};
use crate::state::recordings::Recordings;
use crate::state::tasks::{Tasks, Turns};
use nucleus_analysis::text::{PredictedText, TextToken};
use nucleus_analysis::{Labels, Origin, Prefix, Source};
use nucleus_data::{Message, ModelInfo, Vocabulary};
use nucleus_sampling::Context;
use nucleus_sampling::decoding::{Continuation, Step};
use std::sync::Arc;

/// The generated tokens of a text.
type Tokens = Vec<u32>;

/// How many of `tokens` the text starts with.
fn shared_length(text: &Continuation, tokens: &[u32]) -> usize {
    text.steps().iter().zip(tokens).take_while(|(step, id)| step.id == **id).count()
}

/// A prompt with every generated token.
#[derive(Clone, Default)]
struct Written {
    start: Option<(&'static ModelInfo, String)>,
    text: Continuation,
    /// One for each step, and perhaps more for steps that were undone.
    predictions: Vec<TextToken>,
}

#[derive(Clone, Copy)]
pub struct LiveText {
    pub model: LiveModel,
    pub batch: Batch,
    /// Drawing goes on by itself.
    pub running: RwSignal<bool>,
    /// A prompt that is typed but not used yet.
    pub draft: RwSignal<Option<String>>,
    /// The model owes no answer.
    pub is_idle: Condition,
    /// It goes on past `tokens` while an earlier one is looked at.
    written: RwSignal<Written>,
    shown: RwSignal<Load<Source>>,
    /// How many questions the model has not answered yet.
    asking: RwSignal<usize>,
    /// The text before each edit, and before each undo.
    earlier: RwSignal<Vec<Tokens>>,
    undone: RwSignal<Vec<Tokens>>,
    params: Params,
    recordings: Recordings,
    questions: Turns,
    runs: Turns,
    tasks: Tasks,
}

impl LiveText {
    pub fn new(model: LiveModel, recordings: Recordings, params: Params) -> Self {
        let asking = RwSignal::new(0);
        Self {
            model,
            batch: Batch::new(model),
            running: RwSignal::new(false),
            draft: RwSignal::new(None),
            is_idle: Condition::new(move || asking.get() == 0),
            written: RwSignal::default(),
            shown: RwSignal::new(Load::Pending),
            asking,
            earlier: RwSignal::default(),
            undone: RwSignal::default(),
            params,
            recordings,
            questions: Turns::default(),
            runs: Turns::default(),
            tasks: Tasks::new(),
        }
    }

    pub fn source(self) -> Load<Source> {
        match self.shown.get() {
            shown if self.model.is_ready() || self.current().is_some() => shown,
            _ => Load::Failed(Message::new("live.missing")),
        }
    }

    /// What is shown, if it is what the keys name.
    fn current(self) -> Option<Source> {
        self.shown.get().ready().filter(|source @ Source { prefix, .. }| {
            source.model() == Some(self.model.info())
                && prefix.prompt == self.params.get(keys::PROMPT)
                && prefix.context().generated() == self.params.get(keys::TOKENS)
        })
    }

    pub fn steps(self) -> Vec<Step> {
        self.written.read().text.steps().into()
    }

    pub fn text(self) -> Option<PredictedText> {
        let Written { start, text, predictions } = &*self.written.read();
        let (model, prompt) = start.as_ref()?;
        let tokens = predictions[..text.steps().len()].into();
        Some(PredictedText {
            prompt: prompt.as_str().into(),
            is_chat: model.chat_template.is_some(),
            tokens,
        })
    }

    /// How many generated tokens come before the one that the chart is about.
    pub fn position(self) -> usize {
        self.params.get(keys::TOKENS).len()
    }

    pub fn has_ended(self) -> bool {
        let info = self.model.info();
        self.params.get(keys::TOKENS).last().is_some_and(|id| info.end_tokens.contains(id))
            || self.current().is_some_and(|source| source.prefix.tokens.len() >= info.context)
    }

    /// Keeps the chart up to date for as long as the calling view lives. It never sets a key.
    pub fn follow(self) {
        effect(move || {
            if !self.params.uses(Example::Live) {
                return;
            }
            let Some(vocabulary) = self.recordings.vocabulary() else { return };
            let (prompt, tokens, turn) = (
                self.params.get(keys::PROMPT),
                self.params.get(keys::TOKENS),
                self.questions.take(),
            );
            self.ask(async move {
                let reached = self.reach(prompt, &tokens, vocabulary).await;
                if turn.is_latest() {
                    match reached {
                        Ok((written, source)) => {
                            self.written.set(written);
                            self.shown.set(Load::Ready(source));
                        }
                        Err(problem) => self.shown.set(Load::Failed(problem)),
                    }
                }
            });
        });
    }

    fn ask(self, question: impl Future<Output = ()> + 'static) {
        self.asking.update(|count| *count += 1);
        self.tasks.spawn(async move {
            question.await;
            self.asking.update(|count| *count -= 1);
        });
    }

    /// The text that runs through `tokens`, and the distribution after them.
    async fn reach(
        self,
        prompt: String,
        tokens: &[u32],
        vocabulary: Arc<Vocabulary>,
    ) -> Result<(Written, Source), Message> {
        let Written { start: known_start, mut text, mut predictions } = self.written.get();
        let start = Some((self.model.info(), prompt.clone()));
        if known_start != start {
            let ids = self.model.encode(&prompt).await?;
            text = Continuation::new(Context { tokens: &ids, prompt_length: ids.len() });
        }
        let mut known = shared_length(&text, tokens);
        loop {
            let before = text.rewound(known);
            let source = self.source_after(&prompt, &before, &vocabulary).await?;
            let Some(&id) = tokens.get(known) else {
                let actual = text.steps().get(known).map(|step| step.id);
                return Ok((Written { start, text, predictions }, Source { actual, ..source }));
            };
            let step =
                before.next_step(&self.params.plan(), &source, &source.distribution, Some(id));
            text = before;
            // A link may hold a token that the settings now rule out.
            text.push(step.unwrap_or_else(|_| Step::new(&source.distribution, id)));
            predictions.truncate(known);
            predictions.push(TextToken::picked_from(&source, id));
            known += 1;
        }
    }

    async fn source_after(
        self,
        prompt: &str,
        text: &Continuation,
        vocabulary: &Arc<Vocabulary>,
    ) -> Result<Source, Message> {
        let context = text.context();
        let is_same = |Source { prefix, .. }: &Source| {
            prefix.tokens == context.tokens && prefix.prompt == prompt
        };
        if let Some(source) = self.shown.get().ready().filter(is_same) {
            return Ok(source);
        }
        let prefix = Prefix {
            prompt: prompt.into(),
            is_chat: self.model.info().chat_template.is_some(),
            generated: context
                .generated()
                .iter()
                .filter_map(|&id| vocabulary.get(id as usize))
                .flatten()
                .copied()
                .collect(),
            tokens: context.tokens.into(),
            prompt_length: context.prompt_length,
            chances: text.chances(),
        };
        let labels = Labels::ById(vocabulary.clone());
        Ok(Source::new(
            self.model.predict(context.tokens).await?,
            labels,
            Origin::Live(self.model.info()),
            prefix,
        ))
    }

    /// Starts on `prompt`. If the model cannot take it, the text and the keys stay as they were.
    pub fn begin(self, prompt: String) {
        self.stop();
        self.ask(async move {
            let problem = self.model.encode(&prompt).await.err();
            if problem.is_none() {
                self.draft.update(|draft| _ = draft.take_if(|draft| *draft == prompt));
                // Starting again on the same prompt is an edit like any other.
                let before = self.all_tokens();
                if self.params.get(keys::PROMPT) != prompt {
                    self.earlier.write().clear();
                } else if !before.is_empty() {
                    self.earlier.write().push(before);
                }
                self.show_only(Vec::new());
                self.undone.write().clear();
                self.params.set(keys::PROMPT, prompt);
                self.params.set(keys::EXAMPLE, Example::Live);
            }
            self.model.problem.set(problem);
        });
    }

    fn all_tokens(self) -> Tokens {
        let (written, named) = (self.written.read(), self.params.get(keys::TOKENS));
        let written = written.text.context().generated();
        // The model may not have caught up with the last edit.
        if written.starts_with(&named) { written.into() } else { named }
    }

    /// Makes `tokens` the whole text.
    fn show_only(self, tokens: Tokens) {
        self.written
            .update(|Written { text, .. }| *text = text.rewound(shared_length(text, &tokens)));
        self.params.set(keys::TOKENS, tokens);
    }

    /// Shows the distribution that the generated token at `index` was picked from.
    pub fn go_to(self, index: usize) {
        self.stop();
        self.params.set(keys::TOKENS, self.all_tokens().into_iter().take(index).collect());
    }

    /// Goes on with token `id`, in place of whatever followed this position.
    pub fn choose(self, id: u32) {
        if self.current().is_some() && !self.has_ended() {
            self.earlier.write().push(self.all_tokens());
            self.undone.write().clear();
            self.show_only([self.params.get(keys::TOKENS), vec![id]].concat());
        }
    }

    /// Goes on with a drawn token. False if there can be none.
    pub fn draw(self) -> bool {
        let drawn = self.current().filter(|_| !self.has_ended()).and_then(|source| {
            let text = self.written.read().text.rewound(self.position());
            text.next_step(&self.params.plan(), &source, &source.distribution, None).ok()
        });
        drawn.map(|step| self.choose(step.id)).is_some()
    }

    pub fn run(self) {
        let turn = self.runs.take();
        self.running.set(true);
        self.tasks.spawn(async move {
            loop {
                // By the next task the keys' last change has been followed up.
                yield_now().await;
                self.is_idle.wait().await;
                if !turn.is_latest() {
                    return;
                }
                if !self.draw() {
                    return self.stop();
                }
            }
        });
    }

    pub fn stop(self) {
        self.runs.take();
        self.running.set(false);
    }

    pub fn can_undo(self) -> bool {
        !self.earlier.read().is_empty() || !self.written.read().text.steps().is_empty()
    }

    /// Takes back the last edit. A text from a link has none, and loses its last token.
    pub fn undo(self) {
        self.stop();
        let now = self.all_tokens();
        let before =
            self.earlier.write().pop().unwrap_or_else(|| now[..now.len().saturating_sub(1)].into());
        self.undone.write().push(now);
        self.show_only(before);
    }

    pub fn can_redo(self) -> bool {
        !self.undone.read().is_empty()
    }

    pub fn redo(self) {
        self.stop();
        let undone = self.undone.write().pop();
        if let Some(tokens) = undone {
            self.earlier.write().push(self.all_tokens());
            self.show_only(tokens);
        }
    }
}
