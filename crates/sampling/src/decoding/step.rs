//! One generated token, as the raw model saw it.

use crate::{Distribution, Engine, Settings};

/// A token outside the raw distribution's nucleus at this p is a tail draw.
pub const TAIL_P: f64 = 0.9;

/// One generated token. "Raw" is before penalties, constraints, temperature and filters.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    /// The token.
    pub id: u32,
    /// Its raw probability.
    pub probability: f64,
    /// Its raw rank, 0 being the likeliest.
    pub rank: usize,
    /// How many tokens it was drawn from; `None` when it was not drawn.
    pub kept: Option<usize>,
    /// The chance that it had under the plan: 1 for a strategy that does not draw.
    pub chance: f64,
    /// Whether it lies outside the raw nucleus at [`TAIL_P`].
    pub tail: bool,
}

impl Step {
    /// Describes token `id` of `raw`, as one that was not drawn. An id that `raw` lacks has no probability.
    pub fn new(raw: &Distribution, id: u32) -> Self {
        let rank = raw.rank_of(id);
        let unheated = raw.heat(1.0);
        let nucleus =
            unheated.size(&Engine::TEXTBOOK, &Settings { top_p: TAIL_P, ..Settings::OFF });
        Self {
            id,
            probability: unheated.probability(rank..rank + 1).low,
            rank,
            kept: None,
            chance: 1.0,
            tail: nucleus.is_ok_and(|size| rank >= size.high),
        }
    }
}
