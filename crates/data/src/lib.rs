//! What passes between the app, its workers and the recorded files in `assets/`.
//!
//! All of it is encoded with postcard. Both ends ship in one build and users never store these
//! bytes, so the encoding needs no versions.

mod imported;
mod message;
mod preview;
mod run;
mod vocabulary;

pub use imported::{Chosen, Imported, Position, Table, ValueKind};
pub use message::Message;
pub use preview::Preview;
pub use run::{END_TOKEN, Ending, MAX_BEAM_WIDTH, MAX_CONTEXT, Request, Run, RunToken};
pub use vocabulary::Vocabulary;

/// The bytes of `value`.
pub fn encode<T: serde::Serialize>(value: &T) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data always encodes")
}

/// The value that [`encode`] made `bytes` from; `None` when they are damaged.
pub fn decode<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// The logits in a recorded file or a model's answer: little-endian float32, by token id.
pub fn logits_from(bytes: &[u8]) -> impl Iterator<Item = f32> {
    bytes.as_chunks().0.iter().map(|&chunk| f32::from_le_bytes(chunk))
}
