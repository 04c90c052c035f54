//! How high the bars' axis reaches.

use crate::state::Reading;

const ROUND_SCALES: [f64; 7] = [0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1.0];

/// The least round probability that fits the bars, now and at the temperatures that people try
/// first. Moving a slider then seldom changes it, so flattening can be seen.
pub fn bar_scale(reading: &Reading) -> f64 {
    let distribution = &reading.source.distribution;
    let mut tallest = reading.outcome.after(0).high.max(reading.outcome.heated().unlisted().low);
    let usual = [0.7, 1.0].map(|temperature| distribution.heat(temperature));
    for heated in usual.iter().chain([reading.outcome.heated()]) {
        tallest = tallest.max(heated.probability(0..1).high);
    }
    if distribution.live() > 12 {
        // A group spans up to a tenfold range of ranks.
        let groups = (1..7).map(|power| 10usize.pow(power)..10usize.pow(power + 1));
        tallest = groups.map(|ranks| reading.before(ranks).high).fold(tallest, f64::max);
    }
    ROUND_SCALES.into_iter().find(|&scale| tallest <= scale * 0.92).unwrap_or(1.0)
}
