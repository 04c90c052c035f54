//! Exercises that mark themselves, with other numbers for each seed.

mod problem;
mod question;
mod sheet;

pub use sheet::Exercises;
