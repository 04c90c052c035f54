//! What can go wrong, as messages for the user.

use nucleus_data::{MAX_BEAM_WIDTH, Message};
use nucleus_sampling::Refusal;
use nucleus_sampling::decoding::{Failure, Obstacle};

/// Why the model could not load or answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// The file with this name could not be read.
    Unreadable(String),
    /// The file with this name is not the one that `assets/models.json` pins.
    Checksum(String),
    /// The file is the pinned one, but this key or tensor in it is not implemented.
    Unsupported(String),
    /// The model does not fit in memory.
    Memory,
    /// The model is not loaded yet.
    NotLoaded,
    /// There are no tokens to continue.
    EmptyPrompt,
    /// There are more tokens than this, the model's context.
    TooLong(usize),
    /// The vocabulary has no token with this id.
    UnknownToken(u32),
    /// The request is damaged or names no known engine.
    BadRequest,
    /// The beam's width is 0 or above [`MAX_BEAM_WIDTH`].
    BeamWidth,
    /// The settings, the penalties or the choices cannot be applied.
    Blocked(Obstacle),
}

impl Error {
    /// Its key in `assets/lang/*/model.json`, with the values for that text.
    pub fn message(&self) -> Message {
        match self {
            Self::Unreadable(file) => Message::new("model.broken_download").with("file", file),
            Self::Checksum(file) => Message::new("model.checksum").with("file", file),
            Self::Unsupported(part) => Message::new("model.unsupported").with("part", part),
            Self::Memory => Message::new("model.memory"),
            Self::NotLoaded => Message::new("model.not_loaded"),
            Self::EmptyPrompt => Message::new("model.empty_prompt"),
            Self::TooLong(limit) => Message::new("model.too_long").with("limit", limit),
            Self::UnknownToken(id) => Message::new("model.unknown_token").with("id", id),
            Self::BadRequest => Message::new("model.bad_request"),
            Self::BeamWidth => Message::new("model.beam_width").with("limit", MAX_BEAM_WIDTH),
            Self::Blocked(Obstacle::Refused(Refusal { stage, .. })) => {
                Message::new("model.refused").with("setting", stage.name())
            }
            Self::Blocked(Obstacle::Penalties) => Message::new("model.bad_penalty"),
            Self::Blocked(Obstacle::RepetitionAbove(most)) => {
                Message::new("penalty.refused").with("limit", most)
            }
            Self::Blocked(Obstacle::Choices) => Message::new("model.no_choice"),
        }
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        error.message()
    }
}

impl From<Failure<Self>> for Error {
    fn from(failure: Failure<Self>) -> Self {
        match failure {
            Failure::Model(error) => error,
            Failure::Blocked(obstacle) => Self::Blocked(obstacle),
        }
    }
}

/// The message in English.
impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let english = include_str!("../../../assets/lang/en/model.json");
        let catalogue: serde_json::Value = serde_json::from_str(english).unwrap_or_default();
        let Message { key, values } = self.message();
        let template = catalogue[&key].as_str().unwrap_or(&key).to_owned();
        let fill = |text: String, (name, value): &(String, String)| {
            text.replace(&format!("{{{name}}}"), value)
        };
        f.write_str(&values.iter().fold(template, fill))
    }
}

impl std::error::Error for Error {}
