//! The project's own catalogues and examples, for tests and for the first picture.

use crate::catalogue::Words;
pub use nucleus_analysis::fixtures::*;
use std::collections::HashMap;

pub fn words(language: &str) -> Words {
    let part = |name| file(&format!("assets/lang/{language}/{name}.json"));
    let parse = |bytes: Vec<u8>| serde_json::from_slice::<HashMap<String, String>>(&bytes).unwrap();
    let entries = ["app", "engines", "text"].map(part).into_iter().flat_map(parse);
    Words::new(entries, |_, count| if count == 1 { "one" } else { "other" }.into())
}
