//! What passes between the app, its workers and the recorded files in `assets/`.
//!
//! All of it is encoded with postcard. Both ends ship in one build and users never store these
//! bytes, so the encoding needs no versions.

mod byte_level;
mod condensed;
mod draft;
mod histogram;
mod imported;
#[cfg(feature = "js")]
mod javascript;
mod message;
mod model_info;
mod number;
mod passage;
mod preset;
mod preview;
mod question;
mod run;
mod text_grid;
mod vocabulary;

pub use byte_level::byte_level_bytes;
pub use condensed::Condensed;
pub use draft::Draft;
pub use imported::{Chosen, Imported, Position, Table, TableRow, ValueKind};
#[cfg(feature = "js")]
pub use javascript::js_pairs;
pub use message::Message;
pub use model_info::{ChatTemplate, ModelInfo, PinnedFile};
pub use number::{Mark, Number, is_digits, is_number, move_mark};
pub use passage::{Passage, PassageToken};
pub use preset::Preset;
pub use preview::{Preview, Prompt};
pub use question::{Answers, Question, Unread};
pub use run::{Ending, MAX_BEAM_WIDTH, Request, Run, RunToken};
pub use text_grid::{GridCell, GridText, TextGrid};
pub use vocabulary::Vocabulary;

/// The bytes of `value`.
pub fn encode<T: serde::Serialize>(value: &T) -> Vec<u8> {
    postcard::to_vec(value).expect("plain data always encodes")
}

/// The value that [`encode`] made `bytes` from; `None` when they are damaged.
pub fn decode<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// The logits in a recorded file or a model's answer: little-endian float32, by token id.
pub fn logits_from(bytes: &[u8]) -> impl Iterator<Item = f32> {
    bytes.as_chunks().0.iter().map(|&chunk| f32::from_le_bytes(chunk))
}
