//! Links and embed snippets for exactly the present state.

mod author_form;
mod dialog;
mod parts;
mod picture;
mod preview;
mod snippets;

pub use dialog::Share;
