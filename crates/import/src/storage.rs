//! Files that are read a part at a time, since a tensor may be larger than the memory it deserves.

use std::borrow::Cow;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::rc::Rc;

pub const NPY: &[u8] = b"\x93NUMPY";
pub const ZIP: &[u8] = b"PK\x03\x04";

/// Whether a file that starts like this is read in parts.
pub fn is_tensor_file(start: &[u8]) -> bool {
    // Safetensors start with the length of their JSON header, in eight bytes.
    start.starts_with(NPY) || start.starts_with(ZIP) || start.get(4..9) == Some(b"\0\0\0\0{")
}

/// Bytes that need not be in memory.
pub trait Storage {
    /// How many there are.
    fn size(&self) -> usize;

    /// Those in `range`, which lies within them.
    fn bytes(&self, range: Range<usize>) -> Cow<'_, [u8]>;
}

impl Storage for Cow<'_, [u8]> {
    fn size(&self) -> usize {
        self.len()
    }

    fn bytes(&self, range: Range<usize>) -> Cow<'_, [u8]> {
        self[range].into()
    }
}

/// A file, or a part of one. Cheap to clone.
#[derive(Clone)]
pub struct File<'a> {
    storage: Rc<dyn Storage + 'a>,
    range: Range<usize>,
}

impl<'a> File<'a> {
    /// All of `storage`.
    pub fn new(storage: impl Storage + 'a) -> Self {
        Self { range: 0..storage.size(), storage: Rc::new(storage) }
    }

    pub(crate) fn in_memory(bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        Self::new(bytes.into())
    }

    pub(crate) fn len(&self) -> usize {
        self.range.len()
    }

    fn clamped(&self, part: Range<usize>) -> Range<usize> {
        let place = |offset: usize| self.range.start + offset.min(self.len());
        place(part.start)..place(part.end)
    }

    /// As much of `part` as there is.
    pub(crate) fn part(&self, part: Range<usize>) -> Self {
        Self { storage: self.storage.clone(), range: self.clamped(part) }
    }

    /// The bytes of as much of `part` as there is.
    pub(crate) fn bytes(&self, part: Range<usize>) -> Cow<'_, [u8]> {
        self.storage.bytes(self.clamped(part))
    }

    pub(crate) fn reader(&self) -> Reader<'a> {
        Reader { file: self.clone(), offset: 0 }
    }
}

pub struct Reader<'a> {
    file: File<'a>,
    offset: usize,
}

impl Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.file.bytes(self.offset..self.offset.saturating_add(buffer.len()));
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.offset += bytes.len();
        Ok(bytes.len())
    }
}

impl Seek for Reader<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let offset = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::Current(by) => (self.offset as u64).checked_add_signed(by),
            SeekFrom::End(by) => (self.file.len() as u64).checked_add_signed(by),
        };
        self.offset =
            offset.and_then(|offset| offset.try_into().ok()).ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.offset as u64)
    }
}
