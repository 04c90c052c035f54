//! The page holds two files of the user's, so that they can be compared.

use crate::state::link::{Example, Key, keys};

/// The keys and names that belong to one of them.
#[derive(Clone, Copy)]
pub struct Place {
    pub example: Example,
    /// The key that is set to `example` when a file is opened.
    pub shown_by: Key<Example>,
    pub data: Key<String>,
    pub kind: Key<String>,
    pub position: Key<usize>,
    /// The names under which the tab keeps files: whatever was opened last, and the last that no
    /// link can hold, which `example` without `data` means.
    pub(super) kept: [&'static str; 2],
}

impl Place {
    pub const FIRST: Self = Self {
        example: Example::Own,
        shown_by: keys::EXAMPLE,
        data: keys::DATA,
        kind: keys::KIND,
        position: keys::POSITION,
        kept: ["latest", "unlinked"],
    };

    pub const SECOND: Self = Self {
        example: Example::OwnB,
        shown_by: keys::EXAMPLE_B,
        data: keys::DATA_B,
        kind: keys::KIND_B,
        position: keys::POSITION_B,
        kept: ["latest-b", "unlinked-b"],
    };
}
