use nucleus_data::{Imported, Message};
use std::path::PathBuf;

pub fn in_project(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../..", path].iter().collect()
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(in_project("tests/fixtures").join(name)).unwrap()
}

pub fn try_read(files: &[&[u8]]) -> Result<Imported, Message> {
    nucleus_import::read(files, None, &mut |_| {})
}

#[track_caller]
pub fn read(file: impl AsRef<[u8]>) -> Imported {
    let file = file.as_ref();
    try_read(&[file]).unwrap_or_else(|error| panic!("{error:?} from {}", file.escape_ascii()))
}

fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

/// A position's tokens by rank, like `cat 0.7|dog 0.2|unlisted 0.1`.
pub fn shown(imported: &Imported, position: usize) -> String {
    let position = &imported.positions[position];
    let distribution = &position.distribution;
    let weight = |rank| (distribution.logit(rank) - distribution.logit(0)).exp();
    let total: f64 = (0..distribution.live()).map(weight).sum();
    let listed = 1.0 - distribution.unlisted().unwrap_or(0.0);
    let tokens = distribution.ids().iter().enumerate().map(|(rank, &id)| {
        let label = imported.labels.get((position.first_label + id) as usize);
        let label = label.map_or(format!("#{id}"), |bytes| match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => bytes.escape_ascii().to_string(),
        });
        format!("{label} {}", rounded(listed * weight(rank) / total))
    });
    let unlisted = distribution.unlisted().map(|mass| format!("unlisted {}", rounded(mass)));
    tokens.chain(unlisted).collect::<Vec<_>>().join("|")
}

/// A version 1 `.npy` file.
pub fn npy(dtype: &str, fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if fortran { "True" } else { "False" };
    let header = format!("{{'descr': '{dtype}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
    let length = (header.len() as u16).to_le_bytes();
    [b"\x93NUMPY\x01\x00", &length[..], header.as_bytes(), data].concat()
}

pub fn float32(shape: &str, values: &[f32]) -> Vec<u8> {
    npy("<f4", false, shape, &values.iter().flat_map(|v| v.to_le_bytes()).collect::<Vec<_>>())
}

/// A chat response with one position: the sampled token, then the listed ones.
pub fn chat(sampled: (&str, f64), listed: &[(&str, f64)]) -> String {
    let fields = |(token, probability): (&str, f64)| {
        format!(r#""token":"{token}","logprob":{}"#, probability.ln().max(-9999.0))
    };
    let listed: Vec<String> =
        listed.iter().map(|&entry| format!("{{{}}}", fields(entry))).collect();
    let entry = format!(r#"{{{},"top_logprobs":[{}]}}"#, fields(sampled), listed.join(","));
    format!(r#"{{"choices":[{{"index":0,"logprobs":{{"content":[{entry}]}}}}]}}"#)
}
