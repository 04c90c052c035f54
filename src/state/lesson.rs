//! Each section of the lesson as the reader left it.

use super::link::Snapshot;
use super::link::keys::SECTION_COUNT;
use leptos::prelude::*;

#[derive(Clone)]
pub struct Visit {
    pub figure: Snapshot,
    pub guess: Option<usize>,
}

pub type Visits = StoredValue<[Option<Visit>; SECTION_COUNT]>;
