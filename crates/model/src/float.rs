//! Float32 weights, multiplied by candle.

use crate::matrix::{Matrix, bf16_values};
use candle_core::{Device, Result, Tensor};

/// A matrix in float32.
pub struct Float(Tensor);

impl Float {
    fn product(&self, inputs: &[f32]) -> Result<Vec<f32>> {
        let inputs = Tensor::from_slice(inputs, ((), self.0.dim(1)?), &Device::Cpu)?;
        inputs.matmul(&self.0.t()?)?.flatten_all()?.to_vec1()
    }
}

impl Matrix for Float {
    fn from_bf16(bytes: &[u8], columns: usize) -> Self {
        let values = bf16_values(bytes).collect();
        Self(Tensor::from_vec(values, ((), columns), &Device::Cpu).expect("whole rows"))
    }

    fn row(&self, index: usize) -> Vec<f32> {
        self.0.get(index).and_then(|row| row.to_vec1()).expect("a row of the matrix")
    }

    fn multiply(&self, inputs: &[f32]) -> Vec<f32> {
        self.product(inputs).expect("inputs as long as a row")
    }
}
