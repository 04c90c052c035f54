//! A distribution at one temperature.

use crate::bounds::{Size, Span};
use crate::distribution::Distribution;
use crate::engine::{Engine, Refusal};
use crate::mixture::Mixture;
use crate::pipeline::Trace;
use crate::settings::Settings;
use crate::weights::{Shape, Weights};
use std::f64::consts::LN_2;
use std::ops::Range;

/// A [`Distribution`] whose logits are divided by a temperature, and perhaps smoothed. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Heated {
    /// A dynamic temperature can depend on unlisted tokens. These are then the coldest weights.
    pub(crate) weights: Weights,
    hottest: Weights,
    temperature: f64,
}

impl Distribution {
    /// This distribution at a temperature, ready for any number of filter settings.
    pub fn heat(&self, temperature: f64) -> Heated {
        let weights = Weights::new(self, Shape::at(temperature), 0);
        Heated { hottest: weights.clone(), weights, temperature }
    }
}

impl Heated {
    /// All of the distribution, reshaped as `trace` has reshaped what it left.
    pub(crate) fn like(trace: &Trace) -> Self {
        let Weights { distribution, shape, .. } = &trace.left.weights;
        let at = |divisor| {
            Weights::new(distribution, Shape { peak: shape.peak.and(Some(0)), divisor }, 0)
        };
        Self {
            weights: at(trace.divisor.low),
            hottest: at(trace.divisor.high),
            temperature: trace.temperature.low,
        }
    }

    /// The distribution before heating.
    pub fn distribution(&self) -> &Distribution {
        &self.weights.distribution
    }

    /// The temperature.
    pub fn temperature(&self) -> f64 {
        self.temperature
    }

    /// The probability of the tokens that `weight` weighs. No weight falls with heat.
    pub(crate) fn share(&self, weight: impl Fn(&Weights) -> Span) -> Span {
        let across = |part: &dyn Fn(&Weights) -> Span| match part(&self.weights) {
            coldest if self.weights.shape == self.hottest.shape => coldest,
            coldest => Span { high: part(&self.hottest).high.max(coldest.high), ..coldest },
        };
        across(&weight).share_of(across(&Weights::total))
    }

    /// How many tokens `engine` keeps under the filters of `settings`, at this temperature.
    /// It costs a few binary searches, so one `Heated` can serve a whole column of a map.
    ///
    /// # Errors
    /// When the engine would refuse the settings.
    pub fn size(&self, engine: &Engine, settings: &Settings) -> Result<Size, Refusal> {
        let settings = Settings { temperature: self.temperature(), ..*settings };
        let settings = engine.read(&settings, self.distribution().vocabulary())?;
        Ok(Mixture::new(self.distribution(), engine, &settings, &[]).size())
    }

    /// The summed probability of a range of ranks.
    pub fn probability(&self, ranks: Range<usize>) -> Span {
        self.share(|weights| Span::exactly(weights.of(ranks.clone())))
    }

    /// The probability of the unlisted tokens together.
    pub fn unlisted(&self) -> Span {
        self.probability(0..self.distribution().live()).complement()
    }

    /// The listed rank at which the running sum reaches `share`, if the list gets that far. An
    /// unlisted tail counts as the least that it can be.
    pub fn rank_at(&self, share: f64) -> Option<usize> {
        Some(self.weights.reach(share * self.weights.total().low)? - 1)
    }

    /// The entropy in bits; `None` when part of the distribution is unlisted.
    pub fn entropy(&self) -> Option<f64> {
        self.distribution().vocabulary()?;
        Some(self.weights.entropy(usize::MAX) / LN_2)
    }
}
