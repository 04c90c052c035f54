//! Texts with what the model predicted along them.

use crate::{Condensed, ModelInfo};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A text that a model wrote or read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    /// The model.
    pub model: &'static ModelInfo,
    /// What came before the text, without any chat template.
    pub prompt: String,
    /// The text.
    pub tokens: Vec<PassageToken>,
}

/// One token of a [`Passage`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PassageToken {
    /// Its id.
    pub id: u32,
    /// Its exact rank in `prediction`.
    pub rank: u32,
    /// What the model predicted in its place.
    pub prediction: Arc<Condensed>,
}
