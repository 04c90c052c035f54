//! Which ranks are kept and which are cut, as both pictures colour them.

use crate::Palette;
use crate::palette::blend;
use nucleus_analysis::Analysis;
use nucleus_sampling::{Fate, first_where};
use plotters::style::RGBAColor;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Kept,
    /// It is cut on some draws only.
    Sometimes,
    Undetermined,
    Cut,
}

impl Look {
    fn of(analysis: &Analysis, rank: usize) -> Self {
        let outcome = &analysis.outcome;
        match outcome.fate(rank) {
            Fate::Cut(_) | Fate::Masked => Self::Cut,
            Fate::Undetermined => Self::Undetermined,
            Fate::Kept if outcome.toss().is_some_and(|toss| toss.cut.contains(&rank)) => {
                Self::Sometimes
            }
            Fate::Kept => Self::Kept,
        }
    }

    pub fn colour(self, palette: &Palette) -> RGBAColor {
        let (full, strength) = match self {
            Self::Kept => (palette.kept, 1.0),
            Self::Sometimes => (palette.kept, 0.5),
            Self::Undetermined => (palette.kept, 0.25),
            Self::Cut => (palette.cut, 0.48),
        };
        blend(palette.surface, full, strength)
    }

    /// The colour of text on it.
    pub fn ink(self, palette: &Palette) -> RGBAColor {
        if self == Self::Kept { palette.surface } else { palette.ink }
    }

    pub fn key(self) -> &'static str {
        ["legend.kept", "legend.sometimes", "legend.undetermined", "legend.cut"][self as usize]
    }
}

/// The shown ranks, in runs of one look.
pub struct Looks(pub Vec<(Range<usize>, Look)>);

impl Looks {
    pub fn new(analysis: &Analysis) -> Self {
        let (band, count) = (analysis.outcome.band(), analysis.source.ranks());
        let (mut runs, mut start) = (Vec::new(), 0);
        let tossed = analysis.outcome.toss().map_or(0, |toss| toss.cut.end);
        for edge in [band.start.low, band.sure().start, tossed, band.end.low, band.end.high, count]
        {
            let edge = edge.min(count);
            while start < edge {
                let look = Look::of(analysis, start);
                let end = first_where(start + 1..edge, |rank| Look::of(analysis, rank) != look);
                runs.push((start..end, look));
                start = end;
            }
        }
        Self(runs)
    }

    pub fn at(&self, rank: usize) -> Look {
        self.0.iter().find(|run| run.0.contains(&rank)).map_or(Look::Cut, |run| run.1)
    }

    pub fn has(&self, look: Look) -> bool {
        self.0.iter().any(|run| run.1 == look)
    }
}
