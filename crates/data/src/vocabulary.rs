//! Token labels.

use serde::{Deserialize, Serialize};

/// The bytes of many tokens, in one allocation. A token need not be valid UTF-8.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub struct Vocabulary {
    bytes: Vec<u8>,
    ends: Vec<u32>,
}

/// Lengths compress far better than offsets.
#[derive(Serialize, Deserialize)]
struct Packed {
    bytes: Vec<u8>,
    lengths: Vec<u32>,
}

impl From<Vocabulary> for Packed {
    fn from(Vocabulary { bytes, ends: mut lengths }: Vocabulary) -> Self {
        (1..lengths.len()).rev().for_each(|index| lengths[index] -= lengths[index - 1]);
        Self { bytes, lengths }
    }
}

impl From<Packed> for Vocabulary {
    fn from(Packed { bytes, lengths: mut ends }: Packed) -> Self {
        (1..ends.len()).for_each(|index| ends[index] = ends[index].saturating_add(ends[index - 1]));
        Self { bytes, ends }
    }
}

impl Vocabulary {
    /// Adds a token after the others.
    pub fn push(&mut self, token: &[u8]) {
        self.bytes.extend_from_slice(token);
        self.ends.push(self.bytes.len() as u32);
    }

    /// The token at `index`.
    pub fn get(&self, index: usize) -> Option<&[u8]> {
        let end = *self.ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        self.bytes.get(start as usize..end as usize)
    }

    /// The number of tokens.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there are no tokens.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }
}

impl<T: AsRef<[u8]>> FromIterator<T> for Vocabulary {
    fn from_iter<I: IntoIterator<Item = T>>(tokens: I) -> Self {
        let mut vocabulary = Self::default();
        tokens.into_iter().for_each(|token| vocabulary.push(token.as_ref()));
        vocabulary
    }
}
