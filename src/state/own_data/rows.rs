//! The rows of a large tensor that are charted, read again from its file when they are needed.

use super::input::Given;
use super::reader::Reader;
use crate::prelude::*;
use crate::state::load::Load;
use crate::state::tasks::{Tasks, Turns};
use nucleus_data::Message;
use nucleus_sampling::Distribution;

/// Enough for both sides of a comparison, and for a step back.
const MOST_HELD: usize = 4;

#[derive(Clone, Copy)]
pub struct Rows {
    /// By position, from the one that was asked for longest ago.
    held: StoredValue<Vec<(usize, Load<Distribution>)>>,
    arrival: Trigger,
    /// One for each file.
    turns: Turns,
    tasks: Tasks,
}

impl Rows {
    pub fn new() -> Self {
        Self {
            held: StoredValue::default(),
            arrival: Trigger::new(),
            turns: Turns::default(),
            tasks: Tasks::new(),
        }
    }

    pub fn forget(self) {
        self.turns.take();
        self.held.write_value().clear();
    }

    pub fn get(self, index: usize, reader: Reader, given: Given) -> Load<Distribution> {
        self.arrival.track();
        let mut held = self.held.write_value();
        if let Some(place) = held.iter().position(|row| row.0 == index) {
            held[place..].rotate_left(1);
            return held[held.len() - 1].1.clone();
        }
        if held.len() == MOST_HELD {
            held.remove(0);
        }
        held.push((index, Load::Pending));
        let turn = self.turns.current();
        self.tasks.spawn(async move {
            let gone = || Load::Failed(Message::new("text.file_gone"));
            let read = reader.row(&given, index).await.map_or_else(gone, Load::Ready);
            let mut held = self.held.write_value();
            if let Some(row) = held.iter_mut().find(|row| row.0 == index && turn.is_latest()) {
                row.1 = read;
            }
            drop(held);
            self.arrival.notify();
        });
        Load::Pending
    }
}
