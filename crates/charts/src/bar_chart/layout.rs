//! The chart's panels. Their places depend on its size and its data, never on a slider.

use super::scale::{HeightAxis, Heights};
use crate::looks::Looks;
use crate::{RankAxis, Rect, Scene};
use nucleus_analysis::Analysis;
use nucleus_sampling::{Heated, Role, StageResult};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The probability at the top of linear heights; see [`bar_scale`](super::bar_scale).
    pub scale: f64,
    pub heights: Heights,
    /// Whether the running sum is shown.
    pub with_sums: bool,
}

/// Any probability at all shows as this much.
pub const LEAST_HEIGHT: f64 = 2.0;

pub struct Layout<'a> {
    pub analysis: &'a Analysis,
    pub looks: Looks,
    /// The running sum's panel, which has no height when it is not shown.
    pub sums: Rect,
    /// The middle of the line that names the lower panel.
    pub title_y: f64,
    pub bars: Rect,
    pub ranks: RankAxis,
    pub heights: HeightAxis,
    row: f64,
    /// The tail's ranks that are named under it.
    pub samples: Vec<usize>,
    /// In a text, the rank of the token that followed.
    pub actual: Option<usize>,
    /// Each rank that is named anywhere, with its label.
    labels: Vec<(usize, String)>,
}

impl<'a> Layout<'a> {
    pub fn new(scene: &Scene, analysis: &'a Analysis, style: Style) -> Self {
        let (frame, row, font) = (scene.frame, scene.row(), scene.font(scene.palette.ink));
        let (source, heights) =
            (&analysis.source, HeightAxis::new(style.heights, style.scale, analysis));
        let zeros = match heights {
            HeightAxis::Log(decades) => f64::from(decades - 4).max(0.0),
            HeightAxis::Linear(top) => (-1.0 - top.log10()).floor().max(0.0),
        };
        let widest = scene.width_of(&scene.words.percent(1.0), &font) + zeros * font.size * 0.64;
        let (left, right) = (frame.left + widest + 8.0, frame.right - 12.0);
        let (top, bottom) = (frame.top + row * 1.6, frame.bottom - row * 3.6);
        let (sums, title_y) = if style.with_sums && frame.height() >= row * 13.0 {
            let sums = Rect::new(left, top, right, top + (bottom - top - row * 2.8) * 0.3);
            (sums, sums.bottom + row * 1.25)
        } else {
            (Rect::new(left, frame.top, right, frame.top), frame.top + row / 2.0)
        };
        let bars = Rect::new(left, title_y + row * 1.55, right, bottom);
        let unlisted = match source.distribution.is_partial() {
            true => (font.size * 6.0).min(bars.width() * 0.3),
            false => 0.0,
        };
        // Labels take turns on two lines, so each has two slots of room.
        let ranks = RankAxis::new(left, right, source.ranks(), font.size * 2.85, unlisted);

        // A fixed rule picks the samples: the first whole word from each round rank on.
        let round = (1..8).map(|power| 10usize.pow(power));
        let samples: Vec<_> = (round
            .filter(|&round| ranks.head * 2 < round && round <= ranks.count))
        .map(|round| source.first_word(round - 1..ranks.count.min(round + round.min(300) / 4)))
        .collect();
        let end = analysis.outcome.band().end.low;
        let at_cut = [end - 1, end].into_iter().filter(|&rank| rank < ranks.count);
        let actual = source
            .actual
            .map(|id| source.distribution.rank_of(id))
            .filter(|&rank| rank < ranks.count);
        let named: Vec<_> =
            (0..ranks.head).chain(at_cut).chain(actual).chain(samples.clone()).collect();
        let labels = named.iter().copied().zip(source.labels(&named)).collect();
        let looks = Looks::new(analysis);
        Self { analysis, looks, sums, title_y, bars, ranks, heights, row, samples, actual, labels }
    }

    /// The model's own probabilities, if the bars show others.
    pub fn unshaped(&self) -> Option<Heated> {
        let outcome = &self.analysis.outcome;
        let reshapes = |result: &StageResult| result.stage.sampler().role == Role::Reshapes;
        outcome.stages().iter().any(reshapes).then(|| outcome.distribution().heat(1.0))
    }

    pub fn has_sums(&self) -> bool {
        self.sums.height() > 0.0
    }

    pub fn label(&self, rank: usize) -> Option<&str> {
        self.labels.iter().find(|label| label.0 == rank).map(|label| &*label.1)
    }

    /// The y of a probability among the bars; what is off the scale stops at the top.
    pub fn y(&self, probability: f64) -> f64 {
        let least = if probability > 0.0 { LEAST_HEIGHT } else { 0.0 };
        self.bars.y(self.heights.height(probability).min(1.0)).min(self.bars.bottom - least)
    }

    /// The middle of one of the three lines of text under the bars.
    pub fn foot_y(&self, line: usize) -> f64 {
        self.bars.bottom + self.row * [0.86, 1.76, 3.1][line]
    }
}
