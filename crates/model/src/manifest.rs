//! The files that make up the model, as `assets/model.json` pins them.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct PinnedFile {
    pub name: String,
    pub bytes: usize,
    pub sha256: String,
}

#[derive(Deserialize)]
struct Manifest {
    files: Vec<PinnedFile>,
}

pub fn files() -> Vec<PinnedFile> {
    let manifest = serde_json::from_str::<Manifest>(include_str!("../../../assets/model.json"));
    manifest.expect("the manifest is valid").files
}
