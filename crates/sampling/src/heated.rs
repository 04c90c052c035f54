//! A distribution at one temperature.

use crate::bounds::{Size, Span};
use crate::distribution::Distribution;
use crate::engine::{Engine, Refusal};
use crate::pipeline;
use crate::settings::Settings;
use crate::weights::Weights;
use std::f64::consts::LN_2;
use std::ops::Range;

/// A [`Distribution`] whose logits are divided by a temperature. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Heated(pub(crate) Weights);

impl Distribution {
    /// This distribution at a temperature, ready for any number of filter settings.
    pub fn heat(&self, temperature: f64) -> Heated {
        Heated(Weights::new(self, temperature, 0))
    }
}

impl Heated {
    /// The distribution before heating.
    pub fn distribution(&self) -> &Distribution {
        &self.0.distribution
    }

    /// The temperature.
    pub fn temperature(&self) -> f64 {
        self.0.temperature
    }

    /// How many tokens `engine` keeps under the filters of `settings`, at this temperature.
    /// It costs a few binary searches, so one `Heated` can serve a whole column of a map.
    ///
    /// # Errors
    /// When the engine would refuse the settings.
    pub fn size(&self, engine: &Engine, settings: &Settings) -> Result<Size, Refusal> {
        let settings = Settings { temperature: self.temperature(), ..*settings };
        let settings = engine.read(&settings, self.distribution().vocabulary())?;
        Ok(pipeline::run(&self.0, engine, &settings, &[]).left.band.size())
    }

    /// The summed probability of a range of ranks.
    pub fn probability(&self, ranks: Range<usize>) -> Span {
        Span::exactly(self.0.of(ranks)).share_of(self.0.total())
    }

    /// The probability of the unlisted tokens together.
    pub fn unlisted(&self) -> Span {
        self.probability(0..self.distribution().live()).complement()
    }

    /// The listed rank at which the running sum reaches `share`, if the list gets that far. An
    /// unlisted tail counts as the least that it can be.
    pub fn rank_at(&self, share: f64) -> Option<usize> {
        Some(self.0.reach(share * self.0.total().low)? - 1)
    }

    /// The entropy in bits; `None` when part of the distribution is unlisted.
    pub fn entropy(&self) -> Option<f64> {
        self.distribution().vocabulary()?;
        Some(self.0.entropy(usize::MAX) / LN_2)
    }
}
