//! The generate view: the live model, and what decoding does to a text.

mod loader;
mod run_list;
mod shaping;
mod side_by_side;
mod stepper;
mod view;

pub use run_list::RunList;
pub use view::Generate;
