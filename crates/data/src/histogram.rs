//! The tail of a distribution, as how many tokens fall in each small step of logit.

use serde::{Deserialize, Serialize};

/// Counts of logits in equal steps downwards from `top`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Histogram {
    top: f32,
    steps_per_logit: f32,
    counts: Vec<u32>,
}

impl Histogram {
    pub fn new(top: f32, steps_per_logit: f32) -> Self {
        Self { top, steps_per_logit, counts: Vec::new() }
    }

    fn logit_at(&self, steps: f64) -> f64 {
        f64::from(self.top) - steps / f64::from(self.steps_per_logit)
    }

    /// Counts `logit`, and gives the middle of its step.
    pub fn add(&mut self, logit: f64) -> f64 {
        let step = ((f64::from(self.top) - logit) * f64::from(self.steps_per_logit)) as usize;
        if step >= self.counts.len() {
            self.counts.resize(step + 1, 0);
        }
        self.counts[step] += 1;
        self.logit_at(step as f64 + 0.5)
    }

    /// Appends the logits, falling. They are spread evenly within each step, since equal values
    /// would be ties that the model never had.
    pub fn spread_into(&self, logits: &mut Vec<f64>) {
        for (step, &count) in self.counts.iter().enumerate() {
            let gap = (f64::from(self.steps_per_logit) * f64::from(count)).recip();
            let first = self.logit_at(step as f64) - gap / 2.0;
            logits.extend((0..count).map(|index| first - f64::from(index) * gap));
        }
    }
}
