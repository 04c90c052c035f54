//! Float32 vectors in 128-bit SIMD.

use bytemuck::cast;
use wide::f32x4;

pub const LANES: usize = 4;
/// As many values as can be summed in registers. A head's width must be a multiple of it.
pub const STRIP: usize = 32;

pub type Strip = [f32x4; STRIP / LANES];

fn strips(values: &[f32]) -> impl Iterator<Item = Strip> {
    values.as_chunks::<STRIP>().0.iter().map(|&strip| cast(strip))
}

/// The lengths must be multiples of 32.
#[inline(always)]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [f32x4::ZERO; 2];
    for (a, b) in strips(a).zip(strips(b)) {
        for index in 0..a.len() {
            sums[index % 2] += a[index] * b[index];
        }
    }
    (sums[0] + sums[1]).reduce_add()
}

/// Unlike `f32::max`, which has to mind NaN, this is no function call in wasm.
pub fn larger(a: f32, b: f32) -> f32 {
    if b > a { b } else { a }
}
