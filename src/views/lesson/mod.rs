//! The lesson: an essay whose figures are the app's own.

mod numbers;
mod quiz;
mod section_view;
mod sections;
mod steps;
mod view;

pub use view::Lesson;
