//! Files that are not the pinned ones are refused.

use crate::{path, read};
use nucleus_data::ModelInfo;
use nucleus_model::{Error, Loader, Quantised};
use std::io::Read;

fn feed(loader: &mut Loader<Quantised>, bytes: &[u8]) -> Result<(), Error> {
    bytes.chunks(7001).try_for_each(|chunk| loader.push(chunk))?;
    loader.end_file()
}

#[test]
fn a_short_long_or_changed_file_is_refused() {
    let config = read(".tools/model/config.json");
    let changed = [b"[", &config[1..]].concat();
    for bytes in [&[][..], &config[..100], &[&config[..], b" "].concat(), &changed] {
        assert_eq!(
            feed(&mut Loader::new(ModelInfo::base()), bytes),
            Err(Error::Checksum("config.json".into()))
        );
    }
}

#[test]
fn damaged_weights_are_refused() {
    let mut start = vec![0; 100_000];
    let mut file = std::fs::File::open(path(".tools/model/model.safetensors")).unwrap();
    file.read_exact(&mut start).unwrap();
    let broken_header = [&start[..20], &start[21..]].concat();
    for bytes in [&b"<!doctype html>"[..], &broken_header, &start] {
        let mut loader = Loader::new(ModelInfo::base());
        feed(&mut loader, &read(".tools/model/config.json")).unwrap();
        feed(&mut loader, &read(".tools/model/tokenizer.json")).unwrap();
        assert_eq!(feed(&mut loader, bytes), Err(Error::Checksum("model.safetensors".into())));
        assert_eq!(loader.finish().err(), Some(Error::NotLoaded));
    }
}

#[test]
fn a_missing_file_is_named() {
    let error = Loader::<Quantised>::read_folder(ModelInfo::base(), &path("assets")).err().unwrap();
    assert!(error.to_string().contains("config.json could not be"), "{error}");
}
