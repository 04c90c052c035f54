//! An array in a file, read in place.

use crate::limits;
use crate::storage::File;
use half::{bf16, f16};
use nucleus_data::Message;
use nucleus_sampling::MAX_TOKENS;

/// The type of an array's elements.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Element {
    Float16,
    BrainFloat16,
    Float32,
    Float64,
    Int32,
    Int64,
}

#[derive(Clone)]
pub struct Array<'a> {
    /// Empty in an `.npy` file.
    pub name: String,
    pub shape: Vec<usize>,
    /// For each axis, how many elements lie between one index and the next.
    pub strides: Vec<usize>,
    /// Or else the file's name for a type that holds neither logits nor ids.
    pub element: Result<Element, String>,
    pub is_big_endian: bool,
    pub data: File<'a>,
}

#[derive(Clone, Copy)]
pub struct Axis {
    pub length: usize,
    stride: usize,
}

impl Element {
    pub fn size(self) -> usize {
        match self {
            Self::Float16 | Self::BrainFloat16 => 2,
            Self::Float32 | Self::Int32 => 4,
            Self::Float64 | Self::Int64 => 8,
        }
    }

    /// The decimal place to which it holds a probability.
    pub fn decimals(self) -> i32 {
        match self {
            Self::BrainFloat16 => 2,
            Self::Float16 => 3,
            _ => 7,
        }
    }

    fn value(self, bits: u64) -> f64 {
        match self {
            Self::Float16 => f16::from_bits(bits as u16).into(),
            Self::BrainFloat16 => bf16::from_bits(bits as u16).into(),
            Self::Float32 => f32::from_bits(bits as u32).into(),
            Self::Float64 => f64::from_bits(bits),
            Self::Int32 => (bits as i32).into(),
            Self::Int64 => bits as i64 as f64,
        }
    }
}

impl Array<'_> {
    pub fn holds_ids(&self) -> bool {
        matches!(self.element, Ok(Element::Int32 | Element::Int64))
    }

    pub fn holds_floats(&self) -> bool {
        self.element.is_ok() && !self.holds_ids()
    }

    pub fn shape_text(&self) -> String {
        format!("{:?}", self.shape)
    }

    /// The axes of positions and of tokens. Axes of length 1, such as a batch, mean nothing.
    pub fn axes(&self) -> Result<[Axis; 2], Message> {
        const SINGLE: Axis = Axis { length: 1, stride: 0 };
        let axes =
            self.shape.iter().zip(&self.strides).map(|(&length, &stride)| Axis { length, stride });
        let long: Vec<Axis> = axes.filter(|axis| axis.length != 1).collect();
        let [positions, tokens] = match long[..] {
            _ if self.shape.contains(&0) => return Err(Message::new("import.no_values")),
            [] => [SINGLE, SINGLE],
            [tokens] => [SINGLE, tokens],
            [positions, tokens] => [positions, tokens],
            _ => return Err(Message::new("import.array_shape").with("shape", self.shape_text())),
        };
        limits::check_positions(positions.length)?;
        if tokens.length > MAX_TOKENS {
            return Err(limits::too_many_tokens());
        }
        Ok([positions, tokens])
    }

    /// The values at one position along its [`axes`](Self::axes).
    pub fn row(
        &self,
        [positions, tokens]: [Axis; 2],
        position: usize,
    ) -> impl Iterator<Item = f64> {
        let element = self.element.clone().unwrap_or(Element::Float32);
        let (start, step) =
            (position * positions.stride * element.size(), tokens.stride * element.size());
        let row = self.data.bytes(start..start + (tokens.length - 1) * step + element.size());
        (0..tokens.length).map(move |id| {
            let bytes = row[id * step..][..element.size()].iter();
            let append = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
            element.value(if self.is_big_endian {
                bytes.fold(0, append)
            } else {
                bytes.rfold(0, append)
            })
        })
    }
}
