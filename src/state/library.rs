//! The recorded files: fetched when first asked for, and decoded once for all elements of a page.

use super::app::Outside;
use super::{Labels, Origin, Source, Text};
use crate::host;
use leptos::prelude::*;
use nucleus_data::{Message, Preview, Run, Vocabulary, decode, logits_from};
use nucleus_sampling::Distribution;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Load<T> {
    Pending,
    Failed(Message),
    Ready(T),
}

impl<T> Load<T> {
    pub fn ready(self) -> Option<T> {
        if let Self::Ready(value) = self { Some(value) } else { None }
    }
}

#[derive(Clone)]
enum File {
    Preview(Source),
    Logits(Distribution),
    Vocabulary(Arc<Vocabulary>),
    Runs(Arc<Vec<Run>>),
}

/// The files decoded so far. A page makes one and hands it to each of its elements.
#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct Library(Rc<RefCell<Vec<(String, File)>>>);

#[wasm_bindgen]
impl Library {
    /// An empty one.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }
}

impl Library {
    fn find(&self, path: &str) -> Option<File> {
        self.0.borrow().iter().find(|entry| entry.0 == path).map(|entry| entry.1.clone())
    }
}

fn read_preview(bytes: &[u8]) -> Option<File> {
    let preview: Preview = decode(bytes)?;
    let (distribution, text) =
        (preview.distribution().ok()?, Prefix::new(&preview.prompt, &preview.prompt_tokens));
    Some(File::Preview(Source::new(
        distribution,
        Labels::Preview(Arc::new(preview)),
        Origin::Recorded,
        text,
    )))
}

/// One element's view of the [`Library`]. Analysis it subscribes to arrivals.
#[derive(Clone, Copy)]
pub struct Shelf {
    outside: Outside,
    library: StoredValue<Library, LocalStorage>,
    /// Each path asked for, with its failure if it failed.
    asked: StoredValue<Vec<(String, Option<Message>)>>,
    arrival: Trigger,
}

impl Shelf {
    pub fn new(outside: Outside, library: Library) -> Self {
        let library = StoredValue::new_local(library);
        Self { outside, library, asked: StoredValue::default(), arrival: Trigger::new() }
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
        self.outside.then(self.outside.host().asset(&path), move |answer| {
            let library = self.library.get_value();
            if library.find(&path).is_none() {
                let damaged = || Message::new("load.damaged").with("file", &path);
                match answer.and_then(|bytes| read(&host::bytes(bytes)).ok_or_else(damaged)) {
                    Ok(file) => library.0.borrow_mut().push((path, file)),
                    Err(failure) => self.asked.write_value().insert(0, (path, Some(failure))),
                }
            }
            self.arrival.notify();
        });
        Load::Pending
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

    pub fn runs(self, name: &str) -> Option<Arc<Vec<Run>>> {
        match self
            .file(format!("runs/{name}.bin"), |bytes| Some(File::Runs(Arc::new(decode(bytes)?))))
        {
            Load::Ready(File::Runs(runs)) => Some(runs),
            _ => None,
        }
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

#[cfg(test)]
mod tests {
    use crate::fixtures::{example, preview};
    use crate::state::{Key, RECORDED, stops};
    use nucleus_sampling::{Engine, Settings, Stage};

    #[test]
    fn a_preview_gives_the_exact_count_or_nearly() {
        let usual = Settings { top_p: 0.9, ..Settings::OFF };
        for name in RECORDED {
            let pair = [preview(name).distribution().unwrap(), example(name).distribution];
            let gap = |settings: Settings| {
                let [rough, exact] = pair
                    .each_ref()
                    .map(|d| d.apply(&Engine::TRANSFORMERS, &settings).unwrap().size().low);
                rough.abs_diff(exact)
            };
            assert_eq!(gap(usual), 0, "{name}");
            for temperature in [0.5, 0.7, 1.0, 1.5, 2.0, 3.0] {
                for (stage, key, most) in [
                    (Stage::TopP, Key::TopP, 1),
                    (Stage::MinP, Key::MinP, 6),
                    (Stage::TopK, Key::TopK, 6),
                ] {
                    let at =
                        |value| gap(Settings { temperature, ..Settings::OFF }.with(stage, value));
                    let worst = stops::of(key, 49_152).into_iter().map(at).max().unwrap();
                    assert!(worst <= most, "{name} at {temperature}: {stage:?} is off by {worst}");
                }
            }
        }
    }
}
