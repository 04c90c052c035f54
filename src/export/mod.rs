//! What leaves the app as text: tables, code and links.

pub mod csv;
pub mod snippets;
