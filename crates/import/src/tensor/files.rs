//! The arrays in `.npy`, `.npz` and `.safetensors` files.

use super::array::{Array, Element};
use crate::{
    limits, problem,
    storage::{File, NPY, ZIP},
};
use npyz::{DType, Endianness, NpyHeader, Order, TypeChar};
use nucleus_data::Message;
use safetensors::{Dtype, tensor::Metadata};
use std::io::{BufReader, ErrorKind, Read};

const MAX_NPY_HEADER: usize = 1 << 17;
/// Each read of a file in a browser has a fixed cost.
const BUFFER: usize = 1 << 20;

pub fn arrays_in<'a>(file: &File<'a>) -> Result<Vec<Array<'a>>, Message> {
    let start = file.bytes(0..NPY.len());
    if start.starts_with(NPY) {
        Ok(vec![npy(file)?])
    } else if start.starts_with(ZIP) {
        npz(file)
    } else {
        safetensors(file)
    }
}

fn npy<'a>(file: &File<'a>) -> Result<Array<'a>, Message> {
    let start = file.bytes(0..MAX_NPY_HEADER);
    // The reader would allocate whatever length a damaged header claims.
    if let [_, _, _, _, _, _, 2 | 3, _, a, b, c, d, ..] = *start
        && u32::from_le_bytes([a, b, c, d]) as usize > start.len()
    {
        return Err(cut_off());
    }
    let mut data = &*start;
    let header = NpyHeader::from_reader(&mut data).map_err(|error| match error.kind() {
        ErrorKind::UnexpectedEof => cut_off(),
        _ => damaged(error),
    })?;
    let plain = if let DType::Plain(plain) = header.dtype() { Some(plain) } else { None };
    let element = match plain.as_ref().map(|plain| (plain.type_char(), plain.size_field())) {
        Some((TypeChar::Float, 2)) => Ok(Element::Float16),
        Some((TypeChar::Float, 4)) => Ok(Element::Float32),
        Some((TypeChar::Float, 8)) => Ok(Element::Float64),
        Some((TypeChar::Int | TypeChar::Uint, 4)) => Ok(Element::Int32),
        Some((TypeChar::Int | TypeChar::Uint, 8)) => Ok(Element::Int64),
        _ => Err(problem::excerpt(&header.dtype().descr(), 40)),
    };
    let sizes = |numbers: &[u64]| {
        numbers.iter().map(|&n| usize::try_from(n).unwrap_or(usize::MAX)).collect()
    };
    let mut data = file.part(start.len() - data.len()..file.len());
    if header.order() == Order::Fortran {
        // Each of its rows is spread over the whole file.
        limits::check_held(data.len() as f64)?;
        data = File::in_memory(data.bytes(0..data.len()).into_owned());
    }
    let array = Array {
        name: String::new(),
        shape: sizes(header.shape()),
        strides: sizes(header.strides()),
        is_big_endian: plain.is_some_and(|plain| plain.endianness() == Endianness::Big),
        element,
        data,
    };
    let Ok(element) = array.element else { return Ok(array) };
    let length = array.shape.iter().fold(element.size(), |bytes, &axis| bytes.saturating_mul(axis));
    match array.data.len().checked_sub(length) {
        None => Err(cut_off()),
        Some(0) => Ok(array),
        Some(_) => Err(Message::new("import.array_surplus")),
    }
}

fn npz<'a>(file: &File<'a>) -> Result<Vec<Array<'a>>, Message> {
    let other_archive = || Message::new("import.archive");
    let reader = BufReader::with_capacity(BUFFER, file.reader());
    let mut archive = zip::ZipArchive::new(reader).map_err(|_| other_archive())?;
    let (mut arrays, mut unpacked) = (Vec::new(), 0.0);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(entry.name_raw());
        let name = name.strip_suffix(".npy").ok_or_else(other_archive)?.to_owned();
        let (size, is_plain) =
            (entry.size(), entry.compression() == zip::CompressionMethod::Stored);
        let content =
            match entry.data_start().filter(|_| is_plain && file.len() > limits::MAX_BYTES) {
                Some(start) => file.part(start as usize..start.saturating_add(size) as usize),
                None => {
                    unpacked += size as f64;
                    limits::check_held(unpacked)?;
                    let mut bytes = Vec::with_capacity(size as usize + 1);
                    // Reading to the very end checks the checksum.
                    entry.take(size + 1).read_to_end(&mut bytes).map_err(damaged)?;
                    File::in_memory(bytes)
                }
            };
        arrays.push(Array { name, ..npy(&content)? });
    }
    Ok(arrays)
}

fn safetensors<'a>(file: &File<'a>) -> Result<Vec<Array<'a>>, Message> {
    let length = u64::from_le_bytes((*file.bytes(0..8)).try_into().map_err(|_| cut_off())?);
    if length > file.len().min(limits::MAX_BYTES) as u64 - 8 {
        return Err(cut_off());
    }
    let start = 8 + length as usize;
    let header: Metadata = serde_json::from_slice(&file.bytes(8..start)).map_err(damaged)?;
    if header.data_len() != file.len() - start {
        return Err(cut_off());
    }
    let arrays = header.tensors().into_iter().map(|(name, tensor)| {
        let (shape, (from, to)) = (&tensor.shape[..], tensor.data_offsets);
        let mut strides = vec![1_usize; shape.len()];
        for axis in (1..shape.len()).rev() {
            strides[axis - 1] = strides[axis].saturating_mul(shape[axis]);
        }
        Array {
            name,
            shape: shape.into(),
            strides,
            element: match tensor.dtype {
                Dtype::F16 => Ok(Element::Float16),
                Dtype::BF16 => Ok(Element::BrainFloat16),
                Dtype::F32 => Ok(Element::Float32),
                Dtype::F64 => Ok(Element::Float64),
                Dtype::I32 | Dtype::U32 => Ok(Element::Int32),
                Dtype::I64 | Dtype::U64 => Ok(Element::Int64),
                other => Err(other.to_string()),
            },
            is_big_endian: false,
            data: file.part(start + from..start + to),
        }
    });
    let mut arrays: Vec<Array> = arrays.collect();
    // The library's order is a hash map's, and an answer names an array by its place.
    arrays.sort_by(|a, b| (a.name.len(), &a.name).cmp(&(b.name.len(), &b.name)));
    Ok(arrays)
}

fn cut_off() -> Message {
    Message::new("import.array_cut_off")
}

fn damaged(error: impl ToString) -> Message {
    Message::new("import.array_damaged").with("cause", problem::excerpt(&error.to_string(), 120))
}
