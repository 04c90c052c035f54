//! Collects the written values of a table, object or list, and makes them a distribution.

use crate::meaning::{self, Values};
use crate::number::{Mark, Number};
use crate::problem;
use nucleus_data::{Imported, Message, Position, Table, ValueKind, Vocabulary};
use nucleus_sampling::MAX_TOKENS;

/// A value to point the user to.
struct Place {
    offset: usize,
    index: usize,
    text: String,
}

/// What the file says about its values, apart from the numbers.
#[derive(Default)]
pub struct Source {
    /// What the file was taken to be, and anything else noticed so far.
    pub notes: Vec<Message>,
    pub labels: Vocabulary,
    pub token_ids: Vec<u32>,
    /// It declares that tokens are missing, whatever the sum.
    pub partial: bool,
}

pub struct Column<'a> {
    file: &'a str,
    named: Option<ValueKind>,
    values: Values,
    /// Whether some value shows that a point, or a comma, is the decimal mark.
    decimal_marks: [bool; 2],
    ambiguous: Vec<(u32, Mark)>,
    first_ambiguous: [Option<Place>; 2],
    first_negative: Option<Place>,
    first_positive: Option<Place>,
    first_with_percent: Option<Place>,
    first_without_percent: Option<Place>,
}

impl<'a> Column<'a> {
    /// `named` is the kind that a header gives.
    pub fn new(file: &'a str, named: Option<ValueKind>) -> Self {
        Self {
            file,
            named,
            values: Values::default(),
            decimal_marks: [false; 2],
            ambiguous: Vec::new(),
            first_ambiguous: [None, None],
            first_negative: None,
            first_positive: None,
            first_with_percent: None,
            first_without_percent: None,
        }
    }

    pub fn numbers(&self) -> &[f64] {
        &self.values.numbers
    }

    /// Adds the value written as `text`, from the line that holds byte `offset` of the file.
    pub fn push(&mut self, text: &str, offset: usize) -> Result<(), Message> {
        let index = self.values.numbers.len();
        if index == MAX_TOKENS {
            return Err(problem::too_many_tokens());
        }
        let place = || Place { offset, index, text: problem::excerpt(text.trim(), 40) };
        let Some(mut number) = Number::parse(text) else {
            return Err(match text.trim() {
                "" => self.locate("import.missing_value", &place()),
                _ => self.quote("import.not_a_number", &place()),
            });
        };
        if number.value.is_nan() || number.value == f64::INFINITY {
            return Err(self.quote("import.not_finite", &place()));
        }

        match number.mark {
            // No percentage is in the thousands.
            Some(mark) if number.ambiguous && !number.percent => {
                self.first_ambiguous[mark as usize].get_or_insert_with(place);
                self.ambiguous.push((index as u32, mark));
            }
            Some(mark) => self.decimal_marks[mark as usize] = true,
            None => {}
        }
        if number.value < 0.0 {
            self.first_negative.get_or_insert_with(place);
        } else if number.value > 0.0 {
            self.first_positive.get_or_insert_with(place);
        }
        if !number.percent {
            self.first_without_percent.get_or_insert_with(place);
        } else if self.named == Some(ValueKind::Probability) {
            number.value /= 100.0;
            number.decimals = number.decimals.saturating_add(2);
        } else {
            self.first_with_percent.get_or_insert_with(place);
        }
        self.values.push(number.value, number.decimals);
        Ok(())
    }

    /// Settles that a point is a decimal point, where the format has no other use for one.
    pub fn assume_decimal_point(&mut self) {
        self.decimal_marks[Mark::Point as usize] = true;
    }

    /// `chosen` is the user's choice of kind, for when the file names none.
    pub fn finish(
        mut self,
        chosen: Option<ValueKind>,
        source: Source,
    ) -> Result<Imported, Message> {
        let Source { mut notes, labels, token_ids, partial } = source;
        if self.values.numbers.is_empty() {
            return Err(Message::new("import.no_values"));
        }
        let named = self.named_kind()?;
        let known = named.or(chosen);
        self.settle_marks(known, &mut notes)?;
        let kind = known.unwrap_or_else(|| self.values.guess(!labels.is_empty(), &mut notes));
        self.check_signs(kind)?;
        notes.insert(1, meaning::describe(kind));

        let distribution = self.values.distribution(kind, partial, &mut notes)?;
        let editable = self.values.numbers.len() <= Table::EDITABLE_ROWS;
        let values = if editable { self.values.numbers } else { Vec::new() };
        Ok(Imported {
            positions: vec![Position { distribution, first_label: 0, chosen: None }],
            labels,
            token_ids,
            notes,
            model: None,
            engine: None,
            table: Some(Table { kind, guessed: named.is_none(), values }),
        })
    }

    /// The kind that the header, or a `%` on every value, names.
    fn named_kind(&self) -> Result<Option<ValueKind>, Message> {
        match (&self.first_with_percent, self.named) {
            (None, named) | (_, named @ Some(ValueKind::Percent)) => Ok(named),
            (Some(_), None | Some(ValueKind::Count)) if self.first_without_percent.is_none() => {
                Ok(Some(ValueKind::Percent))
            }
            (Some(place), _) => Err(self.quote("import.stray_percent", place)),
        }
    }

    /// Decides values like 1,234: by the other values if they show the decimal mark, else by kind.
    fn settle_marks(
        &mut self,
        kind: Option<ValueKind>,
        notes: &mut Vec<Message>,
    ) -> Result<(), Message> {
        let is_large_whole =
            |number: &f64| *number > meaning::LARGEST_LOGIT && number.fract() == 0.0;
        let has_large_whole = self.numbers().iter().any(is_large_whole);
        for mark in [Mark::Point, Mark::Comma] {
            let Some(place) = &self.first_ambiguous[mark as usize] else { continue };
            let shown = |mark: Mark| self.decimal_marks[mark as usize];
            let groups_thousands = match (shown(mark), shown(mark.other()), kind) {
                (true, false, _) => false,
                (false, true, Some(ValueKind::Count)) => true,
                (false, false, Some(ValueKind::Count)) => {
                    notes.push(self.quote("import.read_as_thousands", place));
                    true
                }
                (false, false, _)
                    if mark == Mark::Point && (kind.is_some() || !has_large_whole) =>
                {
                    false
                }
                (false, false, Some(_)) => {
                    notes.push(self.quote("import.read_as_decimal", place));
                    false
                }
                _ => return Err(self.quote("import.ambiguous_number", place)),
            };
            if groups_thousands {
                for &(index, _) in self.ambiguous.iter().filter(|entry| entry.1 == mark) {
                    let number = &mut self.values.numbers[index as usize];
                    *number = (*number * 1000.0).round();
                }
            }
        }
        Ok(())
    }

    fn check_signs(&self, kind: ValueKind) -> Result<(), Message> {
        let (key, offender) = match kind {
            ValueKind::Logit => return Ok(()),
            // Float32 arithmetic can leave a certain token's logprob a hair above 0.
            ValueKind::Logprob if self.numbers().iter().all(|&value| value < 1e-6) => return Ok(()),
            ValueKind::Logprob => ("import.positive_logprob", &self.first_positive),
            _ => ("import.negative", &self.first_negative),
        };
        offender.as_ref().map_or(Ok(()), |place| Err(self.quote(key, place)))
    }

    fn locate(&self, key: &str, place: &Place) -> Message {
        let line = problem::line_at(self.file, place.offset);
        Message::new(key).with("line", line).with("item", place.index + 1)
    }

    fn quote(&self, key: &str, place: &Place) -> Message {
        self.locate(key, place).with("text", &place.text)
    }
}
