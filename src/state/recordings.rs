//! The recorded files: fetched when first asked for, and decoded once for all elements of a page.

use super::load::Load;
use super::reactive::Condition;
use super::tasks::Tasks;
use crate::browser::files::file_bytes;
use crate::browser::js::{self, settled};
use crate::browser::timing::sleep;
use crate::prelude::*;
use nucleus_analysis::{Labels, Origin, Prefix, Source};
use nucleus_data::{Message, Preview, Run, Vocabulary, decode, logits_from};
use nucleus_sampling::Distribution;
use serde::de::DeserializeOwned;
use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard};
use wasm_bindgen::prelude::*;

/// How long large files wait after the first chart, so that it has the line and the CPU to itself.
const QUIET_MS: u32 = 200;

#[derive(Clone)]
enum File {
    Preview(Source),
    Logits(Distribution),
    Vocabulary(Arc<Vocabulary>),
    /// Of a type that only code fetched later knows.
    Other(Arc<dyn Any + Send + Sync>),
}

/// The files decoded so far. A page makes one and hands it to each of its elements.
#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct Library(Arc<Mutex<Vec<(String, File)>>>);

#[wasm_bindgen]
impl Library {
    /// An empty one.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }
}

impl Library {
    fn files(&self) -> MutexGuard<'_, Vec<(String, File)>> {
        self.0.lock().unwrap_throw()
    }

    fn find(&self, path: &str) -> Option<File> {
        self.files().iter().find(|entry| entry.0 == path).map(|entry| entry.1.clone())
    }
}

fn read_preview(bytes: &[u8]) -> Option<File> {
    let preview: Preview = decode(bytes)?;
    let (distribution, prefix) = (preview.distribution().ok()?, Prefix::of_preview(&preview));
    let origin = Origin::Recorded(preview.prompt.model);
    Some(File::Preview(Source::new(
        distribution,
        Labels::Preview(Arc::new(preview)),
        origin,
        prefix,
    )))
}

/// One element's view of the [`Library`]. Analysis it subscribes to arrivals.
#[derive(Clone, Copy)]
pub struct Recordings {
    library: StoredValue<Library>,
    /// Each path asked for, with its failure if it failed.
    asked: StoredValue<Vec<(String, Option<Message>)>>,
    /// A file was asked for, or has arrived.
    arrival: Trigger,
    previews_awaited: RwSignal<usize>,
    /// Everything but a preview waits for this.
    pub after_first_chart: Condition,
    tasks: Tasks,
}

impl Recordings {
    pub fn new(library: Library) -> Self {
        let (previews_awaited, is_quiet, tasks) =
            (RwSignal::new(0), RwSignal::new(false), Tasks::new());
        let previews_arrived = Condition::new(move || previews_awaited.get() == 0);
        tasks.spawn(async move {
            // By the next task, the figure has asked for its previews.
            sleep(0).await;
            previews_arrived.wait().await;
            sleep(QUIET_MS).await;
            is_quiet.set(true);
        });
        Self {
            library: StoredValue::new(library),
            asked: StoredValue::default(),
            arrival: Trigger::new(),
            previews_awaited,
            after_first_chart: Condition::new(move || is_quiet.get()),
            tasks,
        }
    }

    async fn fetch(self, path: &str) -> Result<Vec<u8>, Message> {
        let is_preview = usize::from(path.ends_with(".preview"));
        if is_preview == 0 {
            self.after_first_chart.wait().await;
        }
        self.previews_awaited.update(|count| *count += is_preview);
        let answer = settled(file_bytes(path)).await;
        self.previews_awaited.update(|count| *count -= is_preview);
        answer.map(js::bytes)
    }

    fn file(self, path: String, read: fn(&[u8]) -> Option<File>) -> Load<File> {
        if let Some(file) = self.library.read_value().find(&path) {
            return Load::Ready(file);
        }
        self.arrival.track();
        if let Some((_, failure)) = self.asked.read_value().iter().find(|entry| entry.0 == path) {
            return failure.clone().map_or(Load::Pending, Load::Failed);
        }
        self.asked.write_value().push((path.clone(), None));
        self.tasks.spawn(async move {
            self.arrival.notify();
            let answer = self.fetch(&path).await;
            let library = self.library.get_value();
            if library.find(&path).is_none() {
                let damaged = || Message::new("load.damaged").with("file", &path);
                match answer.and_then(|bytes| read(&bytes).ok_or_else(damaged)) {
                    Ok(file) => library.files().push((path, file)),
                    Err(failure) => self.asked.write_value().insert(0, (path, Some(failure))),
                }
            }
            self.arrival.notify();
        });
        Load::Pending
    }

    /// Whether a file that was asked for is still on its way.
    pub fn is_fetching(self) -> bool {
        self.arrival.track();
        let library = self.library.get_value();
        let asked = self.asked.read_value();
        let has_failed =
            |path: &str| asked.iter().any(|entry| entry.0 == path && entry.1.is_some());
        asked.iter().any(|(path, _)| library.find(path).is_none() && !has_failed(path))
    }

    /// The first file that failed to load.
    pub fn failure(self) -> Option<Message> {
        self.arrival.track();
        self.asked.read_value().first()?.1.clone()
    }

    pub fn retry(self) {
        self.asked.write_value().clear();
        self.arrival.notify();
    }

    pub fn vocabulary(self) -> Option<Arc<Vocabulary>> {
        let read = |bytes: &[u8]| Some(File::Vocabulary(Arc::new(decode(bytes)?)));
        match self.file("vocabulary.bin".into(), read) {
            Load::Ready(File::Vocabulary(vocabulary)) => Some(vocabulary),
            _ => None,
        }
    }

    pub fn decoded<T: DeserializeOwned + Send + Sync + 'static>(
        self,
        path: String,
    ) -> Load<Arc<T>> {
        match self.file(path, |bytes| Some(File::Other(Arc::new(decode::<T>(bytes)?)))) {
            Load::Ready(File::Other(file)) => file.downcast().map_or(Load::Pending, Load::Ready),
            Load::Failed(failure) => Load::Failed(failure),
            _ => Load::Pending,
        }
    }

    pub fn runs(self, name: &str) -> Option<Arc<Vec<Run>>> {
        self.decoded(format!("runs/{name}.bin")).ready()
    }

    /// The example's preview, until its exact logits and the vocabulary have followed.
    pub fn example(self, name: &str) -> Load<Source> {
        let preview = match self.file(format!("examples/{name}.preview"), read_preview) {
            Load::Ready(File::Preview(source)) => source,
            Load::Failed(failure) => return Load::Failed(failure),
            _ => return Load::Pending,
        };
        let read =
            |bytes: &[u8]| Distribution::from_logits(logits_from(bytes)).ok().map(File::Logits);
        Load::Ready(match (self.file(format!("examples/{name}.logits"), read), self.vocabulary()) {
            (Load::Ready(File::Logits(distribution)), Some(vocabulary)) => {
                Source { distribution, labels: Labels::ById(vocabulary), ..preview }
            }
            _ => preview,
        })
    }
}
