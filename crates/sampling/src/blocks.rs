//! Sums of `exp(logit / T)` over blocks of neighbouring ranks.
//!
//! In a large vocabulary the logits of a block lie close together. Their sum is then one `exp`
//! times a short Taylor series in `1 / T`, whose coefficients do not depend on `T`. That is exact
//! to rounding, and spares most of the work of a temperature move. Other blocks are summed with SIMD.

use std::ops::Range;
use std::sync::OnceLock;
use wide::f64x4;

/// Ranks per block.
pub(crate) const BLOCK: usize = 32;
const TERMS: usize = 8;
/// Up to this `|logit - centre| / T`, the first term left out is below 2e-16 of the sum.
const SERIES_REACH: f64 = 0.04;
/// `exp` of anything lower is 0 in f64.
const UNDERFLOW: f64 = -746.0;
/// A whole vocabulary of tokens with a log weight below this adds nothing to a sum that starts at 1.
const NEGLIGIBLE: f64 = -52.0;

/// `Σ (logit - centre)ⁿ / n!` over one block, for each `n`.
pub(crate) type Moments = [f64; TERMS];

fn centre_and_radius(block: &[f64]) -> (f64, f64) {
    let radius = block[0] / 2.0 - block[block.len() - 1] / 2.0;
    (block[0] - radius, radius)
}

pub(crate) fn moments(block: &[f64]) -> Moments {
    let (centre, _) = centre_and_radius(block);
    let mut sums = [0.0; TERMS];
    for logit in block {
        let mut power = 1.0;
        for sum in &mut sums {
            *sum += power;
            power *= logit - centre;
        }
    }
    let mut factorial = 1.0;
    for (n, sum) in sums.iter_mut().enumerate().skip(1) {
        factorial *= n as f64;
        *sum /= factorial;
    }
    sums
}

/// The standard deviation of the logits at some ranks.
pub(crate) fn deviation(logits: &[f64], moments: &[Moments], ranks: Range<usize>) -> f64 {
    let (middle, count) = (logits[ranks.start.midpoint(ranks.end)], ranks.len() as f64);
    let (mut sum, mut squares, mut rank) = (0.0, 0.0, ranks.start);
    while rank < ranks.end {
        let is_block = rank % BLOCK == 0 && rank + BLOCK <= ranks.end;
        let (size, [_, first, second, ..]) =
            if is_block { (BLOCK, moments[rank / BLOCK]) } else { (1, [0.0; TERMS]) };
        let shift = centre_and_radius(&logits[rank..rank + size]).0 - middle;
        sum += first + size as f64 * shift;
        squares += 2.0 * (second + first * shift) + size as f64 * shift * shift;
        rank += size;
    }
    (squares / count - (sum / count).powi(2)).max(0.0).sqrt()
}

/// Turns logits into weights: probabilities relative to the top token's, which is 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weigher {
    top: f64,
    inverse_temperature: f64,
}

impl Weigher {
    pub fn new(top: f64, temperature: f64) -> Self {
        Self { top, inverse_temperature: temperature.recip().min(f64::MAX) }
    }

    pub fn weight(self, logit: f64) -> f64 {
        ((logit - self.top) * self.inverse_temperature).exp()
    }

    /// The weights of `logits`, four at a time; the last four are padded with zeros.
    pub fn lanes(self, logits: &[f64]) -> impl Iterator<Item = f64x4> {
        logits.chunks(4).map(move |chunk| {
            let lanes = std::array::from_fn(|i| chunk.get(i).copied().unwrap_or(f64::NEG_INFINITY));
            ((f64x4::from_array(lanes) - self.top) * self.inverse_temperature)
                .max(f64x4::splat(UNDERFLOW))
                .exp()
        })
    }

    pub fn sum(self, logits: &[f64]) -> f64 {
        self.lanes(logits).fold(f64x4::ZERO, |sum, lanes| sum + lanes).reduce_add()
    }

    /// The summed size of the weights' second differences.
    pub fn bends(self, logits: &[f64]) -> f64 {
        let weights: Vec<f64> = self.lanes(logits).flat_map(|lanes| lanes.to_array()).collect();
        weights[..logits.len()].windows(3).map(|w| (w[0] - 2.0 * w[1] + w[2]).abs()).sum()
    }

