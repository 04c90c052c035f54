//! The lesson: an essay, slides and exercises, all with the app's own charts.

mod contents;
mod essay;
mod exercises;
mod exhibit;
mod figures;
mod links;
mod numbers;
mod passage;
mod quiz;
mod sections;
mod slides;
mod view;

pub use view::Lesson;
