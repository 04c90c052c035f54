//! The tail of a distribution, as how many tokens fall in each small step of logit.

use serde::{Deserialize, Serialize};

/// Counts of logits in equal steps downwards from `top`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Histogram {
    top: f32,
    steps_per_logit: f32,
    #[serde(with = "zero_runs")]
    counts: Vec<u32>,
}

/// Most steps near either end are empty, so a run of zeros is stored as one odd number, and a count
/// as an even one.
mod zero_runs {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(counts: &[u32], serializer: S) -> Result<S::Ok, S::Error> {
        let code =
            |run: &[u32]| if run[0] == 0 { 2 * run.len() as u32 - 1 } else { 2 * run[0] - 2 };
        counts
            .chunk_by(|&a, &b| a == 0 && b == 0)
            .map(code)
            .collect::<Vec<_>>()
            .serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u32>, D::Error> {
        let mut counts = Vec::new();
        for code in Vec::<u32>::deserialize(deserializer)? {
            match code % 2 {
                0 => counts.push(code / 2 + 1),
                _ => counts.resize(counts.len() + code as usize / 2 + 1, 0),
            }
        }
        Ok(counts)
    }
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
