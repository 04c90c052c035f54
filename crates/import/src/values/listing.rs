//! What tokens with values of a known kind are: a whole distribution, the top of one, or a text.

use super::meaning::{self, Values};
use super::order::sampled_outsider;
use super::remarks::{self, Rest};
use crate::{limits, problem};
use nucleus_data::{
    Answers, Chosen, Imported, Message, Position, Table, TableRow, Unread, ValueKind, Vocabulary,
};

/// Longer lists come from programs, which write no remarks among the tokens.
const MOST_ROWS_WITH_REMARKS: usize = 1000;

/// What a file shows about its tokens, apart from their values.
#[derive(Default)]
pub struct Signs {
    /// It says that tokens are missing, whatever the sum.
    pub is_partial: bool,
    /// Its labels are known to be tokens, never remarks.
    pub has_exact_labels: bool,
    /// Its rows are numbered as a text's tokens are, if they do not fall.
    pub has_positions: bool,
    /// Its header is that of a text's tokens.
    pub is_text: bool,
    /// It is a map by token, so it holds alternatives whatever their order.
    pub is_map: bool,
    /// It is values with their indices.
    pub is_top_k: bool,
    /// It has columns that nobody types.
    pub is_from_program: bool,
}

pub struct Listing {
    /// One for each value, or none; likewise the ids.
    pub labels: Vocabulary,
    pub ids: Vec<u32>,
    pub values: Values,
    pub kind: ValueKind,
    pub guessed: bool,
    pub notes: Vec<Message>,
    pub signs: Signs,
}

impl Listing {
    pub fn read(mut self, answers: Answers) -> Result<Imported, Unread> {
        if self.are_successive(answers)? {
            return Ok(self.into_text()?);
        }
        let chosen = self.take_outsider();
        let (kind, rows) = (self.kind, self.editable_rows());
        let is_top = self.take_rest(answers)?
            || self.signs.is_partial
            || (self.signs.is_top_k && meaning::skips_ids(&self.ids));
        let may_be_top = !is_top && !meaning::is_share(kind);
        let partial = is_top || (may_be_top && answers.only_top == Some(true));

        self.notes.insert(1, meaning::describe(kind, partial));
        self.notes.extend(self.values.check_sum(self.kind, partial)?);
        // Each value was checked as it was read, which leaves this one way to fail.
        let distribution = (self.values.distribution(self.kind, partial))
            .map_err(|_| Message::new("import.no_probability"))?;
        Ok(Imported {
            positions: vec![Position { distribution, first_label: 0, chosen }],
            labels: self.labels,
            token_ids: self.ids,
            notes: self.notes,
            table: Some(Table { kind, guessed: self.guessed, may_be_top, rows }),
            ..Imported::default()
        })
    }

    fn label(&self, index: usize) -> &[u8] {
        self.labels.get(index).unwrap_or_default()
    }

    fn remove(&mut self, index: usize) {
        let others = (0..self.labels.len()).filter(|&other| other != index);
        self.labels = others.map(|other| self.label(other)).collect();
        if !self.ids.is_empty() {
            self.ids.remove(index);
        }
        self.values.remove(index);
    }

    /// Whether the rows are a text's tokens. Programs list alternatives by falling probability, with
    /// at most the sampled one out of place, so any other order from a program is suspect.
    fn are_successive(&self, answers: Answers) -> Result<bool, Unread> {
        let Self { values, kind, .. } = self;
        if !meaning::is_share(*kind)
            || self.signs.is_map
            || self.signs.is_top_k
            || self.signs.is_partial
        {
            return Ok(false);
        }
        if let Some(answer) = answers.successive.or(self.signs.is_text.then_some(true)) {
            return Ok(answer);
        }
        let spaced = (0..self.labels.len()).any(|index| self.label(index).starts_with(b" "));
        let from_program = *kind == ValueKind::Logprob
            || self.signs.is_from_program
            || spaced
            || !self.ids.is_empty();
        let total = values.total(*kind);
        let is_in_order = values.fall() || self.rest_row().is_some();
        // Values without labels stand in the order of their ids.
        let is_by_id =
            self.labels.is_empty() && (*kind != ValueKind::Logprob || answers.guess_kind);
        if is_in_order || is_by_id || total.is_one() || !(from_program || self.signs.has_positions)
        {
            return Ok(false);
        }
        if self.signs.has_positions || (total.is_too_much() && *kind == ValueKind::Logprob) {
            return Ok(true);
        }
        let option = |key, yes| (Message::new(key), Answers { successive: Some(yes), ..answers });
        let options = [option("import.as.alternatives", false), option("import.as.text", true)];
        Err(problem::ask(Message::new("import.ask.order"), options))
    }

