//! Sampling settings that were given where a distribution was expected.

use crate::Message;
use nucleus_sampling::Stage;
use serde::{Deserialize, Serialize};

/// What some engine's configuration, request or command line sets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preset {
    /// The engine's name, if the settings show which it is.
    pub engine: Option<String>,
    /// It is a whole request, so what it does not name has the engine's default.
    pub is_whole: bool,
    /// Link keys, each with its value.
    pub values: Vec<(String, f64)>,
    /// The order of stages that it names, if any.
    pub order: Vec<Stage>,
    /// How it was read, and what was left out.
    pub notes: Vec<Message>,
}
