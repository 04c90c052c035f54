use nucleus_data::{Answers, Imported, Unread};
use std::path::PathBuf;

pub fn in_project(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../..", path].iter().collect()
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(in_project("tests/fixtures").join(name)).unwrap()
}

pub fn try_read(files: &[&[u8]]) -> Result<Imported, Unread> {
    nucleus_import::read(files, Answers::default(), &mut |_| {})
}

/// Reads `file` as a link does whose `kind` has these words.
#[track_caller]
pub fn answered(file: impl AsRef<[u8]>, words: &str) -> Imported {
    let answers = Answers::parse(words).unwrap();
    nucleus_import::read(&[file.as_ref()], answers, &mut |_| {}).unwrap()
}

/// Rank by rank, the label of each token at a position.
pub fn labels(imported: &Imported, position: usize) -> Vec<String> {
    let position = &imported.positions[position];
    let label = |&id: &u32| {
        let index = (position.first_label + id) as usize;
        match imported.labels.get(index) {
            Some(bytes) => {
                str::from_utf8(bytes).map_or(bytes.escape_ascii().to_string(), String::from)
            }
            None => format!("#{}", imported.token_ids.get(index).unwrap_or(&id)),
        }
    };
    position.distribution.ids().iter().map(label).collect()
}

/// A text without alternatives, like `we 0.2| ate 0.1`.
pub fn bare_text(imported: &Imported) -> String {
    assert!(imported.positions.is_empty());
    let tokens = imported.bare_text.iter().map(|chosen| {
        format!("{} {}", chosen.token.escape_ascii(), rounded(chosen.probability.unwrap()))
    });
    tokens.collect::<Vec<_>>().join("|")
}

/// The values that the editor gets.
pub fn typed(imported: &Imported) -> Vec<f64> {
    imported.table.iter().flat_map(|table| &table.rows).map(|row| row.value).collect()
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
    let distribution = &imported.positions[position].distribution;
    let weight = |rank| (distribution.logit(rank) - distribution.logit(0)).exp();
    let total: f64 = (0..distribution.live()).map(weight).sum();
    let listed = 1.0 - distribution.unlisted().unwrap_or(0.0);
    let tokens = (labels(imported, position).into_iter().enumerate())
        .map(|(rank, label)| format!("{label} {}", rounded(listed * weight(rank) / total)));
    let unlisted = distribution.unlisted().map(|mass| format!("unlisted {}", rounded(mass)));
    let unlisted = unlisted.or(distribution.is_partial().then(|| "and more".into()));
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

/// An `.npz` file of named `.npy` files.
pub fn npz(arrays: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, array) in arrays {
        archive
            .start_file(format!("{name}.npy"), zip::write::SimpleFileOptions::default())
            .unwrap();
        std::io::Write::write_all(&mut archive, array).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn int64(ids: &[i64]) -> Vec<u8> {
    let bytes: Vec<u8> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
    npy("<i8", false, &format!("(1, {})", ids.len()), &bytes)
}
