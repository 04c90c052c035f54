//! The project's own examples, for tests and for the first picture.

use crate::analysis::Analysis;
use crate::map::RecordedMap;
use crate::source::{Labels, Origin, Prefix, Source};
use nucleus_data::{Preview, decode, logits_from};
use nucleus_sampling::{Distribution, Engine, Settings};
use std::sync::Arc;

pub fn file(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn preview(name: &str) -> Preview {
    decode(&file(&format!("assets/examples/{name}.preview"))).unwrap()
}

pub fn example(name: &str) -> Source {
    let logits = file(&format!("assets/examples/{name}.logits"));
    let labels = Labels::ById(Arc::new(decode(&file("assets/vocabulary.bin")).unwrap()));
    let text = Prefix::new(&preview(name).prompt.text, &[]);
    Source::new(
        Distribution::from_logits(logits_from(&logits)).unwrap(),
        labels,
        Origin::Recorded(preview(name).prompt.model),
        text,
    )
}

pub fn recorded_map() -> RecordedMap {
    RecordedMap::new(Arc::new(decode(&file("assets/texts/grid.bin")).unwrap()))
}

pub fn analysis(source: &Source, settings: &Settings) -> Analysis {
    Analysis::new(source.clone(), &Engine::TEXTBOOK, settings).unwrap()
}
