//! Reads files as a user would give them, and checks the values that come out.
#![cfg(not(target_arch = "wasm32"))]

mod messages;
mod pasted;
mod properties;
mod questions;
mod responses;
mod settings;
mod support;
mod tensors;
mod values;
