//! Two main charts side by side: two distributions, or two settings.

mod files;
mod samples;
mod sides;
mod view;

pub use view::Compare;
