//! The arrays in `.npy`, `.npz` and `.safetensors` files.

use super::array::{Array, Element};
use crate::{limits, problem};
use npyz::{DType, Endianness, NpyHeader, TypeChar};
use nucleus_data::Message;
use safetensors::{Dtype, SafeTensorError, SafeTensors};
use std::io::{Cursor, ErrorKind, Read};

const NPY: &[u8] = b"\x93NUMPY";
const ZIP: &[u8] = b"PK\x03\x04";

pub fn is_tensor_file(file: &[u8]) -> bool {
    // Safetensors start with the length of their JSON header, in eight bytes.
    file.starts_with(NPY) || file.starts_with(ZIP) || file.get(4..9) == Some(b"\0\0\0\0{")
}

pub fn arrays_in(file: &[u8]) -> Result<Vec<Array<'_>>, Message> {
    if file.starts_with(NPY) {
        Ok(vec![npy(file)?])
    } else if file.starts_with(ZIP) {
        npz(file)
    } else {
        safetensors(file)
    }
}

fn npy(file: &[u8]) -> Result<Array<'_>, Message> {
    // The reader would allocate whatever length a damaged header claims.
    if let [_, _, _, _, _, _, 2 | 3, _, a, b, c, d, ..] = *file
        && u32::from_le_bytes([a, b, c, d]) as usize > file.len()
    {
        return Err(cut_off());
    }
    let mut data = file;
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
    let array = Array {
        name: String::new(),
        shape: sizes(header.shape()),
        strides: sizes(header.strides()),
        is_big_endian: plain.is_some_and(|plain| plain.endianness() == Endianness::Big),
        element,
        data: data.into(),
    };
    let Ok(element) = array.element else { return Ok(array) };
    let length = array.shape.iter().fold(element.size(), |bytes, &axis| bytes.saturating_mul(axis));
    match data.len().checked_sub(length) {
        None => Err(cut_off()),
        Some(0) => Ok(array),
        Some(_) => Err(Message::new("import.array_surplus")),
    }
}

fn npz(file: &[u8]) -> Result<Vec<Array<'static>>, Message> {
    let other_archive = || Message::new("import.archive");
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).map_err(|_| other_archive())?;
    let (mut arrays, mut unpacked) = (Vec::new(), 0.0);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(entry.name_raw());
        let name = name.strip_suffix(".npy").ok_or_else(other_archive)?.to_owned();
        let (size, mut bytes) = (entry.size(), Vec::new());
        unpacked += size as f64;
        limits::check_size([(unpacked, &[][..])])?;
        // Reading to the very end checks the checksum.
        entry.take(size + 1).read_to_end(&mut bytes).map_err(damaged)?;
        let Array { shape, strides, element, is_big_endian, data, .. } = npy(&bytes)?;
        arrays.push(Array {
            name,
            shape,
            strides,
            element,
            is_big_endian,
            data: data.into_owned().into(),
        });
    }
    Ok(arrays)
}

fn safetensors(file: &[u8]) -> Result<Vec<Array<'_>>, Message> {
    let tensors = SafeTensors::deserialize(file).map_err(|error| match error {
        SafeTensorError::MetadataIncompleteBuffer | SafeTensorError::InvalidHeaderLength => {
            cut_off()
        }
        _ => damaged(error),
    })?;
    let arrays = tensors.iter().map(|(name, tensor)| {
        let shape = tensor.shape();
        let mut strides = vec![1_usize; shape.len()];
        for axis in (1..shape.len()).rev() {
            strides[axis - 1] = strides[axis].saturating_mul(shape[axis]);
        }
        Array {
            name: name.into(),
            shape: shape.into(),
            strides,
            element: match tensor.dtype() {
                Dtype::F16 => Ok(Element::Float16),
                Dtype::BF16 => Ok(Element::BrainFloat16),
                Dtype::F32 => Ok(Element::Float32),
                Dtype::F64 => Ok(Element::Float64),
                Dtype::I32 | Dtype::U32 => Ok(Element::Int32),
                Dtype::I64 | Dtype::U64 => Ok(Element::Int64),
                other => Err(other.to_string()),
            },
            is_big_endian: false,
            data: tensor.data().into(),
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
