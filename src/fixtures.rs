//! The project's own catalogues and examples, for tests.

use crate::state::{Labels, Origin, Reading, Source, Text};
use crate::text::Words;
use nucleus_data::{Preview, decode, logits_from};
use nucleus_sampling::{Distribution, Engine, Settings};
use std::collections::HashMap;
use std::sync::Arc;

pub fn file(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn words(language: &str) -> Words {
    let entries = file(&format!("assets/lang/{language}/app.json"));
    serde_json::from_slice::<HashMap<String, String>>(&entries).unwrap().into_iter().collect()
}

pub fn preview(name: &str) -> Preview {
    decode(&file(&format!("assets/examples/{name}.preview"))).unwrap()
}

pub fn example(name: &str) -> Source {
    let logits = file(&format!("assets/examples/{name}.logits"));
    let labels = Labels::ById(Arc::new(decode(&file("assets/vocabulary.bin")).unwrap()));
    let text = Text::new(&preview(name).prompt, &[]);
    Source::new(
        Distribution::from_logits(logits_from(&logits)).unwrap(),
        labels,
        Origin::Recorded,
        text,
    )
}

pub fn reading(source: &Source, settings: &Settings) -> Reading {
    let outcome = source.distribution.apply(&Engine::TEXTBOOK, settings).unwrap();
    Reading { source: source.clone(), outcome }
}
