//! One figure's value for every key.

use super::choices::{Example, Part};
use super::keys::{self, AnyKey, Key, Slot};
use super::value::{KeyType, Subset, Value};
use crate::export::snippets::Entry;
use crate::prelude::*;
use nucleus_sampling::decoding::{Plan, Strategy};
use nucleus_sampling::{Engine, Parameter, Penalties, Settings, Stage};

/// Where a figure stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// It is the whole app.
    Page,
    /// In someone else's page.
    Embedded,
    /// Inside one of those, as in the lesson. Its changes stay its own.
    Nested,
}

/// Who changed a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    User,
    /// One of the element's methods.
    Script,
}

/// Every key's value at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot(Vec<Value>);

/// One signal a key, and one for each set of settings, so that a change wakes only what reads it.
#[derive(Clone, Copy)]
pub struct Params {
    pub layout: Layout,
    listed: StoredValue<Vec<RwSignal<Value>>>,
    settings: [RwSignal<Settings>; 2],
    /// Those of them that act before the others, on the source. Most drags leave these alone.
    text_settings: [RwSignal<Settings>; 2],
    /// The samplers that have a slider even while they are off, because they have been on.
    added: [RwSignal<Subset<Stage>>; 2],
    example_choices: RwSignal<usize>,
    edits: RwSignal<usize>,
    /// What the author gave the keys that the reader has changed since.
    pub(super) authors: StoredValue<Vec<(AnyKey, Value)>>,
    /// The prompt is left from something else, and is not the sentence of the user's data.
    is_prompt_stray: RwSignal<bool>,
    on_change: StoredValue<Option<Callback<(AnyKey, Cause)>>>,
}

