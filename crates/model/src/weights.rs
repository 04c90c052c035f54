//! Reads a safetensors file as it arrives, holding the bytes of one tensor at a time.

use crate::config::Config;
use crate::matrix::{Matrix, bf16_values};
use safetensors::tensor::{Dtype, Metadata};
use std::collections::{HashMap, VecDeque};

const LENGTH_BYTES: usize = 8;
const MAX_HEADER_BYTES: u64 = 1 << 20;
const BF16_BYTES: usize = 2;

/// Why the bytes cannot be the weights.
#[derive(Debug, PartialEq)]
pub enum Fault {
    Damaged,
    /// The tensor with this name is missing, left over, or of another type or shape.
    Tensor(String),
}

/// The tensors of a file, by name.
pub struct Weights<M> {
    pub matrices: HashMap<String, M>,
    pub vectors: HashMap<String, Vec<f32>>,
}

enum Part {
    HeaderLength,
    Header,
    Vector { name: String },
    Matrix { name: String, columns: usize },
}

pub struct WeightReader<M> {
    pub weights: Weights<M>,
    pub config: Config,
    /// The parts known to be ahead, with their lengths in bytes.
    ahead: VecDeque<(Part, usize)>,
    buffer: Vec<u8>,
}

impl<M: Matrix> WeightReader<M> {
    pub fn new(config: Config) -> Self {
        Self {
            config,
            weights: Weights { matrices: HashMap::new(), vectors: HashMap::new() },
            ahead: [(Part::HeaderLength, LENGTH_BYTES)].into(),
            buffer: Vec::new(),
        }
    }

    /// Takes the next bytes of the file.
    pub fn push(&mut self, mut bytes: &[u8]) -> Result<(), Fault> {
        while !bytes.is_empty() {
            let (part, length) = self.ahead.pop_front().ok_or(Fault::Damaged)?;
            let missing = length - self.buffer.len();
            let (taken, rest) = bytes.split_at(missing.min(bytes.len()));
            self.buffer.reserve_exact(missing);
            self.buffer.extend_from_slice(taken);
            bytes = rest;
            if taken.len() == missing {
                let complete = std::mem::take(&mut self.buffer);
                self.read(part, &complete)?;
            } else {
                self.ahead.push_front((part, length));
            }
        }
        Ok(())
    }

    fn read(&mut self, part: Part, bytes: &[u8]) -> Result<(), Fault> {
        match part {
            Part::HeaderLength => {
                let length = u64::from_le_bytes(bytes.try_into().map_err(|_| Fault::Damaged)?);
                if !(1..=MAX_HEADER_BYTES).contains(&length) {
                    return Err(Fault::Damaged);
                }
                self.ahead.push_back((Part::Header, length as usize));
            }
            Part::Header => {
                self.read_header(&serde_json::from_slice(bytes).map_err(|_| Fault::Damaged)?)?;
            }
            Part::Vector { name } => {
                self.weights.vectors.insert(name, bf16_values(bytes).collect());
            }
            Part::Matrix { name, columns } => {
                self.weights.matrices.insert(name, M::from_bf16(bytes, columns));
            }
        }
        Ok(())
    }

    /// The tensors must be exactly those that the forward pass reads.
    fn read_header(&mut self, header: &Metadata) -> Result<(), Fault> {
        let mut expected = self.config.tensor_shapes();
        for name in header.offset_keys() {
            let info = header.info(&name).ok_or(Fault::Damaged)?;
            if info.dtype != Dtype::BF16 || expected.remove(&name).as_ref() != Some(&info.shape) {
                return Err(Fault::Tensor(name));
            }
            let part = match info.shape[..] {
                [_, columns] => Part::Matrix { name, columns },
                _ => Part::Vector { name },
            };
            self.ahead.push_back((part, info.shape.iter().product::<usize>() * BF16_BYTES));
        }
        expected.into_keys().min().map_or(Ok(()), |missing| Err(Fault::Tensor(missing)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Quantised;
    use safetensors::tensor::TensorView;

    const EMBEDDING: &str = "model.embed_tokens.weight";

    /// Reads a small model's file in which tensor `name` has this type and shape, or is left out.
    fn read_with(name: &str, tensor: Option<(Dtype, &[usize])>) -> Result<usize, Fault> {
        let config = Config::new(crate::config::tests::small()).unwrap();
        let others = config.tensor_shapes().into_iter().filter(|(other, _)| other != name);
        let tensors = others.map(|(name, shape)| (name, Dtype::BF16, shape));
        let changed = tensor.map(|(dtype, shape)| (name.into(), dtype, shape.into()));
        let zeros = [0; 1 << 14];
        let views = tensors.chain(changed).map(|(name, dtype, shape)| {
            let bytes = &zeros[..shape.iter().product::<usize>() * BF16_BYTES];
            (name, TensorView::new(dtype, shape, bytes).unwrap())
        });
        let mut reader = WeightReader::<Quantised>::new(config);
        let file = safetensors::serialize(views, None).unwrap();
        file.chunks(101).try_for_each(|chunk| reader.push(chunk))?;
        Ok(reader.weights.matrices.len() + reader.weights.vectors.len())
    }

    #[test]
    fn only_the_tensors_of_the_forward_pass_are_taken() {
        assert_eq!(read_with(EMBEDDING, Some((Dtype::BF16, &[16, 64]))), Ok(11));
        let cases = [
            ("lm_head.weight", Some((Dtype::BF16, &[16, 64][..]))),
            ("model.layers.0.self_attn.q_proj.bias", Some((Dtype::BF16, &[64]))),
            (EMBEDDING, Some((Dtype::BF16, &[17, 64]))),
            (EMBEDDING, Some((Dtype::F16, &[16, 64]))),
            (EMBEDDING, None),
        ];
        for (name, tensor) in cases {
            assert_eq!(read_with(name, tensor), Err(Fault::Tensor(name.into())));
        }
    }
}
