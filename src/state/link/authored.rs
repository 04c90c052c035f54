//! What a figure's author has set: the values that its reader starts from, and its sliders' words
//! and ranges.

use super::keys::{self, AnyKey, Key, Slot};
use super::named_list;
use super::params::{Cause, Params};
use super::slider_range::SliderRange;
use super::value::{Value, same_name};
use crate::export::snippets::Entry;

impl Params {
    pub(super) fn authors_value(self, key: AnyKey) -> Value {
        let noted = self.authors.read_value().iter().find(|noted| noted.0 == key).cloned();
        noted.map_or_else(|| self.value(key), |noted| noted.1)
    }

    pub(super) fn forget_authors(self, key: AnyKey) {
        self.authors.write_value().retain(|noted| noted.0 != key);
    }

    /// The changes that lead to the author's own values for the keys that `returns`, with `entries` on top.
    fn way_back(self, entries: &[Entry], returns: &dyn Fn(AnyKey) -> bool) -> Vec<(AnyKey, Value)> {
        let mut changes = self.authors.get_value();
        changes.retain(|change| returns(change.0));
        for (key, value) in entries.iter().filter_map(|entry| AnyKey::settable(&entry.0, &entry.1))
        {
            changes.retain(|change| change.0 != key);
            changes.push((key, value));
        }
        changes
    }

    /// Undoes the reader's changes to the keys that `returns`, and sets `entries`. Gives those that
    /// are not valid.
    pub fn return_to_authors_with(
        self,
        entries: &[Entry],
        returns: &dyn Fn(AnyKey) -> bool,
    ) -> Vec<Entry> {
        for (key, value) in self.way_back(entries, returns) {
            self.announce(key, value, Cause::User);
        }
        let mut invalid = entries.to_vec();
        invalid.retain(|entry| AnyKey::settable(&entry.0, &entry.1).is_none());
        invalid
    }

    /// Whether [`Self::return_to_authors_with`] would change nothing.
    pub fn is_authors_with(self, entries: &[Entry], returns: &dyn Fn(AnyKey) -> bool) -> bool {
        // Any key may be the next that the reader changes.
        _ = self.snapshot();
        self.way_back(entries, returns).into_iter().all(|(key, value)| self.value(key) == value)
    }

    /// What the author's `list` of labels, hints or ranges has for a slider.
    pub fn authored(self, list: Key<String>, slider: &str) -> Option<String> {
        let items = named_list::parse(&self.get(list));
        items.into_iter().find(|item| same_name(&item.0, slider)).map(|item| item.1)
    }

    pub fn range(self, slider: &str) -> Option<SliderRange> {
        keys::slider_range(slider, &self.authored(keys::RANGES, slider)?)
    }

    /// A range holds for both sides of a comparison, and for a chart's handles too.
    pub(super) fn in_range(self, key: AnyKey, value: Value) -> Value {
        let Value::Number(number) = value else { return value };
        let first =
            if let AnyKey::Setting(_, own) = key { Slot::First.key(own).any() } else { key };
        Value::Number(self.range(&first.name()).map_or(number, |range| range.nearest(number)))
    }
}
