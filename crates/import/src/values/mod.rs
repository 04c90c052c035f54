//! From numbers that a reader has found to a distribution: what they are, and what they leave out.

mod column;
mod entries;
mod listing;
mod matrix;
mod meaning;
mod order;
mod remarks;

pub use entries::{Entries, Entry};
pub use matrix::Matrix;
pub use meaning::{MOST_EXCESS, Values};
pub use order::sampled_outsider;
pub use remarks::says_more_follow;
