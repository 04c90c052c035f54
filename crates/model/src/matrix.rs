//! The one part of the model that depends on its precision.

/// A matrix of weights, one row for each output.
pub trait Matrix {
    /// From little-endian bfloat16 values, row after row.
    fn from_bf16(bytes: &[u8], columns: usize) -> Self;

    /// One row's values.
    fn row(&self, index: usize) -> Vec<f32>;

    /// Its product with each of the vectors that lie end to end in `inputs`, likewise end to end.
    fn multiply(&self, inputs: &[f32]) -> Vec<f32>;
}

/// A bfloat16 is the upper half of a float32.
pub fn widen(bf16: u16) -> f32 {
    f32::from_bits(u32::from(bf16) << 16)
}

pub fn bf16_values(bytes: &[u8]) -> impl Iterator<Item = f32> {
    bytes.as_chunks().0.iter().map(|&pair| widen(u16::from_le_bytes(pair)))
}
