//! The state that a link holds. It is typed here, and is text only in links, attributes and fields.

mod authored;
mod choices;
pub mod keys;
pub mod named_list;
mod params;
mod slider_range;
mod value;

pub use choices::*;
pub use keys::{AnyKey, Key, Slot};
pub use params::{Cause, Layout, Params};
pub(crate) use value::choice;
pub use value::{Choice, Subset, same_name, ungrouped};
