//! Links out of the lesson's parts, in the reader's language and theme.

use crate::export::snippets::{self, Entry};
use crate::prelude::*;
use crate::state::link::{AnyKey, ChartForm, Key, Layout, Params, keys};
use crate::views::widgets::text;

#[derive(Clone, Copy)]
pub struct Links {
    /// The lesson's own keys.
    pub lesson: Params,
    pub page_url: Signal<String>,
}

impl Links {
    pub fn is_page(self) -> bool {
        self.lesson.layout == Layout::Page
    }

    /// An embedded lesson leaves its host's page where it is.
    pub fn target(self) -> Option<&'static str> {
        (!self.is_page()).then_some("_blank")
    }

    fn unless_default<T>(self, key: Key<T>) -> Option<Entry> {
        (!self.lesson.is_default(key)).then(|| entry(self.lesson, key.any()))
    }

    fn with(self, mut entries: Vec<Entry>) -> String {
        entries.extend(
            self.unless_default(keys::LANG).into_iter().chain(self.unless_default(keys::THEME)),
        );
        snippets::link(&self.page_url.read(), &entries)
    }

    /// The essay, at a section.
    pub fn to_section(self, number: impl Fn() -> usize + Send + Sync + 'static) -> Signal<String> {
        text(move || {
            let mut entries =
                vec![("view".into(), "lesson".into()), ("section".into(), number().to_string())];
            entries.extend(self.unless_default(keys::SEED));
            self.with(entries)
        })
    }

    /// The explorer, with a figure's settings and all its own controls.
    pub fn to_explorer(self, figure: Params) -> Signal<String> {
        text(move || {
            let mut entries = figure.page_entries();
            if figure.get(keys::CHART) == ChartForm::Wall {
                entries.push(entry(figure, keys::CHART.any()));
            }
            self.with(entries)
        })
    }
}

fn entry(params: Params, key: AnyKey) -> Entry {
    (key.name(), params.printed(key))
}
