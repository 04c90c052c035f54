//! Links and embed snippets for exactly the present state.

mod dialog;
mod preview;
mod qr_code;
mod snippets;

pub use dialog::Share;