    fn chosen(&self, index: usize, logprob: f64) -> Chosen {
        let id = self.ids.get(index).copied();
        let token = match self.labels.get(index) {
            Some(label) => label.into(),
            None => format!("#{}", id.unwrap_or(index as u32)).into(),
        };
        Chosen { token, id, rank: None, probability: Some(logprob.exp().min(1.0)) }
    }

    fn into_text(mut self) -> Result<Imported, Message> {
        let Self { values, kind, .. } = &self;
        limits::check_positions(values.numbers.len())?;
        let logprobs = values.numbers.iter().map(|&value| meaning::logprob(*kind, value));
        if logprobs.clone().any(|logprob| logprob > meaning::MOST_EXCESS) {
            values.check_sum(*kind, false)?;
        }
        let bare_text =
            logprobs.enumerate().map(|(index, logprob)| self.chosen(index, logprob)).collect();
        self.notes.push(Message::new("import.successive"));
        Ok(Imported { bare_text, notes: self.notes, ..Imported::default() })
    }

    fn editable_rows(&self) -> Vec<TableRow> {
        let values = &self.values;
        let row = |index| TableRow {
            token: self.label(index).into(),
            id: self.ids.get(index).copied(),
            value: values.numbers[index],
            decimals: values.decimals[index],
        };
        let count = values.numbers.len();
        (0..count).filter(|_| count <= Table::EDITABLE_ROWS).map(row).collect()
    }

    /// The row that may stand for all the unlisted tokens.
    fn rest_row(&self) -> Option<(usize, Rest)> {
        let count = self.labels.len();
        if self.signs.has_exact_labels
            || !self.ids.is_empty()
            || !(2..=MOST_ROWS_WITH_REMARKS).contains(&count)
        {
            return None;
        }
        let rest = |index| Some((index, remarks::names_the_rest(self.label(index))?));
        (0..count)
            .rev()
            .filter_map(rest)
            .find(|&(index, rest)| rest == Rest::Surely || index == count - 1)
    }

    /// Takes that row out, and leaves the others as their shares of the whole.
    fn take_rest(&mut self, answers: Answers) -> Result<bool, Unread> {
        let Some((index, rest)) = self.rest_row() else { return Ok(false) };
        let kind = self.kind;
        let label = String::from_utf8_lossy(self.label(index)).into_owned();
        let is_rest = match (rest, answers.only_top) {
            (Rest::Surely, _) => true,
            (_, Some(answer)) => answer,
            _ if meaning::is_share(kind) => self.values.total(kind).is_one(),
            _ if kind == ValueKind::Logit => false,
            _ => {
                let option =
                    |key, yes| (Message::new(key), Answers { only_top: Some(yes), ..answers });
                let options = [option("import.as.rest", true), option("import.as.token", false)];
                return Err(problem::ask(
                    Message::new("import.ask.rest").with("text", label),
                    options,
                ));
            }
        };
        if is_rest {
            self.values.check_sum(kind, false)?;
            if !meaning::is_share(kind) {
                (self.values, self.kind) = (self.values.normalised(kind), ValueKind::Logprob);
            }
            self.remove(index);
            self.notes.push(Message::new("import.rest_row").with("text", label));
        }
        Ok(is_rest)
    }

    fn take_outsider(&mut self) -> Option<Chosen> {
        let index = sampled_outsider(&self.values.numbers)
            .filter(|_| self.signs.is_map && self.kind == ValueKind::Logprob)?;
        let chosen = self.chosen(index, self.values.numbers[index]);
        self.remove(index);
        self.notes.push(
            Message::new("import.outsider")
                .with("text", problem::excerpt(&String::from_utf8_lossy(&chosen.token), 40)),
        );
        Some(chosen)
    }
}
