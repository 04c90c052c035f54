//! Tests on the real model, which `node scripts/fetch-model.js` downloads.
#![cfg(not(target_arch = "wasm32"))]

mod eight_bits;
mod float;
mod loading;
mod recordings;
mod runs;
mod texts;

use nucleus_data::ModelInfo;
use nucleus_model::{Loader, Matrix, Model, Recordings};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

fn path(from_root: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(from_root)
}

fn read(from_root: &str) -> Vec<u8> {
    std::fs::read(path(from_root)).unwrap_or_else(|error| panic!("{from_root}: {error}"))
}

fn load<M: Matrix>() -> Model<M> {
    Loader::read_folder(ModelInfo::base(), &path(".tools/model"))
        .expect("run node scripts/fetch-model.js first")
}

fn recordings() -> Recordings {
    Recordings::read(&path("assets")).unwrap()
}

fn recorded_logits(example: &str) -> Vec<f32> {
    nucleus_data::logits_from(&read(&format!("assets/examples/{example}.logits"))).collect()
}

fn recorded_runs(name: &str) -> Vec<nucleus_data::Run> {
    nucleus_data::decode(&read(&format!("assets/runs/{name}.bin"))).unwrap()
}

fn ids(run: &nucleus_data::Run) -> Vec<u32> {
    run.tokens.iter().map(|token| token.step.id).collect()
}

/// The prompt of each example that is recorded from the base model, by name.
fn base_prompts() -> BTreeMap<String, String> {
    let examples =
        recordings().examples.into_iter().filter(|(_, one)| one.model == ModelInfo::base());
    examples.map(|(name, prompt)| (name, prompt.text)).collect()
}

#[track_caller]
fn assert_close(actual: &[f32], expected: &[f32], tolerance: f32) {
    assert_eq!(actual.len(), expected.len());
    for (id, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        assert!((actual - expected).abs() <= tolerance, "at {id}: {actual} is not {expected}");
    }
}
