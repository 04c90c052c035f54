//! Rows of numbers without labels, one row for each position: a tensor, or a printed one.

use super::meaning::{self, Values};
use crate::{job::Job, limits};
use nucleus_data::{Chosen, Condensed, Imported, Message, Position, Table, Unread, ValueKind};
use nucleus_sampling::InvalidDistribution;

/// So many falling neighbours are no accident of a small vocabulary.
const SORTED_ON_PURPOSE: usize = 4;

/// A tensor with more values than this is condensed, if its rows are wide enough to gain by it.
const MOST_KEPT_WHOLE: usize = 4_000_000;
const NARROWEST_CONDENSED: usize = 4096;

pub struct Matrix<'a> {
    pub rows: usize,
    /// Reads a row, so that only one at a time need be in memory.
    pub row: &'a dyn Fn(usize) -> Values,
    /// The id of every value, row after row, if the file gives them.
    pub ids: Vec<u32>,
    /// The id of the token that was picked from each of the first rows.
    pub sampled: Vec<u32>,
    /// The kind that the file names.
    pub kind: Option<ValueKind>,
    /// What the file was taken to be.
    pub notes: Vec<Message>,
}

impl Matrix<'_> {
    pub fn read(mut self, job: &mut Job) -> Result<Imported, Unread> {
        let first = (self.row)(0);
        let width = first.numbers.len();
        // Logits come by token id, so falling rows are what `topk` gave.
        let is_ranked = !self.ids.is_empty()
            || self.all(Values::fall) && first.numbers.first() > first.numbers.last();
        let kind = self.kind.or(job.answers.kind).unwrap_or_else(|| self.guess_kind(is_ranked));
        let looks_top = is_ranked && self.rows > 1 && self.rows * (width - 1) >= SORTED_ON_PURPOSE;
        let is_known = !self.ids.is_empty();
        let partial = match is_known {
            true => meaning::skips_ids(&self.ids[..width]),
            false => !meaning::is_share(kind) && job.answers.only_top.unwrap_or(looks_top),
        };

        self.notes.insert(1, meaning::describe(kind, partial));
        let count = self.rows.saturating_mul(width);
        let is_whole =
            !(partial || is_known || meaning::is_share(kind) && first.total(kind).is_short());
        let condenses =
            is_whole && self.rows > 1 && count > MOST_KEPT_WHOLE && width >= NARROWEST_CONDENSED;
        if !condenses && count > limits::MAX_RANKED {
            return Err(Message::new("import.too_many_values")
                .with("limit", limits::MAX_RANKED / 1_000_000)
                .into());
        }
        let (mut positions, mut condensed) = (Vec::with_capacity(self.rows), Vec::new());
        for index in 0..self.rows {
            let values = (self.row)(index);
            let at = |key| Message::new(key).with("row", index);
            if !values.has_signs_of(kind) {
                return Err(at("import.row_signs").into());
            }
            let explain = |invalid| match invalid {
                InvalidDistribution::BadValue(id) => at("import.row_not_finite").with("index", id),
                InvalidDistribution::Empty => at("import.row_masked"),
                InvalidDistribution::TooLarge => limits::too_many_tokens(),
            };
            let id = self.sampled.get(index).copied();
            let place = match id {
                Some(id) if is_known => {
                    self.ids[index * width..][..width].iter().position(|&other| other == id)
                }
                Some(id) if !partial && id as usize >= width => {
                    return Err(at("import.id_outside").with("limit", width).into());
                }
                id => id.filter(|_| !partial).map(|id| id as usize),
            };
            let (distribution, rank) = if condenses {
                let logits: Vec<f32> = values
                    .numbers
                    .iter()
                    .map(|&value| meaning::logprob(kind, value) as f32)
                    .collect();
                let row = Condensed::new(&logits).map_err(explain)?;
                let head = row.head().map_err(explain)?;
                condensed.push(row.into());
                (head, place.map(|place| Condensed::rank_among(&logits, place)))
            } else {
                let distribution = values.distribution(kind, partial).map_err(explain)?;
                let rank = place.map(|place| distribution.rank_of(place as u32));
                (distribution, rank)
            };
            // Without the ids of its top values, a row cannot place the token that was picked.
            let chosen = id.filter(|_| is_known || !partial).map(|id| Chosen {
                token: format!("#{id}").into(),
                id: Some(id),
                rank: rank.map(|rank| rank as u32),
                probability: None,
            });
            self.notes.extend(values.check_sum(kind, partial)?.filter(|_| self.rows == 1));
            let first_label = if is_known { (index * width) as u32 } else { 0 };
            positions.push(Position { distribution, first_label, chosen });
            job.reached(index + 1, self.rows);
        }
        let may_be_top = !is_known && !meaning::is_share(kind);
        let table = Table { kind, guessed: self.kind.is_none(), may_be_top, rows: Vec::new() };
        Ok(Imported {
            positions,
            condensed,
            token_ids: self.ids,
            notes: self.notes,
            table: Some(table),
            ..Imported::default()
        })
    }

    fn all(&self, test: impl Fn(&Values) -> bool) -> bool {
        (0..self.rows).all(|index| test(&(self.row)(index)))
    }

    /// Probabilities read as logits would give a nearly flat chart, and no error.
    fn guess_kind(&self, is_ranked: bool) -> ValueKind {
        let fits = |kind, values: &Values| {
            let total = values.total(kind);
            values.has_signs_of(kind)
                && if is_ranked { !total.is_too_much() } else { total.is_one() }
        };
        if self.all(|values| fits(ValueKind::Probability, values)) {
            ValueKind::Probability
        } else if is_ranked
            && self.all(|values| fits(ValueKind::Logprob, values))
            && !self.all(|values| values.likely_kinds(false) == [ValueKind::Logit])
        {
            ValueKind::Logprob
        } else {
            ValueKind::Logit
        }
    }
}
