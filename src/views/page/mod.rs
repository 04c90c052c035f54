//! What surrounds the figure: on the page a header and a footer, and everywhere the notices.

mod header;
mod menu;
mod notices;
mod root;

pub use root::Root;
