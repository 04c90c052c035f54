//! XTC tosses a coin before each draw, so the chances are a mixture of two ways through the stages.

use crate::bounds::{Band, Size};
use crate::distribution::Distribution;
use crate::engine::Engine;
use crate::pipeline::{self, Trace};
use crate::samplers::Stage;
use crate::settings::Settings;
use std::ops::Range;

/// A cut that is made on only some of the draws.
#[derive(Clone, Debug, PartialEq)]
pub struct Toss {
    /// The stage that makes it.
    pub stage: Stage,
    /// The share of the draws, above 0 and below 1.
    pub chance: f64,
    /// The ranks that it then removes.
    pub cut: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Mixture {
    /// The only way, or the one on which the toss cuts nothing.
    pub plain: Trace,
    pub tossed: Option<(Toss, Trace)>,
}

impl Mixture {
    pub fn new(
        distribution: &Distribution,
        engine: &Engine,
        settings: &Settings,
        chances: &[f64],
    ) -> Self {
        let run = |toss_cuts| pipeline::run(distribution, engine, settings, chances, toss_cuts);
        let plain = run(false);
        let tossed =
            plain.toss.clone().map(|(stage, chance, cut)| (Toss { stage, chance, cut }, run(true)));
        Self { plain, tossed }
    }

    /// Each way, after its share of the draws.
    pub fn ways(&self) -> impl Iterator<Item = (f64, &Trace)> {
        let tossed = self.tossed.as_ref().map(|(toss, trace)| (toss.chance, trace));
        std::iter::once((1.0 - tossed.map_or(0.0, |way| way.0), &self.plain)).chain(tossed)
    }

    /// The way on which the toss cuts, or the only one.
    pub fn other(&self) -> &Trace {
        self.tossed.as_ref().map_or(&self.plain, |tossed| &tossed.1)
    }

    /// From the first rank that either way keeps to the last.
    pub fn band(&self) -> Band {
        self.plain.left.band.around(self.other().left.band)
    }

    /// The fewest and the most ranks of that band that neither keeps. A small top-k after the toss
    /// leaves such a hole.
    pub fn hole(&self) -> [Range<usize>; 2] {
        let both = self.plain.left.band.within(self.other().left.band);
        let hole = |start: usize, end: usize| {
            if self.tossed.is_some() { start.min(end)..end } else { 0..0 }
        };
        [hole(both.end.high, both.start.low), hole(both.end.low, both.start.high)]
    }

    pub fn size(&self) -> Size {
        let (Size { low, high }, [fewest, most]) = (self.band().size(), self.hole());
        let high = if high == Size::UNBOUNDED { high } else { high - fewest.len() };
        Size { low: low.saturating_sub(most.len()).max(1), high }
    }
}
