//! How a probability becomes a height.

use nucleus_analysis::Analysis;
use nucleus_words::Words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Heights {
    #[default]
    Linear,
    Log,
}

/// The probability that fills the panel: the likeliest token's, now or at temperature 1 if that is
/// more. Heating then leaves the scale alone, so that flattening can be seen.
pub fn bar_scale(analysis: &Analysis) -> f64 {
    /// Bars that are all alike leave room above them for the words at the cut.
    const PLATEAU: (usize, f64) = (4, 1.5);
    let outcome = &analysis.outcome;
    let model = outcome.distribution().heat(1.0);
    let plateau = model.probability(PLATEAU.0..PLATEAU.0 + 1).high * PLATEAU.1;
    outcome.before(0).high.max(model.probability(0..1).high).max(plateau)
}

#[derive(Clone, Copy)]
pub enum HeightAxis {
    /// Up to this probability.
    Linear(f64),
    /// From 100% down by this many powers of ten.
    Log(i32),
}

impl HeightAxis {
    pub fn new(heights: Heights, scale: f64, analysis: &Analysis) -> Self {
        let distribution = analysis.outcome.distribution();
        let live = distribution.live();
        match heights {
            Heights::Linear => Self::Linear(scale.clamp(1e-9, 1.0)),
            Heights::Log => {
                let least = distribution.heat(1.0).probability(live - 1..live).low;
                Self::Log((0.3 - least.log10()).ceil().clamp(2.0, 9.0) as i32)
            }
        }
    }

    /// The share of the panel's height; above 1 for what outgrows it.
    pub fn height(self, probability: f64) -> f64 {
        match self {
            Self::Linear(top) => probability / top,
            Self::Log(decades) => (1.0 + probability.log10() / f64::from(decades)).max(0.0),
        }
    }

    /// At most `most` round probabilities for grid lines, with their labels.
    pub fn grid(self, words: &Words, most: f64) -> Vec<(f64, String)> {
        let line = |share: f64, step: f64| {
            let decimals = (-2.001 - step.log10()).ceil() as usize;
            (share, words.say("number.percent", &[("n", &words.fixed(share * 100.0, decimals))]))
        };
        match self {
            Self::Linear(top) => {
                let power = 10f64.powf((top / most).log10().floor());
                let steps = [1.0, 2.0, 5.0].map(|step| step * power);
                let step = steps.into_iter().find(|step| top / step < most).unwrap_or(power * 10.0);
                (0..=(top * 1.01 / step) as usize)
                    .map(|index| line(index as f64 * step, if index == 0 { 1.0 } else { step }))
                    .collect()
            }
            Self::Log(decades) => (0..decades)
                .step_by((f64::from(decades) / most).ceil() as usize)
                .map(|power| line(0.1f64.powi(power), 0.1f64.powi(power)))
                .collect(),
        }
    }
}
