//! Rows of numbers without labels, one row for each position: a tensor, or a printed one.

use super::meaning::{self, Values};
use crate::{job::Job, limits};
use nucleus_data::{Imported, Message, Position, Table, Unread, ValueKind};
use nucleus_sampling::InvalidDistribution;

/// So many falling neighbours are no accident of a small vocabulary.
const SORTED_ON_PURPOSE: usize = 4;

pub struct Matrix<'a> {
    pub rows: usize,
    /// Reads a row, so that only one at a time need be in memory.
    pub row: &'a dyn Fn(usize) -> Values,
    /// The id of every value, row after row, if the file gives them.
    pub ids: Vec<u32>,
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
        let mut positions = Vec::with_capacity(self.rows);
        for index in 0..self.rows {
            let values = (self.row)(index);
            let at = |key| Message::new(key).with("row", index);
            if !values.has_signs_of(kind) {
                return Err(at("import.row_signs").into());
            }
            let distribution =
                values.distribution(kind, partial).map_err(|invalid| match invalid {
                    InvalidDistribution::BadValue(id) => {
                        at("import.row_not_finite").with("index", id)
                    }
                    InvalidDistribution::Empty => at("import.row_masked"),
                    InvalidDistribution::TooLarge => limits::too_many_tokens(),
                })?;
            self.notes.extend(values.check_sum(kind, partial)?.filter(|_| self.rows == 1));
            let first_label = if is_known { (index * width) as u32 } else { 0 };
            positions.push(Position { distribution, first_label, chosen: None });
            job.reached(index + 1, self.rows);
        }
        let may_be_top = !is_known && !meaning::is_share(kind);
        let table = Table { kind, guessed: self.kind.is_none(), may_be_top, rows: Vec::new() };
        Ok(Imported {
            positions,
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