    fn log_weight(self, logit: f64) -> f64 {
        ((logit - self.top) * self.inverse_temperature).max(UNDERFLOW)
    }

    /// `Σ weight × ln(weight)`, from which the entropy follows.
    pub fn weighted_log_sum(self, logits: &[f64]) -> f64 {
        let weights = self.lanes(logits).flat_map(|lanes| lanes.to_array());
        weights.zip(logits).map(|(weight, &logit)| weight * self.log_weight(logit)).sum()
    }

    fn series(self, moments: &Moments) -> f64 {
        moments.iter().rfold(0.0, |sum, moment| sum * self.inverse_temperature + moment)
    }

    /// `Σ weight × ln(weight)` by the series and its derivative.
    fn weighted_log_series(self, centre: f64, moments: &Moments) -> f64 {
        let slopes: Moments = std::array::from_fn(|n| n as f64 * moments[n]);
        self.weight(centre)
            * (self.log_weight(centre) * self.series(moments) + self.series(&slopes))
    }

    /// The sum over all blocks before each block, and last over them all. Ranks before `base` add
    /// nothing. `direct` sums some logits, and `series` a block from its centre and moments.
    fn running_sums(
        self,
        logits: &[f64],
        moments: &[Moments],
        base: usize,
        direct: impl Fn(&[f64]) -> f64,
        series: impl Fn(f64, &Moments) -> f64,
    ) -> Vec<f64> {
        let mut sums = vec![0.0; base / BLOCK + 1];
        sums.reserve(moments.len());
        let (mut total, mut lost) = (0.0, 0.0);
        for (index, (block, moments)) in
            logits.chunks(BLOCK).zip(moments).enumerate().skip(base / BLOCK)
        {
            let (centre, radius) = centre_and_radius(block);
            let sum = if index == base / BLOCK {
                direct(&block[base % BLOCK..])
            } else if self.log_weight(block[0]) < NEGLIGIBLE {
                0.0
            } else if radius < 1.0 && radius * self.inverse_temperature <= SERIES_REACH {
                series(centre, moments)
            } else {
                direct(block)
            };
            // Kahan's correction keeps millions of terms well within top-p's tolerance. It must
            // not turn the sums back, since they are searched.
            let term = sum - lost;
            let next = if sum < 0.0 { total + term } else { (total + term).max(total) };
            lost = (next - total) - term;
            total = next;
            sums.push(total);
        }
        sums
    }
}

/// Running sums by block for one [`Weigher`], each made when first needed.
#[derive(Debug, Default)]
pub(crate) struct RunningSums {
    weights: OnceLock<Vec<f64>>,
    weighted_logs: OnceLock<Vec<f64>>,
    bends: OnceLock<Vec<f64>>,
}

impl RunningSums {
    pub fn weights(&self, by: Weigher, logits: &[f64], moments: &[Moments], base: usize) -> &[f64] {
        let series = |centre, moments: &_| by.weight(centre) * by.series(moments);
        self.weights
            .get_or_init(|| by.running_sums(logits, moments, base, |block| by.sum(block), series))
    }

    /// Its blocks count from the first of `logits`. No series spares this one a pass over them all.
    pub fn bends(&self, by: Weigher, logits: &[f64]) -> &[f64] {
        self.bends.get_or_init(|| {
            let mut sums = vec![0.0];
            for block in logits.windows(BLOCK + 2).step_by(BLOCK) {
                sums.push(sums[sums.len() - 1] + by.bends(block));
            }
            sums
        })
    }

    pub fn weighted_logs(
        &self,
        by: Weigher,
        logits: &[f64],
        moments: &[Moments],
        base: usize,
    ) -> &[f64] {
        let series = |centre, moments: &_| by.weighted_log_series(centre, moments);
        let direct = |block: &_| by.weighted_log_sum(block);
        self.weighted_logs.get_or_init(|| by.running_sums(logits, moments, base, direct, series))
    }
}
