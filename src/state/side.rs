//! One figure's chain of memos: keys → source → settings → analysis.

use super::{App, Key, Labels, Load, Params, Analysis, Source, keys::parse_order, memo};
use leptos::prelude::*;
use nucleus_data::{END_TOKEN, Message};
use nucleus_sampling::decoding::{Choices, Obstacle, prepare};
use nucleus_sampling::{Context, Distribution, Engine, Penalties, Refusal, Settings, Stage};
use std::sync::Arc;

/// Why there is nothing to draw.
#[derive(Clone, Debug)]
pub enum Absent {
    Loading,
    Failed(Message),
    Refused(Refusal),
}

/// The keys that hold one set of settings. A comparison has a second set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Knobs {
    /// In the order of [`Stage::ALL`].
    stages: [Key; 4],
    pub engine: Key,
}

impl Knobs {
    pub const FIRST: Self =
        Self { stages: [Key::Temperature, Key::TopK, Key::TopP, Key::MinP], engine: Key::Engine };
    pub const SECOND: Self = Self {
        stages: [Key::TemperatureB, Key::TopKB, Key::TopPB, Key::MinPB],
        engine: Key::EngineB,
    };

    pub fn key(self, stage: Stage) -> Key {
        self.stages[stage as usize]
    }

    pub fn settings(self, params: Params) -> Settings {
        Stage::ALL
            .into_iter()
            .fold(Settings::OFF, |so_far, stage| so_far.with(stage, params.number(self.key(stage))))
    }

    pub fn engine(self, params: Params) -> Engine {
        let engine = Engine::named(&params.get(self.engine)).unwrap_or(Engine::TEXTBOOK);
        let order = (self == Self::FIRST).then(|| parse_order(&params.get(Key::Order))).flatten();
        Engine { order: order.unwrap_or(engine.order), ..engine }
    }
}

/// `filter` with the other filters off: at its value in `settings`, or a usual one if it is off there.
pub fn alone(settings: &Settings, filter: Stage) -> Settings {
    const USUAL: Settings = Settings { temperature: 1.0, top_k: 40, top_p: 0.9, min_p: 0.05 };
    let value = if settings.is_on(filter) { settings.get(filter) } else { USUAL.get(filter) };
    Settings { temperature: settings.temperature, ..Settings::OFF }.with(filter, value)
}

impl Params {
    pub fn penalties(self) -> Penalties {
        Penalties {
            repetition: self.number(Key::Repetition),
            frequency: self.number(Key::Frequency),
            presence: self.number(Key::Presence),
        }
    }

    /// The allowed answers, which `|` separates.
    pub fn choices(self) -> Vec<String> {
        let list = self.get(Key::Choices);
        list.split('|').map(str::trim).filter(|choice| !choice.is_empty()).map(Into::into).collect()
    }

    /// `source` after the penalties and the constraint, which need a model's own logits and context.
    pub(super) fn prepare(self, source: Source, engine: &Engine) -> Load<Source> {
        let (penalties, strings) = (self.penalties(), self.choices());
        if source.prefix.tokens.is_empty() || (penalties == Penalties::OFF && strings.is_empty()) {
            return Load::Ready(source);
        }
        let Labels::ById(vocabulary) = &source.labels else { return Load::Pending };
        let choices = Choices {
            strings: &strings,
            token_bytes: &|id| vocabulary.get(id),
            end_token: END_TOKEN,
        };
        let choices = Some(&choices).filter(|_| !strings.is_empty());
        let context =
            Context { tokens: &source.prefix.tokens, prompt_length: source.prefix.prompt_length };
        match prepare(&source.distribution, context, &penalties, engine, choices) {
            Ok(ready) => Load::Ready(Source {
                distribution: ready.distribution,
                penalised: ready.penalised.into(),
                ..source.clone()
            }),
            Err(Obstacle::Choices) if source.prefix.tokens.last() == Some(&END_TOKEN) => {
                Load::Failed(Message::new("constraint.complete"))
            }
            Err(Obstacle::Choices) => Load::Failed(Message::new("constraint.impossible")),
            Err(Obstacle::Penalties) => Load::Failed(Message::new("penalty.unavailable")),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Side {
    pub params: Params,
    pub knobs: Knobs,
    /// The key that names its source.
    pub example: Key,
    pub settings: Memo<Settings>,
    pub engine: Memo<Engine>,
    /// Before penalties and constraints.
    raw: Memo<Load<Source>>,
    source: Memo<Load<Source>>,
    analysis: Memo<Result<Arc<Analysis>, Absent>>,
}

fn read(
    source: Memo<Load<Source>>,
    engine: Memo<Engine>,
    settings: Memo<Settings>,
) -> Memo<Result<Arc<Analysis>, Absent>> {
    let read = move |_: Option<&_>| match source.get() {
        Load::Pending => Err(Absent::Loading),
        Load::Failed(failure) => Err(Absent::Failed(failure)),
        Load::Ready(source) => match source.distribution.apply(&engine.get(), &settings.get()) {
            Ok(outcome) => Ok(Arc::new(Analysis { source, outcome })),
            Err(refusal) => Err(Absent::Refused(refusal)),
        },
    };
    Memo::new_with_compare(read, |_, _| true)
}

impl Side {
    pub fn new(app: App, params: Params, example: Key, knobs: Knobs) -> Self {
        let settings = memo(move || knobs.settings(params));
        let engine = memo(move || knobs.engine(params));
        let raw = memo(move || app.source(&params.get(example), params));
        let source = memo(move || match raw.get() {
            Load::Ready(raw) => match params.prepare(raw, &engine.get()) {
                Load::Pending => app.shelf.failure().map_or(Load::Pending, Load::Failed),
                prepared => prepared,
            },
            absent => absent,
        });
        Self {
            params,
            knobs,
            example,
            settings,
            engine,
            raw,
            source,
            analysis: read(source, engine, settings),
        }
    }

    pub(super) fn with_settings(self, settings: Memo<Settings>) -> Self {
        Self { settings, analysis: read(self.source, self.engine, settings), ..self }
    }

    pub fn source(self) -> Option<Source> {
        self.source.get().ready()
    }

    /// The source before penalties and constraints, which is there even if they leave no chart.
    pub fn unshaped(self) -> Option<Source> {
        self.raw.get().ready()
    }

    /// What another engine's samplers would see, since each applies penalties in its own way.
    pub fn distribution_in(self, engine: &Engine) -> Option<Distribution> {
        Some(self.params.prepare(self.unshaped()?, engine).ready()?.distribution)
    }

    pub fn analysis(self) -> Option<Arc<Analysis>> {
        self.analysis.get().ok()
    }

    pub fn absence(self) -> Option<Absent> {
        self.analysis.get().err()
    }

    pub fn set(self, stage: Stage, value: f64) {
        self.params.set_number(self.knobs.key(stage), value);
    }

    pub fn set_all(self, settings: &Settings) {
        Stage::ALL.into_iter().for_each(|stage| self.set(stage, settings.get(stage)));
    }

    /// How far top-k's slider and axis reach.
    pub fn vocabulary(self) -> usize {
        const WHEN_UNKNOWN: usize = 1_000;
        self.source().and_then(|source| source.distribution.vocabulary()).unwrap_or(WHEN_UNKNOWN)
    }
}
