//! Sums of `exp(logit / T)` over blocks of neighbouring ranks.
//!
//! In a large vocabulary the logits of a block lie close together. Their sum is then one `exp`
//! times a short Taylor series in `1 / T`, whose coefficients do not depend on `T`. That is exact
//! to rounding, and spares most of the work of a temperature move. Other blocks are summed with SIMD.

use wide::f64x4;

/// Ranks per block.
pub(crate) const BLOCK: usize = 32;
const TERMS: usize = 8;
/// Up to this `|logit - centre| / T`, the first term left out is below 2e-16 of the sum.
const SERIES_REACH: f64 = 0.04;
/// `exp` of anything lower is 0 in f64.
const UNDERFLOW: f64 = -746.0;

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

/// Turns logits into weights: probabilities relative to the top token's, which is 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weigher {
    top: f64,
    coldness: f64,
}

impl Weigher {
    pub fn new(top: f64, temperature: f64) -> Self {
        Self { top, coldness: temperature.recip().min(f64::MAX) }
    }

    pub fn weight(self, logit: f64) -> f64 {
        ((logit - self.top) * self.coldness).exp()
    }

    /// The weights of `logits`, four at a time; the last four are padded with zeros.
    pub fn lanes(self, logits: &[f64]) -> impl Iterator<Item = f64x4> {
        logits.chunks(4).map(move |chunk| {
            let lanes = std::array::from_fn(|i| chunk.get(i).copied().unwrap_or(f64::NEG_INFINITY));
            ((f64x4::from_array(lanes) - self.top) * self.coldness)
                .max(f64x4::splat(UNDERFLOW))
                .exp()
        })
    }

    pub fn sum(self, logits: &[f64]) -> f64 {
        self.lanes(logits).fold(f64x4::ZERO, |sum, lanes| sum + lanes).reduce_add()
    }

    /// The weight of all blocks before each block, and last of them all.
    pub fn running_sums(self, logits: &[f64], moments: &[Moments]) -> Vec<f64> {
        let mut sums = Vec::with_capacity(moments.len() + 1);
        let (mut total, mut lost) = (0.0, 0.0);
        sums.push(total);
        for (block, moments) in logits.chunks(BLOCK).zip(moments) {
            // Kahan's correction keeps millions of terms well within top-p's tolerance.
            let term = self.block_sum(block, moments) - lost;
            let next = (total + term).max(total);
            lost = (next - total) - term;
            total = next;
            sums.push(total);
        }
        sums
    }

    fn block_sum(self, block: &[f64], moments: &Moments) -> f64 {
        let (centre, radius) = centre_and_radius(block);
        if (block[0] - self.top) * self.coldness < UNDERFLOW {
            0.0
        } else if radius < 1.0 && radius * self.coldness <= SERIES_REACH {
            self.weight(centre) * moments.iter().rfold(0.0, |sum, m| sum * self.coldness + m)
        } else {
            self.sum(block)
        }
    }
}
