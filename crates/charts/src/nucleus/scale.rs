//! How high the bars' axis reaches.

use super::{Layout, Style};
use crate::Scene;
use nucleus_analysis::Analysis;

const ROUND_SCALES: [f64; 8] = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0];

/// The least round probability that fits the bars, now and at the temperatures that people try
/// first. Moving a slider then seldom changes it, so flattening can be seen.
pub fn bar_scale(scene: &Scene, analysis: &Analysis) -> f64 {
    let outcome = &analysis.outcome;
    let usual = [0.7, 1.0].map(|temperature| outcome.distribution().heat(temperature));
    let mut tallest = outcome.heated().unlisted().low;
    for ranks in Layout::new(scene, analysis, Style { scale: 1.0, with_sums: true }, 0.0).columns {
        tallest = tallest.max(outcome.after_sum(ranks.clone()).low);
        for heated in usual.iter().chain([outcome.heated()]) {
            tallest = tallest.max(heated.probability(ranks.clone()).high);
        }
    }
    ROUND_SCALES.into_iter().find(|&scale| tallest <= scale * 0.92).unwrap_or(1.0)
}
