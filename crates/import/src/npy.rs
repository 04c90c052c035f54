//! NumPy's `.npy` files of logits.

use crate::column::{Column, Source};
use crate::problem::{self, MAX_POSITIONS};
use crate::{meaning, progress::Progress};
use npyz::{DType, NpyFile, NpyHeader, TypeChar, half::f16};
use nucleus_data::{Imported, Message, Position, ValueKind, Vocabulary};
use nucleus_sampling::{Distribution, InvalidDistribution, MAX_TOKENS};

/// A softmax stored as float16 sums to 1 only this closely.
const ROUNDING: f64 = 0.01;

#[derive(Clone, Copy)]
struct Axis {
    length: usize,
    stride: usize,
}

pub fn read(
    file: &[u8],
    chosen: Option<ValueKind>,
    progress: &mut Progress,
) -> Result<Imported, Message> {
    // The reader would allocate whatever length a damaged header claims.
    if let [_, _, _, _, _, _, 2 | 3, _, a, b, c, d, ..] = *file
        && u32::from_le_bytes([a, b, c, d]) as usize > file.len()
    {
        return Err(cut_off());
    }
    let mut data = file;
    let header = NpyHeader::from_reader(&mut data).map_err(damaged)?;
    let [positions, tokens] = axes(&header)?;
    let width = match header.dtype() {
        DType::Plain(plain) if plain.type_char() == TypeChar::Float => plain.size_field(),
        _ => 0,
    };
    let rank = match width {
        2 => rank::<f16>,
        4 => rank::<f32>,
        8 => rank::<f64>,
        _ => {
            let name = problem::excerpt(&header.dtype().descr(), 40);
            return Err(Message::new("import.npy_type").with("type", name));
        }
    };
    let surplus = (data.len() as u64).checked_sub(header.len() * width).ok_or_else(cut_off)?;
    if surplus > 0 {
        return Err(Message::new("import.npy_surplus"));
    }
    let (positions, kind) = rank(file, positions, tokens, progress)?;
    let format = Message::new("import.format.npy").with("shape", shape(&header));
    if let ([only], ValueKind::Logit) = (&positions[..], kind)
        && is_top_list(&only.distribution)
    {
        let mut column = Column::new("", None);
        column.assume_decimal_point();
        for value in only.distribution.logits() {
            column.push(&format!("{value:e}"), 0)?;
        }
        return column.finish(chosen, Source { notes: vec![format], ..Source::default() });
    }
    Ok(Imported {
        positions,
        labels: Vocabulary::default(),
        token_ids: Vec::new(),
        notes: vec![format, meaning::describe(kind)],
        model: None,
        engine: None,
        table: None,
    })
}

/// Logits come by token id. Falling values that could be probabilities, or their logarithms, may be
/// what `topk` gave, so they get a list's guess.
fn is_top_list(read_as_logits: &Distribution) -> bool {
    read_as_logits.logit(0) <= 1.0
        && read_as_logits.ids().is_sorted()
        && read_as_logits.live() == read_as_logits.vocabulary_listed()
}

/// The axes of positions and of tokens. Axes of length 1, such as a batch, mean nothing.
fn axes(header: &NpyHeader) -> Result<[Axis; 2], Message> {
    const SINGLE: Axis = Axis { length: 1, stride: 0 };
    let size = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
    let long: Vec<Axis> = (header.shape().iter().zip(header.strides()))
        .map(|(&length, &stride)| Axis { length: size(length), stride: size(stride) })
        .filter(|axis| axis.length != 1)
        .collect();
    let [positions, tokens] = match long[..] {
        _ if header.shape().contains(&0) => return Err(Message::new("import.no_values")),
        [] => [SINGLE, SINGLE],
        [tokens] => [SINGLE, tokens],
        [positions, tokens] => [positions, tokens],
        _ => return Err(Message::new("import.npy_shape").with("shape", shape(header))),
    };
    if tokens.length > MAX_TOKENS {
        Err(problem::too_many_tokens())
    } else if positions.length > MAX_POSITIONS {
        Err(problem::too_many_positions())
    } else {
        Ok([positions, tokens])
    }
}

fn rank<T: npyz::Deserialize + Copy + Into<f64>>(
    file: &[u8],
    positions: Axis,
    tokens: Axis,
    progress: &mut Progress,
) -> Result<(Vec<Position>, ValueKind), Message> {
    let data = NpyFile::new(file).and_then(NpyFile::into_vec::<T>).map_err(damaged)?;
    let row = |position: usize| {
        let (data, start) = (&data, position * positions.stride);
        (0..tokens.length).map(move |id| data[start + id * tokens.stride].into())
    };
    // Probabilities read as logits would give a nearly flat chart, and no error.
    let softmaxed = (0..positions.length).all(|position| {
        let sum = row(position).try_fold(0.0, |sum, value| (value >= 0.0).then_some(sum + value));
        sum.is_some_and(|sum: f64| (sum - 1.0).abs() < ROUNDING)
    });
    let ranked = (0..positions.length).map(|position| {
        let total = positions.length * tokens.length;
        let values = row(position).enumerate().map(|(id, value)| {
            progress.reached(position * tokens.length + id, total);
            value
        });
        let distribution = if softmaxed {
            Distribution::from_probabilities(values)
        } else {
            Distribution::from_logits(values)
        };
        let distribution = distribution.map_err(|invalid| match invalid {
            InvalidDistribution::BadValue(id) => {
                Message::new("import.npy_not_finite").with("row", position).with("index", id)
            }
            InvalidDistribution::Empty => Message::new("import.npy_masked").with("row", position),
            InvalidDistribution::TooLarge => problem::too_many_tokens(),
        })?;
        Ok(Position { distribution, first_label: 0, chosen: None })
    });
    let kind = if softmaxed { ValueKind::Probability } else { ValueKind::Logit };
    Ok((ranked.collect::<Result<_, Message>>()?, kind))
}

fn shape(header: &NpyHeader) -> String {
    format!("{:?}", header.shape())
}

fn cut_off() -> Message {
    Message::new("import.npy_cut_off")
}

fn damaged(error: std::io::Error) -> Message {
    if error.kind() == std::io::ErrorKind::UnexpectedEof {
        return cut_off();
    }
    Message::new("import.npy_damaged").with("cause", problem::excerpt(&error.to_string(), 120))
}
