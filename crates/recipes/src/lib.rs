//! Settings as real engines take them: code to copy, and what models' makers recommend.

mod caveats;
mod code;
pub mod hosted;
mod quoting;
mod recommended;
mod target;

pub use recommended::Recommended;
pub use target::Target;
