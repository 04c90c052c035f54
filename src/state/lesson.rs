//! The lesson as the reader left it: figures, guesses and answers.

use super::link::{AnyKey, Layout, Params};
use super::reactive::effect;
use crate::browser::tab_notes;
use crate::export::snippets::Entry;
use crate::prelude::*;

/// Notes by name. They outlive the lesson's view, so that Back finds them.
pub type Notes = StoredValue<Vec<Entry>>;

/// Sets the keys that `link` names, and tells whether all were valid.
pub fn apply(link: &str, params: Params) -> bool {
    let assign =
        |(name, value)| AnyKey::named(name).is_some_and(|key| params.assign(key, Some(value)));
    link.split('&').filter_map(|pair| pair.split_once('=')).filter(|&pair| !assign(pair)).count()
        == 0
}

/// The notes whose names start alike. The page also keeps them in its tab, for a reload.
#[derive(Clone, Copy)]
pub struct Notebook {
    notes: Notes,
    is_page: bool,
    /// The essay and the slides have a notebook each, so that reading gives away no vote.
    name: &'static str,
}

impl Notebook {
    pub fn new(notes: Notes, layout: Layout, name: &'static str) -> Self {
        Self { notes, is_page: layout == Layout::Page, name }
    }

    pub fn read(self, note: &str) -> Option<String> {
        let name = [self.name, note].join(" ");
        let known = self.notes.read_value().iter().find(|entry| entry.0 == name).cloned();
        known.map(|entry| entry.1).or_else(|| self.is_page.then(|| tab_notes::recall(&name))?)
    }

    pub fn write(self, note: &str, text: String) {
        let name = [self.name, note].join(" ");
        if self.is_page {
            tab_notes::remember(&name, &text);
        }
        let mut notes = self.notes.write_value();
        notes.retain(|entry| entry.0 != name);
        notes.push((name, text));
    }

    pub fn clear(self) {
        self.notes.write_value().retain(|entry| !entry.0.starts_with(self.name));
        if self.is_page {
            tab_notes::forget(self.name);
        }
    }

    /// Text that is noted whenever it changes. It starts empty.
    pub fn text(self, note: String) -> RwSignal<String> {
        let text = RwSignal::new(self.read(&note).unwrap_or_default());
        effect(move || self.write(&note, text.get()));
        text
    }

    /// Likewise a number, which starts at 0.
    pub fn number(self, note: String) -> RwSignal<usize> {
        let number =
            RwSignal::new(self.read(&note).and_then(|text| text.parse().ok()).unwrap_or(0));
        effect(move || self.write(&note, number.get().to_string()));
        number
    }

    /// Likewise a figure's keys, which start as `link` says.
    pub fn figure(self, note: String, link: &str) -> Params {
        let params = Params::new(Layout::Nested);
        apply(self.read(&note).as_deref().unwrap_or(link), params);
        effect(move || {
            let pairs: Vec<_> =
                params.entries().into_iter().map(|(key, value)| [key, value].join("=")).collect();
            self.write(&note, pairs.join("&"));
        });
        params
    }
}
