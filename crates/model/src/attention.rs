//! Grouped-query attention with rotary positions, for one token at a time.

use crate::config::Config;
use crate::vector::{LANES, STRIP, Strip, dot, larger};
use bytemuck::cast;
use wide::f32x4;

/// The sine and cosine of each angle that a token's queries and keys are turned by.
pub struct Rotation(Vec<(f32, f32)>);

impl Rotation {
    pub fn at(position: usize, config: &Config) -> Self {
        let half = config.head_width() / 2;
        let frequency = |pair: usize| config.rope_theta.powf(pair as f32 / half as f32).recip();
        Self((0..half).map(|pair| (position as f32 * frequency(pair)).sin_cos()).collect())
    }

    pub fn turn(&self, heads: &mut [f32]) {
        for head in heads.chunks_exact_mut(2 * self.0.len()) {
            let (xs, ys) = head.split_at_mut(self.0.len());
            for ((x, y), (sin, cos)) in xs.iter_mut().zip(ys).zip(&self.0) {
                (*x, *y) = (*x * cos - *y * sin, *y * cos + *x * sin);
            }
        }
    }
}

/// Turns scores into weights and gives their sum.
fn exponentiate(scores: &mut Vec<f32>) -> f32 {
    let top = scores.iter().copied().fold(f32::MIN, larger);
    let count = scores.len();
    scores.resize(count.next_multiple_of(LANES), top);
    for chunk in scores.as_chunks_mut::<LANES>().0 {
        *chunk = (f32x4::from_array(*chunk) - top).exp().to_array();
    }
    scores.truncate(count);
    scores.iter().sum()
}

/// What `queries` gather from the `(keys, values)` of the tokens that they can see.
pub fn attend(config: &Config, queries: &[f32], seen: &[(&[f32], &[f32])]) -> Vec<f32> {
    let width = config.head_width();
    let scale = (width as f32).sqrt().recip();
    let mut gathered = Vec::with_capacity(queries.len());
    let mut weights = Vec::new();
    for (head, query) in queries.chunks_exact(width).enumerate() {
        let start = head * config.key_heads / config.heads * width;
        weights.clear();
        weights.extend(seen.iter().map(|(keys, _)| dot(query, &keys[start..][..width]) * scale));
        let share = exponentiate(&mut weights).recip();
        for strip in start / STRIP..(start + width) / STRIP {
            let mut sums = Strip::default();
            for ((_, values), &weight) in seen.iter().zip(&weights) {
                let values: Strip = cast(values.as_chunks::<STRIP>().0[strip]);
                sums = std::array::from_fn(|index| sums[index] + values[index] * weight);
            }
            gathered.extend(cast::<_, [f32; STRIP]>(sums.map(|sum| sum * share)));
        }
    }
    gathered
}
