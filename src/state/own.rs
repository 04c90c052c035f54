//! The user's own data.

use super::{Labels, Load, Origin, Source, Text};
use leptos::prelude::*;
use nucleus_data::{Imported, Message};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum ImportStatus {
    Idle,
    /// The share of the file that has been read.
    Reading(f64),
    Failed(Message),
}

#[derive(Clone, Copy)]
pub struct OwnData {
    /// The last file that could be read. A later failure leaves it in place.
    pub imported: RwSignal<Option<Arc<Imported>>>,
    pub status: RwSignal<ImportStatus>,
    /// The panel for pasting and editing is open.
    pub panel_open: RwSignal<bool>,
    /// What stands in its text area.
    pub pasted: RwSignal<String>,
}

impl OwnData {
    pub fn new() -> Self {
        Self {
            imported: RwSignal::new(None),
            status: RwSignal::new(ImportStatus::Idle),
            panel_open: RwSignal::new(false),
            pasted: RwSignal::default(),
        }
    }

    /// The import, if it is a response of several positions.
    pub fn response(self) -> Option<Arc<Imported>> {
        self.imported.get().filter(|imported| imported.positions.len() > 1)
    }

    pub fn source(self, index: usize) -> Load<Source> {
        let Some(imported) = self.imported.get() else {
            return match self.status.get() {
                ImportStatus::Idle => Load::Failed(Message::new("own.missing")),
                ImportStatus::Reading(_) => Load::Pending,
                ImportStatus::Failed(failure) => Load::Failed(failure),
            };
        };
        let Some(position) = imported.positions.get(index) else {
            return Load::Failed(
                Message::new("own.no_position").with("n", imported.positions.len()),
            );
        };
        let earlier = &imported.positions[index.saturating_sub(Self::TOKENS_OF_CONTEXT)..index];
        let chosen = earlier.iter().flat_map(|position| &position.chosen);
        let text = Text {
            prompt: if index > Self::TOKENS_OF_CONTEXT { "…" } else { "" }.into(),
            generated: chosen.flat_map(|chosen| chosen.token.iter().copied()).collect(),
            ..Prefix::default()
        };
        let labels = Labels::Imported(imported.clone(), position.first_label as usize);
        Load::Ready(Source::new(
            position.distribution.clone(),
            labels,
            Origin::Own(imported.model.clone()),
            text,
        ))
    }

    /// The strip under the chart shows the whole text; the line above it only the end.
    const TOKENS_OF_CONTEXT: usize = 12;
}
