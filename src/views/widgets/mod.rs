//! The few parts that every view is made of.
//!
//! Views pass text as `Signal<String>` and branch with [`switch`], not with closures in `view!`.
//! Leptos compiles its rendering once for each type that it meets, so this keeps the download small.

mod controls;
mod flow;
mod prose;
mod table;

pub use crate::state::{callback, effect, memo};
pub use controls::{Button, Field, Segments, Select, bind, copy_button, key_segments, key_select};
pub use flow::{action, call_on_cleanup, flag, list, say, switch, t, text, when};
pub use prose::{Fold, Group, Panel, Rich, Text};
pub use table::{Table, TableRow};
