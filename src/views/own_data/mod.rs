//! The user's own data: bringing it in, editing it, and reading a whole response.

mod editor;
mod notes;
mod panel;
mod response;
mod status;

pub use notes::ImportNotes;
pub use panel::DataPanel;
pub use response::Response;
pub use status::UnreadFile;
