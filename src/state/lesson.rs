//! Each section of the lesson as the reader left it.

use super::link::Snapshot;
use super::link::keys::SECTION_COUNT;
use crate::prelude::*;

#[derive(Clone)]
pub struct Visit {
    pub figure: Snapshot,
    pub guess: Option<usize>,
}

pub type Visits = StoredValue<[Option<Visit>; SECTION_COUNT]>;
