//! Reads a safetensors file as it arrives, holding the bytes of one tensor at a time.

use crate::matrix::{Matrix, bf16_values};
use safetensors::tensor::{Dtype, Metadata};
use std::collections::{HashMap, VecDeque};

const LENGTH_BYTES: usize = 8;
const MAX_HEADER_BYTES: usize = 1 << 20;
/// A damaged header must not be able to ask for all the memory.
const MAX_TENSOR_BYTES: usize = 1 << 26;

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
    /// The parts known to be ahead, with their lengths in bytes.
    ahead: VecDeque<(Part, usize)>,
    buffer: Vec<u8>,
}

impl<M: Matrix> WeightReader<M> {
    pub fn new() -> Self {
        Self {
            weights: Weights { matrices: HashMap::new(), vectors: HashMap::new() },
            ahead: [(Part::HeaderLength, LENGTH_BYTES)].into(),
            buffer: Vec::new(),
        }
    }

    /// Takes the next bytes of the file. `None` when they cannot belong to one.
    pub fn push(&mut self, mut bytes: &[u8]) -> Option<()> {
        while !bytes.is_empty() {
            let missing = self.ahead.front()?.1 - self.buffer.len();
            let (taken, rest) = bytes.split_at(missing.min(bytes.len()));
            self.buffer.reserve_exact(missing);
            self.buffer.extend_from_slice(taken);
            bytes = rest;
            if taken.len() == missing {
                let (part, complete) =
                    (self.ahead.pop_front()?.0, std::mem::take(&mut self.buffer));
                self.read(part, &complete)?;
            }
        }
        Some(())
    }

    fn read(&mut self, part: Part, bytes: &[u8]) -> Option<()> {
        match part {
            Part::HeaderLength => {
                let length = usize::try_from(u64::from_le_bytes(bytes.try_into().ok()?)).ok()?;
                self.expect(Part::Header, length, MAX_HEADER_BYTES)?;
            }
            Part::Header => self.read_header(&serde_json::from_slice(bytes).ok()?)?,
            Part::Vector { name } => {
                self.weights.vectors.insert(name, bf16_values(bytes).collect());
            }
            Part::Matrix { name, columns } => {
                self.weights.matrices.insert(name, M::from_bf16(bytes, columns));
            }
        }
        Some(())
    }

    fn read_header(&mut self, header: &Metadata) -> Option<()> {
        for name in header.offset_keys() {
            let info = header.info(&name)?;
            let part = match (info.dtype, &info.shape[..]) {
                (Dtype::BF16, [_]) => Part::Vector { name },
                (Dtype::BF16, &[_, columns]) => Part::Matrix { name, columns },
                _ => return None,
            };
            let (start, end) = info.data_offsets;
            self.expect(part, end - start, MAX_TENSOR_BYTES)?;
        }
        Some(())
    }

    fn expect(&mut self, part: Part, length: usize, most: usize) -> Option<()> {
        (1..=most).contains(&length).then(|| self.ahead.push_back((part, length)))
    }
}
