//! The catalogue in the current language. Its parts are fetched when first needed.

use super::reactive::Condition;
use super::tasks::{Tasks, Turns};
use crate::browser::catalogue::{Catalogue, built_in_entries, plural_category};
use crate::browser::js::settled;
use crate::browser::timing::sleep;
use crate::prelude::*;
use nucleus_data::{Message, js_pairs};
use nucleus_words::Words;
use std::sync::Arc;

/// The element has waited for its language already. If that is still on its way, English stands in.
const FIRST_WORDS_MS: u32 = 100;

#[derive(Clone, Copy)]
pub struct Language {
    pub words: RwSignal<Arc<Words>>,
    pub failure: RwSignal<Option<Message>>,
    /// No part is on its way.
    pub is_loaded: Condition,
    loading: RwSignal<bool>,
    catalogue: StoredValue<Catalogue>,
    parts: StoredValue<Vec<String>>,
    turns: Turns,
    tasks: Tasks,
}

impl Language {
    pub fn new(catalogue: Catalogue) -> Self {
        let loading = RwSignal::new(true);
        Self {
            words: RwSignal::default(),
            failure: RwSignal::new(None),
            is_loaded: Condition::new(move || !loading.get()),
            loading,
            catalogue: StoredValue::new(catalogue),
            parts: StoredValue::new(vec!["app".into()]),
            turns: Turns::default(),
            tasks: Tasks::new(),
        }
    }

    /// The element's own. Every view needs it, so it is not passed down.
    pub fn here() -> Self {
        expect_context()
    }

    pub fn has_words(self) -> bool {
        self.words.read().has("language.code")
    }

    /// Starts to fetch a file of `assets/lang/<language>/`, unless that was asked for before.
    pub fn need(self, part: &str) {
        if !self.parts.read_value().iter().any(|known| known == part) {
            self.parts.write_value().push(part.into());
            self.reload();
        }
    }

    fn speak(self, entries: &wasm_bindgen::JsValue) {
        self.words.set(Arc::new(Words::new(js_pairs(entries), plural_category)));
    }

    /// Fetches every part that is needed. If that fails, the words stay as they were.
    pub fn reload(self) {
        let (turn, request) =
            (self.turns.take(), self.catalogue.read_value().fetch(self.parts.get_value()));
        self.loading.set(true);
        self.tasks.spawn(async move {
            sleep(FIRST_WORDS_MS).await;
            if !self.has_words() {
                self.speak(&built_in_entries());
            }
        });
        self.tasks.spawn(async move {
            let answer = settled(request).await;
            if !turn.is_latest() {
                return;
            }
            self.failure.set(answer.clone().err());
            if let Some(entries) =
                answer.ok().or_else(|| (!self.has_words()).then(built_in_entries))
            {
                self.speak(&entries);
            }
            self.loading.set(false);
        });
    }
}
