//! A language model as data. `assets/models.json` describes each one.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

static MODELS: &[ModelInfo] = include!(concat!(env!("OUT_DIR"), "/models.rs"));

/// What there is to know about a model without loading it. It is encoded as its name.
#[derive(Debug)]
pub struct ModelInfo {
    /// Its repository on the Hugging Face Hub.
    pub name: &'static str,
    /// Its name in links; empty if it is only recorded from, and does not run live.
    pub live_name: &'static str,
    /// The commit that the files are taken from.
    pub revision: &'static str,
    /// The tokens with which it ends a text.
    pub end_tokens: &'static [u32],
    /// The most tokens that it reads here: the prompt's and the generated ones together.
    pub context: usize,
    /// `None` for a base model, which continues its prompt as it stands.
    pub chat_template: Option<ChatTemplate>,
    /// Where its files lie within a folder of models, such as `model-url` names.
    pub folder: &'static str,
    /// In the order in which they are loaded.
    pub files: &'static [PinnedFile],
}

/// What a chat model expects around a user's message, up to where its answer starts.
#[derive(Debug)]
pub struct ChatTemplate {
    /// The system prompt and the start of the user's turn.
    pub before: &'static str,
    /// The end of the user's turn and the start of the model's.
    pub after: &'static str,
}

/// One of a model's files.
#[derive(Debug)]
pub struct PinnedFile {
    /// Its name in the repository.
    pub name: &'static str,
    /// Its size.
    pub bytes: u64,
    /// Its checksum, in hexadecimal.
    pub sha256: &'static str,
}

impl ModelInfo {
    /// The models that have a [`live_name`](Self::live_name).
    pub const LIVE: &[&Self] = include!(concat!(env!("OUT_DIR"), "/live.rs"));

    /// The model of the examples, which also runs live unless another is chosen.
    pub fn base() -> &'static Self {
        &MODELS[0]
    }

    /// The model with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<&'static Self> {
        MODELS.iter().find(|model| model.name == name)
    }

    /// Its name without the publisher's.
    pub fn short_name(&self) -> &'static str {
        self.name.rsplit('/').next().unwrap_or(self.name)
    }

    /// The size of all its files.
    pub fn bytes(&self) -> u64 {
        self.files.iter().map(|file| file.bytes).sum()
    }

    /// The text that it reads when a user gives it `prompt`.
    pub fn templated(&self, prompt: &str) -> String {
        match &self.chat_template {
            Some(template) => [template.before, prompt, template.after].concat(),
            None => prompt.into(),
        }
    }
}

impl PartialEq for ModelInfo {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for ModelInfo {}

impl Serialize for ModelInfo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for &'static ModelInfo {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        ModelInfo::named(&name).ok_or_else(|| de::Error::custom("unknown model"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{decode, encode};

    #[test]
    fn a_model_is_encoded_as_its_name() {
        for model in MODELS {
            assert_eq!(encode(model), encode(&model.name));
            assert_eq!(decode::<&ModelInfo>(&encode(model)), Some(model));
        }
        assert_eq!(decode::<&ModelInfo>(&encode(&"someone/else")), None);
    }
}