impl Params {
    /// All defaults.
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            listed: StoredValue::new(
                AnyKey::listed().map(|key| RwSignal::new(key.default())).collect(),
            ),
            settings: [Slot::First, Slot::Second].map(|slot| RwSignal::new(slot.defaults())),
            text_settings: [Settings::OFF; 2].map(RwSignal::new),
            added: [Subset::EMPTY; 2].map(RwSignal::new),
            example_choices: RwSignal::new(0),
            edits: RwSignal::new(0),
            authors: StoredValue::new(Vec::new()),
            is_prompt_stray: RwSignal::new(false),
            on_change: StoredValue::new(None),
        }
    }

    /// A nested figure that starts from `snapshot`.
    pub fn restored(Snapshot(values): Snapshot) -> Self {
        let params = Self::new(Layout::Nested);
        AnyKey::all().into_iter().zip(values).for_each(|(key, value)| _ = params.store(key, value));
        params
    }

    pub fn snapshot(self) -> Snapshot {
        Snapshot(AnyKey::all().into_iter().map(|key| self.value(key)).collect())
    }

    /// `listener` hears of each change that did not come from an attribute or a link.
    pub fn on_change(self, listener: Callback<(AnyKey, Cause)>) {
        self.on_change.set_value(Some(listener));
    }

    pub(super) fn value(self, key: AnyKey) -> Value {
        match key {
            AnyKey::Listed(index) => self.listed.read_value()[index].get(),
            AnyKey::Setting(slot, parameter) => {
                Value::Number(self.settings[slot as usize].read().get(parameter))
            }
        }
    }

    /// How often an example has been chosen, counting a choice of the one that is shown.
    pub fn example_choices(self) -> usize {
        self.example_choices.get()
    }

    /// How often any key has been set, even to the value that it had.
    pub fn edits(self) -> usize {
        self.edits.get()
    }

    /// Whether the value was new.
    fn store(self, key: AnyKey, value: Value) -> bool {
        self.edits.set(self.edits.get_untracked() + 1);
        if key == keys::EXAMPLE.any() {
            self.example_choices.update(|count| *count += 1);
        }
        if untrack(|| self.value(key)) == value {
            return false;
        }
        match key {
            AnyKey::Listed(index) => self.listed.read_value()[index].set(value),
            AnyKey::Setting(slot, parameter) => {
                let settings = self.settings[slot as usize];
                settings.set(settings.get_untracked().with(parameter, f64::from_value(&value)));
                if parameter.stage.needs_text() {
                    self.text_settings[slot as usize].set(settings.get_untracked().needing_text());
                }
                self.set_added(slot, parameter.stage, true);
            }
        }
        true
    }

    fn change(self, key: AnyKey, value: Value, cause: Cause) {
        if key == keys::PROMPT.any() && self.layout == Layout::Page {
            self.disown_prompt();
        }
        let value =
            if cause == Cause::User { untrack(|| self.in_range(key, value)) } else { value };
        self.announce(key, value, cause);
    }

    pub(super) fn announce(self, key: AnyKey, value: Value, cause: Cause) {
        let authors = untrack(|| self.authors_value(key));
        self.forget_authors(key);
        if cause == Cause::User && !key.holds_data() {
            self.authors.write_value().push((key, authors));
        }
        if let (true, Some(listener)) = (self.store(key, value), self.on_change.get_value()) {
            untrack(|| listener.run((key, cause)));
        }
    }

    /// The sentence that the user's data continues.
    pub fn own_prompt(self) -> String {
        if self.is_prompt_stray.get() { String::new() } else { self.get(keys::PROMPT) }
    }

    pub fn disown_prompt(self) {
        self.is_prompt_stray.set(true);
    }

    pub fn get<T: KeyType>(self, key: Key<T>) -> T {
        T::from_value(&self.value(key.any()))
    }

    pub fn is_default<T>(self, key: Key<T>) -> bool {
        self.value(key.any()) == key.any().default()
    }

    /// Takes a value from the user.
    pub fn set<T: KeyType>(self, key: Key<T>, value: T) {
        self.set_by(Cause::User, key, value);
    }

    pub fn set_by<T: KeyType>(self, cause: Cause, key: Key<T>, value: T) {
        self.change(key.any(), value.into_value(), cause);
    }

    /// For a key that holds a number, which must be in its range.
    pub fn set_number(self, cause: Cause, key: AnyKey, value: f64) {
        self.change(key, Value::Number(value), cause);
    }

    pub fn reset<T>(self, key: Key<T>) {
        self.change(key.any(), key.any().default(), Cause::User);
    }

    /// Takes what the user typed in a field. False if it is not valid.
    pub fn set_typed(self, key: AnyKey, text: &str) -> bool {
        key.parse(text).map(|value| self.change(key, value, Cause::User)).is_some()
    }

    /// Takes an attribute's or a link's text; none means the default. False if it is not valid.
    pub fn assign(self, key: AnyKey, text: Option<&str>) -> bool {
        self.forget_authors(key);
        if key == keys::PROMPT.any() {
            self.is_prompt_stray.set(self.layout == Layout::Page && !self.uses(Example::Own));
        }
        text.map_or(Some(key.default()), |text| key.parse(text))
            .map(|value| self.store(key, value))
            .is_some()
    }

    /// The value as a link writes it.
    pub fn printed(self, key: AnyKey) -> String {
        key.print(&self.value(key))
    }

    /// The keys that a link needs to restore this state.
    pub fn entries(self) -> Vec<Entry> {
        let is_needed = |&key: &AnyKey| match key {
            _ if self.value(key) == key.default() => false,
            _ if key == keys::POSITION.any() && self.uses_passage() => true,
            _ if [keys::DATA_B.any(), keys::KIND_B.any()].contains(&key) => {
                self.uses(Example::OwnB)
            }
            _ if key == keys::PROMPT.any() && self.get(keys::EXAMPLE) == Example::Own => {
                !self.is_prompt_stray.get()
            }
            _ if key.describes_own_data() => self.uses(Example::Own),
            _ => key != keys::TOKENS.any() || self.uses(Example::Live),
        };
        AnyKey::all()
            .into_iter()
            .filter(is_needed)
            .map(|key| (key.name(), self.printed(key)))
            .collect()
    }

    /// Those of them that lead to the same state in the whole app.
    pub fn page_entries(self) -> Vec<Entry> {
        let mut entries = self.entries();
        entries.retain(|entry| !AnyKey::named(&entry.0).is_some_and(AnyKey::shapes_figure));
        entries
    }

    /// Whether either side of a comparison names this example.
    pub fn uses(self, example: Example) -> bool {
        self.get(keys::EXAMPLE) == example || self.get(keys::EXAMPLE_B) == example
    }

    pub fn uses_passage(self) -> bool {
        self.get(keys::EXAMPLE).is_passage() || self.get(keys::EXAMPLE_B).is_passage()
    }

    /// Whether the figure has this optional part. The page has them all.
    pub fn shows(self, part: Part) -> bool {
        self.layout == Layout::Page || self.get(keys::SHOW).has(part)
    }

    pub fn settings(self, slot: Slot) -> Settings {
        self.settings[slot as usize].get()
    }

    /// Takes a whole set of settings from the user. Samplers that are off in it lose their slider.
    pub fn set_settings(self, slot: Slot, settings: &Settings) {
        Parameter::all()
            .for_each(|parameter| self.set(slot.key(parameter), settings.get(parameter)));
        self.drop_idle_samplers(slot);
    }

    pub fn is_added(self, slot: Slot, stage: Stage) -> bool {
        self.added[slot as usize].get().has(stage)
    }

    pub fn set_added(self, slot: Slot, stage: Stage, added: bool) {
        let all = self.added[slot as usize];
        if all.get_untracked().has(stage) != added {
            all.set(all.get_untracked().with(stage, added));
        }
    }

    /// Turns a sampler off, and takes its sliders away.
    pub fn remove_sampler(self, slot: Slot, stage: Stage) {
        Parameter::of(stage)
            .for_each(|parameter| self.set(slot.key(parameter), parameter.info().off));
        self.set_added(slot, stage, false);
        if slot == Slot::First {
            self.set_order(
                self.get(keys::ORDER).into_iter().filter(|&other| other != stage).collect(),
            );
        }
    }

    /// Puts these stages in this order. The engine's own order needs no key.
    pub fn set_order(self, order: Vec<Stage>) {
        let engine = self.get(keys::ENGINE);
        self.set(keys::ORDER, if engine.reordered(&order) == engine { Vec::new() } else { order });
    }

    pub fn drop_idle_samplers(self, slot: Slot) {
        let settings = self.settings[slot as usize].get_untracked();
        Stage::ALL.iter().for_each(|&stage| self.set_added(slot, stage, settings.is_on(stage)));
    }

    /// The engine, in the user's order if there is one. Only the first settings have an order.
    pub fn engine(self, slot: Slot) -> Engine {
        let order = if slot == Slot::First { self.get(keys::ORDER) } else { Vec::new() };
        self.get(slot.engine()).reordered(&order)
    }

    /// Chooses an engine, with its own order and code.
    pub fn set_engine(self, slot: Slot, engine: Engine) {
        self.set(slot.engine(), engine);
        self.reset(keys::CODE);
        if slot == Slot::First {
            self.reset(keys::ORDER);
        }
    }

    pub fn next_seed(self) {
        self.set(keys::SEED, (self.get(keys::SEED) as u32).wrapping_add(1) as usize);
    }

    pub fn penalties(self) -> Penalties {
        let [repetition, frequency, presence] =
            [keys::REPETITION, keys::FREQUENCY, keys::PRESENCE].map(|key| self.get(key));
        Penalties { repetition, frequency, presence }
    }

    /// The allowed answers, which `|` separates.
    pub fn choices(self) -> Vec<String> {
        let list = self.get(keys::CHOICES);
        list.split('|').map(str::trim).filter(|choice| !choice.is_empty()).map(Into::into).collect()
    }

    /// Whether a penalty or a constraint is on.
    pub fn is_shaped(self) -> bool {
        self.penalties() != Penalties::OFF || !self.is_default(keys::CHOICES)
    }

    /// Turns off what acts on the logits before the samplers do.
    pub fn reset_shaping(self) {
        [keys::REPETITION, keys::FREQUENCY, keys::PRESENCE]
            .into_iter()
            .for_each(|key| self.reset(key));
        self.reset(keys::CHOICES);
    }

    /// Sampling as one set of settings says.
    pub fn plan_of(self, slot: Slot) -> Plan {
        Plan { settings: self.settings(slot), ..self.shaping(slot) }
    }

    /// The part of that which changes the source.
    pub fn shaping(self, slot: Slot) -> Plan {
        Plan {
            engine: self.engine(slot),
            settings: self.text_settings[slot as usize].get(),
            penalties: self.penalties(),
            choices: self.choices(),
            ..Plan::new(Strategy::Sample, 0)
        }
    }

    /// Sampling as the first settings say.
    pub fn plan(self) -> Plan {
        Plan { seed: self.get(keys::SEED) as u64, ..self.plan_of(Slot::First) }
    }
}
