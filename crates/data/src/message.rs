//! Text for the user, not yet in any language.

use serde::{Deserialize, Serialize};

/// A key in the catalogues under `assets/lang/`, with values for its `{placeholders}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    /// The catalogue key.
    pub key: String,
    /// Each placeholder's name and text.
    pub values: Vec<(String, String)>,
}

impl Message {
    /// A message without values.
    pub fn new(key: &str) -> Self {
        Self { key: key.into(), values: Vec::new() }
    }

    /// Adds the text for `{name}`.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.values.push((name.into(), value.to_string()));
        self
    }
}
