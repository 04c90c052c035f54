//! The user's own data: bringing it in and editing it.

mod editor;
mod notes;
mod panel;
mod status;

pub use notes::ImportNotes;
pub use panel::DataPanel;
pub use status::UnreadFile;
