//! The project's own catalogues and examples, for tests.

use crate::catalogue::Words;
pub use nucleus_analysis::fixtures::*;
use std::collections::HashMap;

pub fn words(language: &str) -> Words {
    let entries = file(&format!("assets/lang/{language}/app.json"));
    let entries: HashMap<String, String> = serde_json::from_slice(&entries).unwrap();
    Words::new(entries, |_, count| if count == 1 { "one" } else { "other" }.into())
}
