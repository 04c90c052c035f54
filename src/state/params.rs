//! The current value of every [`Key`].

use super::Key;
use super::keys::parse_decimal;
use leptos::prelude::*;

/// One signal a key, so that a change wakes only what reads that key.
#[derive(Clone, Copy)]
pub struct Params {
    values: StoredValue<Vec<RwSignal<String>>>,
    on_change: Callback<(Key, String)>,
}

impl Params {
    /// All defaults. `on_change` hears of each change that the user makes.
    pub fn new(on_change: Callback<(Key, String)>) -> Self {
        let values = Key::ALL.iter().map(|key| RwSignal::new(key.default().to_owned())).collect();
        Self { values: StoredValue::new(values), on_change }
    }

    /// For a figure within the app, whose changes stay its own.
    pub fn detached(values: &[(Key, &str)]) -> Self {
        let params = Self::new(Callback::new(drop));
        values.iter().for_each(|&(key, value)| _ = params.assign(key, value));
        params
    }

    /// A detached figure in the state that [`entries`](Self::entries) gave.
    pub fn restored(entries: &[String]) -> Self {
        let pairs = entries.chunks(2).filter_map(|pair| Some((Key::named(&pair[0])?, &*pair[1])));
        Self::detached(&pairs.collect::<Vec<_>>())
    }

    fn signal(self, key: Key) -> RwSignal<String> {
        self.values.read_value()[key as usize]
    }

    pub fn get(self, key: Key) -> String {
        self.signal(key).get()
    }

    pub fn is(self, key: Key, value: &str) -> bool {
        *self.signal(key).read() == value
    }

    pub fn is_default(self, key: Key) -> bool {
        self.is(key, key.default())
    }

    /// Whether a list such as `show` holds `item`.
    pub fn lists(self, key: Key, item: &str) -> bool {
        self.signal(key).read().split(' ').any(|listed| listed == item)
    }

    pub fn number(self, key: Key) -> f64 {
        parse_decimal(&self.signal(key).read()).unwrap_or_default()
    }

    /// Takes a value from outside: a link, an attribute or a lesson. False if it is not valid.
    pub fn assign(self, key: Key, text: &str) -> bool {
        let Some(value) = key.canonical(text) else { return false };
        if *self.signal(key).read_untracked() != value {
            self.signal(key).set(value);
        }
        true
    }

    /// Takes a value from the user. False if it is not valid.
    pub fn set(self, key: Key, text: &str) -> bool {
        let before = self.signal(key).get_untracked();
        let valid = self.assign(key, text);
        let after = self.signal(key).get_untracked();
        if after != before {
            self.on_change.run((key, after));
        }
        valid
    }

    pub fn set_number(self, key: Key, value: f64) {
        self.set(key, &value.to_string());
    }

    pub fn reset(self, keys: &[Key]) {
        keys.iter().for_each(|&key| _ = self.set(key, key.default()));
    }

    /// Whether either side of a comparison names this source.
    pub fn uses(self, source: &str) -> bool {
        self.is(Key::Example, source) || self.is(Key::ExampleB, source)
    }

    /// The keys that a link needs to restore this state, each followed by its value.
    pub fn entries(self) -> Vec<String> {
        let needed = |key| match key {
            Key::Data | Key::Kind | Key::Position => self.uses("own"),
            Key::Tokens => self.uses("live"),
            _ => true,
        };
        let changed = Key::ALL.iter().filter(|&&key| !self.is_default(key) && needed(key));
        changed.flat_map(|&key| [key.name().into(), self.get(key)]).collect()
    }
}

impl PartialEq for Params {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}
