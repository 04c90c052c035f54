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

    /// The `named` stages take each other's places in the order given; the rest keep theirs. See
    /// [`Stage::is_movable`] for those that cannot be named.
    #[must_use]
    pub fn rearranged(self, named: &[Stage]) -> Self {
        let moves =
            |stage: &Stage| stage.is_movable() && self.contains(stage) && named.contains(stage);
        let mut moved = named.iter().copied().filter(moves);
        let mut stages = Vec::new();
        for own in self.iter().filter(|&&stage| stage != Stage::DynamicTemperature) {
            let stage = if moves(own) { moved.next().unwrap_or(*own) } else { *own };
            stages.push(stage);
            if stage == Stage::Temperature && self.contains(&Stage::DynamicTemperature) {
                stages.push(Stage::DynamicTemperature);
            }
        }
        Self::of(&stages[..stages.len().min(Stage::COUNT)])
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
