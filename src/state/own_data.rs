//! The user's own data, which the import worker reads.

use super::language::Language;
use super::link::{Cause, Example, Params, keys};
use super::load::Load;
use super::reactive::on_removal;
use super::tasks::{Tasks, Turn, Turns};
use crate::browser::files::{download_blob, text_blob};
use crate::browser::js::{self, settled};
use crate::browser::workers::WorkerClient;
use js_sys::Array;
use leptos::prelude::*;
use nucleus_analysis::{Labels, Origin, Prefix, Source};
use nucleus_data::{Imported, Message, ValueKind, decode};
use std::sync::Arc;
use wasm_bindgen::JsCast;
use web_sys::Blob;

/// Text up to this size travels in links.
const LINK_BYTES: f64 = 2_000.0;
/// A worker never hands memory back, so after a result this large it is replaced.
const LARGE_BYTES: usize = 8_000_000;
/// The strip under the chart shows the whole text; the line above it only the end.
const TOKENS_OF_CONTEXT: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum ImportStatus {
    Idle,
    /// The share of the file that has been read.
    Reading(f64),
    Failed(Message),
}

/// Data to read.
#[derive(Clone)]
pub enum Input {
    /// An array of blobs.
    Files(Array),
    Address(String),
}

impl Input {
    pub fn text(text: &str) -> Self {
        Self::Files(Array::of1(&text_blob(text)))
    }

    pub fn picked(files: Option<web_sys::FileList>) -> Option<Self> {
        files.filter(|files| files.length() > 0).map(|files| Self::Files(Array::from(&files)))
    }

    async fn files(self) -> Result<Array, Message> {
        match self {
            Self::Files(files) => Ok(files),
            Self::Address(url) => Ok(Array::of1(&settled(download_blob(&url)).await?)),
        }
    }
}

/// The files' text if it can travel in a link, or else nothing.
async fn link_text(files: &Array) -> String {
    let file: Blob = files.get(0).unchecked_into();
    if files.length() != 1 || file.size() > LINK_BYTES {
        return String::new();
    }
    let text = settled(file.text()).await.ok().and_then(|text| text.as_string());
    text.filter(|text| !text.contains(['\0', '\u{fffd}'])).unwrap_or_default()
}

#[derive(Clone, Copy)]
pub struct OwnData {
    /// The last data that could be read. A later failure leaves it in place.
    pub imported: RwSignal<Option<Arc<Imported>>>,
    pub status: RwSignal<ImportStatus>,
    /// The panel for pasting and editing is open.
    pub panel_open: RwSignal<bool>,
    /// What stands in its text area.
    pub pasted: RwSignal<String>,
    /// Why the data that an attribute or a link names could not be read.
    pub declared_failure: StoredValue<Option<Message>>,
    files: StoredValue<Array, LocalStorage>,
    worker: StoredValue<WorkerClient, LocalStorage>,
    params: Params,
    language: Language,
    turns: Turns,
    tasks: Tasks,
}

impl OwnData {
    pub fn new(params: Params, language: Language) -> Self {
        let worker = WorkerClient::new("import");
        let own_data = Self {
            imported: RwSignal::new(None),
            status: RwSignal::new(ImportStatus::Idle),
            panel_open: RwSignal::new(false),
            pasted: RwSignal::default(),
            declared_failure: StoredValue::new(None),
            files: StoredValue::new_local(Array::new()),
            worker: StoredValue::new_local(worker.clone()),
            params,
            language,
            turns: Turns::default(),
            tasks: Tasks::new(),
        };
        on_removal(move || worker.stop());
        own_data
    }

    /// The last files that could be read.
    pub fn files(self) -> Array {
        self.files.get_value()
    }

    pub fn is_reading(self) -> bool {
        matches!(*self.status.read(), ImportStatus::Reading(_))
    }

    /// Shows what the user gave, and makes the keys say so.
    pub fn open(self, input: Input, kind: Option<ValueKind>) {
        let opening = self.open_by(Cause::User, input, kind);
        // The status shows a failure.
        self.tasks.spawn(async move { _ = opening.await });
    }

    /// On failure, what was shown stays.
    pub fn open_by(
        self,
        cause: Cause,
        input: Input,
        kind: Option<ValueKind>,
    ) -> impl Future<Output = Result<(), Message>> {
        let turn = self.begin();
        async move {
            if let Some(text) = self.read(turn, input, kind).await? {
                self.params.set_by(cause, keys::EXAMPLE, Example::Own);
                self.params.set_by(cause, keys::DATA, text);
                self.params.set_by(cause, keys::KIND, kind);
                self.params.set_by(cause, keys::POSITION, 1);
            }
            Ok(())
        }
    }

    /// Reads what the keys already name. Without an input, it forgets the data.
    pub fn follow(self, input: Option<Input>) {
        let (turn, kind) = (self.begin(), self.params.get(keys::KIND));
        let Some(input) = input else {
            self.files.set_value(Array::new());
            self.imported.set(None);
            return self.status.set(ImportStatus::Idle);
        };
        self.tasks.spawn(async move {
            let failure = self.read(turn, input, kind).await.err();
            if turn.is_latest() {
                self.declared_failure.set_value(failure);
            }
        });
    }

    fn begin(self) -> Turn {
        self.status.set(ImportStatus::Reading(0.0));
        self.declared_failure.set_value(None);
        self.turns.take()
    }

    /// Gives the text for a link, or `None` if a later request has taken over.
    async fn read(
        self,
        turn: Turn,
        input: Input,
        kind: Option<ValueKind>,
    ) -> Result<Option<String>, Message> {
        let read = self.parse(turn, input, kind).await;
        if !turn.is_latest() {
            return read.map(|_| None);
        }
        let (files, imported, text) =
            read.inspect_err(|failure| self.status.set(ImportStatus::Failed(failure.clone())))?;
        self.files.set_value(files);
        self.imported.set(imported.map(Arc::new));
        self.status.set(ImportStatus::Idle);
        Ok(Some(text))
    }

    async fn parse(
        self,
        turn: Turn,
        input: Input,
        kind: Option<ValueKind>,
    ) -> Result<(Array, Option<Imported>, String), Message> {
        self.language.need("import");
        let files = input.files().await?;
        let report = self.tasks.listener(move |share| {
            if turn.is_latest() {
                self.status.set(ImportStatus::Reading(share.as_f64().unwrap_or(0.0)));
            }
        });
        let request = js::object(&[
            ("files", files.clone().into()),
            ("kind", kind.map(ValueKind::name).into()),
        ]);
        let answer = settled(self.worker.get_value().call("read", &request, &report)).await;
        self.language.is_loaded.wait().await;
        let bytes = js::bytes(answer?);
        if bytes.len() > LARGE_BYTES && turn.is_latest() {
            self.worker.read_value().stop();
        }
        let text = link_text(&files).await;
        Ok((files, decode(&bytes), text))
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
        let earlier = &imported.positions[index.saturating_sub(TOKENS_OF_CONTEXT)..index];
        let chosen = earlier.iter().flat_map(|position| &position.chosen);
        let prefix = Prefix {
            prompt: if index > TOKENS_OF_CONTEXT { "…" } else { "" }.into(),
            generated: chosen.flat_map(|chosen| chosen.token.iter().copied()).collect(),
            ..Prefix::default()
        };
        let labels = Labels::Imported(imported.clone(), position.first_label as usize);
        Load::Ready(Source::new(
            position.distribution.clone(),
            labels,
            Origin::Own(imported.model.clone()),
            prefix,
        ))
    }
}
