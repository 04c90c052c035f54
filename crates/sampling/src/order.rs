//! The stages that an engine has, in the order in which they run.

use crate::samplers::Stage;

/// Some stages, each at most once. It reads as a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    stages: [Stage; Stage::COUNT],
    length: usize,
}

impl Order {
    /// These stages, in this order.
    pub const fn of(listed: &[Stage]) -> Self {
        let mut stages = [Stage::Temperature; Stage::COUNT];
        stages.split_at_mut(listed.len()).0.copy_from_slice(listed);
        Self { stages, length: listed.len() }
    }

    /// The `named` stages take each other's places in the order given; the rest keep theirs.
    #[must_use]
    pub fn rearranged(mut self, named: &[Stage]) -> Self {
        let own = self;
        let places = self.stages[..own.length].iter_mut().filter(|stage| named.contains(stage));
        for (place, &stage) in places.zip(named.iter().filter(|stage| own.contains(stage))) {
            *place = stage;
        }
        self
    }

    /// Whether both stages are there, and `first` runs before `second`.
    pub fn runs_before(&self, first: Stage, second: Stage) -> bool {
        self.iter().skip_while(|&&stage| stage != first).skip(1).any(|&stage| stage == second)
    }
}

impl std::ops::Deref for Order {
    type Target = [Stage];

    fn deref(&self) -> &[Stage] {
        &self.stages[..self.length]
    }
}
