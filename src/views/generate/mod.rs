//! The generate view: the live model, and what decoding does to a text.

mod batch;
mod beam_tree;
mod loader;
mod run_list;
mod shaping;
mod stepper;
mod view;
mod writing;

pub use batch::RecordedBeamTree;
pub use run_list::RunList;
pub use view::Generate;
