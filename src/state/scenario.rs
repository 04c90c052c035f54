//! One source under one set of settings: keys → source → penalties → analysis.

use super::link::{Example, Key, Params, Part, Slot, keys};
use super::load::Load;
use super::reactive::{effect, memo};
use super::sources::Sources;
use super::tasks::Tasks;
use crate::browser::timing::sleep;
use crate::prelude::*;
use nucleus_analysis::tally::handful;
use nucleus_analysis::{Analysis, Source};
use nucleus_data::Message;
use nucleus_sampling::decoding::Plan;
use nucleus_sampling::{Engine, Outcome, Parameter, Pick, Refusal, Settings};
use std::sync::Arc;

/// Five updates a second still look live, and leave the frames between to the chart.
const THROTTLE_MS: u32 = 200;

/// Why there is nothing to draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Absent {
    Loading,
    Failed(Message),
    Refused(Refusal),
}

impl Absent {
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused(_))
    }
}

/// What one chart, with its sliders and tables, is about.
#[derive(Clone, Copy)]
pub struct Scenario {
    pub params: Params,
    pub slot: Slot,
    /// The key that names its source.
    pub example: Key<Example>,
    /// The key that names its place in a text.
    pub position: Key<usize>,
    pub settings: Memo<Settings>,
    pub engine: Memo<Engine>,
    /// A slider or handle of its figure is held.
    pub dragging: RwSignal<bool>,
    sources: Sources,
    /// Before penalties and constraints.
    raw: Memo<Load<Source>>,
    shaping: Memo<Plan>,
    source: Memo<Load<Source>>,
    analysed: Analysed,
    throttled: (Memo<Settings>, Analysed),
}

/// What a source comes to under some settings.
#[derive(Clone, Copy)]
struct Analysed {
    analysis: Memo<Result<Arc<Analysis>, Absent>>,
    absence: Memo<Option<Absent>>,
}

fn analyse(source: Memo<Load<Source>>, engine: Memo<Engine>, settings: Memo<Settings>) -> Analysed {
    let analysis = memo(move || match source.get() {
        Load::Pending => Err(Absent::Loading),
        Load::Failed(failure) => Err(Absent::Failed(failure)),
        Load::Ready(source) => Analysis::new(source, &engine.read(), &settings.read())
            .map(Arc::new)
            .map_err(Absent::Refused),
    });
    Analysed { analysis, absence: memo(move || analysis.get().err()) }
}

/// Follows a lone change at once, and a stream of them a few times a second.
fn throttle(settings: Memo<Settings>) -> Memo<Settings> {
    let (shown, resting) = (RwSignal::new(settings.get_untracked()), RwSignal::new(false));
    let tasks = Tasks::new();
    effect(move || {
        if !resting.get() && settings.get() != shown.get_untracked() {
            shown.set(settings.get());
            resting.set(true);
            tasks.spawn(async move {
                sleep(THROTTLE_MS).await;
                resting.set(false);
            });
        }
    });
    memo(move || shown.get())
}

impl Scenario {
    /// A figure's main scenario.
    pub fn new(sources: Sources, params: Params) -> Self {
        Self::of(sources, params, keys::EXAMPLE, Slot::First, RwSignal::new(false))
    }

    /// Another one in the same figure, to compare with.
    pub fn beside(self, example: Key<Example>, slot: Slot) -> Self {
        Self::of(self.sources, self.params, example, slot, self.dragging)
    }

