//! Texts with a distribution at each position, and what the settings do along them.

mod measured;
mod passages;

pub use measured::{Measured, finish};
pub use passages::Passages;
