//! The user's own data: bringing it in, editing it, and analysis a whole response.

mod editor;
mod panel;
mod response;

pub use panel::{DataPanel, ImportNotes};
pub use response::Response;