    fn of(
        sources: Sources,
        params: Params,
        example: Key<Example>,
        slot: Slot,
        dragging: RwSignal<bool>,
    ) -> Self {
        let settings = memo(move || params.settings(slot));
        let engine = memo(move || params.engine(slot));
        let position =
            if example.any() == keys::EXAMPLE.any() { keys::POSITION } else { keys::POSITION_B };
        let raw = memo(move || sources.get(params.get(example), params, position));
        let shaping = memo(move || params.shaping(slot));
        let source = memo(move || match raw.get() {
            Load::Ready(raw) => match sources.shaped(raw, &shaping.read()) {
                Load::Pending => sources.recordings.failure().map_or(Load::Pending, Load::Failed),
                shaped => shaped,
            },
            absent => absent,
        });
        let slow_settings = throttle(settings);
        Self {
            throttled: (slow_settings, analyse(source, engine, slow_settings)),
            params,
            slot,
            example,
            position,
            settings,
            engine,
            dragging,
            sources,
            raw,
            shaping,
            source,
            analysed: analyse(source, engine, settings),
        }
    }

    /// This scenario for what nobody reads closely during a drag.
    pub fn throttled(self) -> Self {
        Self { settings: self.throttled.0, analysed: self.throttled.1, ..self }
    }

    /// Like [`throttled`](Self::throttled), but out of sight it waits for the drag to end.
    pub fn while_seen(self, is_seen: RwSignal<bool>) -> Self {
        let last = StoredValue::new(self.settings.get_untracked());
        let settings = memo(move || {
            if is_seen.get() || !self.dragging.get() {
                last.set_value(self.throttled.0.get());
            }
            last.get_value()
        });
        Self { throttled: (settings, analyse(self.source, self.engine, settings)), ..self }
            .throttled()
    }

    pub fn source(self) -> Option<Source> {
        self.source.get().ready()
    }

    /// Whether it is drawn from a recording's preview, whose numbers may be a little off.
    pub fn is_preview(self) -> bool {
        self.unshaped().is_some_and(|source| source.is_preview())
    }

    /// The source before penalties and constraints, which is there even if they leave no chart.
    pub fn unshaped(self) -> Option<Source> {
        self.raw.get().ready()
    }

    /// Its settings, penalties and constraint.
    pub fn plan(self) -> Plan {
        Plan { settings: self.settings.get(), ..self.shaping.get() }
    }

    /// What another plan would keep of its source.
    pub fn under(self, plan: &Plan) -> Option<Result<Outcome, Refusal>> {
        let source = self.sources.shaped(self.unshaped()?, plan).ready()?;
        Some(source.distribution.apply_after(&plan.engine, &plan.settings, &source.prefix.chances))
    }

    pub fn analysis(self) -> Option<Arc<Analysis>> {
        self.analysed.analysis.get().ok()
    }

    /// The draw that fills the prompt's blank, then any others on show. The seed alone picks the
    /// random numbers, so what changes with the sliders is the sliders' doing.
    pub fn picks(self) -> Vec<Pick> {
        let draws = |analysis: Arc<Analysis>| {
            let mut picks = handful(&analysis.outcome, self.params.get(keys::SEED) as u64);
            picks.truncate(if self.params.shows(Part::Draws) { picks.len() } else { 1 });
            picks
        };
        // In a text, the next token has been picked already. The other views are not about one draw.
        let is_open = |analysis: &Arc<Analysis>| {
            analysis.source.actual.is_none() && self.params.is_default(keys::VIEW)
        };
        self.analysis().filter(is_open).map(draws).unwrap_or_default()
    }

    pub fn absence(self) -> Option<Absent> {
        self.analysed.absence.get()
    }

    /// Whether it is absent for want of a file, which [`retry`](Self::retry) fetches again.
    pub fn can_retry(self) -> bool {
        self.absence().is_some() && self.sources.can_retry()
    }

    pub fn retry(self) {
        self.sources.retry();
    }

    pub fn set(self, parameter: impl Into<Parameter>, value: f64) {
        self.params.set(self.slot.key(parameter), value);
    }

    pub fn set_all(self, settings: &Settings) {
        self.params.set_settings(self.slot, settings);
    }

    /// How far top-k's slider and axis reach.
    pub fn vocabulary(self) -> usize {
        const WHEN_UNKNOWN: usize = 1_000;
        self.source().and_then(|source| source.distribution.vocabulary()).unwrap_or(WHEN_UNKNOWN)
    }
}
