//! The few parts that every view is made of.
//!
//! Views pass text as `Signal<String>` and branch with [`switch`], not with closures in `view!`.
//! Leptos compiles its rendering once for each type that it meets, so this keeps the download small.

mod controls;
mod dialog;
mod flow;
mod options;
mod prose;
mod table;

pub use crate::state::{callback, effect, memo};
pub use controls::{Button, Field, copy_button};
pub use dialog::DialogButton;
pub use flow::{
    Worded, action, call_on_cleanup, flag, list, say, switch, t, text, when, with_words,
};
pub use options::{Options, Segments, Select};
pub use prose::{Fold, Group, Panel, Paragraph, Rich};
pub use table::{Table, TableRow};
