//! A column of written numbers, whose marks and % signs only make sense together.

use super::meaning::{LARGEST_LOGIT, Values};
use crate::{limits, problem};
use nucleus_data::{Answers, Mark, Message, Number, Unread, ValueKind};
use nucleus_sampling::MAX_TOKENS;

/// A value to point the user to.
struct Place {
    offset: usize,
    index: usize,
    text: String,
}

#[derive(Default)]
pub struct Column<'a> {
    file: &'a str,
    named: Option<ValueKind>,
    pub values: Values,
    /// Whether some value shows that a point, or a comma, is the decimal mark.
    decimal_marks: [bool; 2],
    ambiguous: Vec<(usize, Mark)>,
    with_percent: Vec<usize>,
    first_ambiguous: [Option<Place>; 2],
    first_negative: Option<Place>,
    first_positive: Option<Place>,
    first_with_percent: Option<Place>,
}

impl<'a> Column<'a> {
    /// `named` is the kind that a header gives.
    pub fn new(file: &'a str, named: Option<ValueKind>) -> Self {
        Self { file, named, ..Self::default() }
    }

    /// Adds the value written as `text`, from the line that holds byte `offset` of the file.
    pub fn push(&mut self, text: &str, offset: usize) -> Result<(), Message> {
        let index = self.values.numbers.len();
        if index == MAX_TOKENS {
            return Err(limits::too_many_tokens());
        }
        let place = || Place { offset, index, text: problem::excerpt(text.trim(), 40) };
        let Some(number) = Number::parse(text) else {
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
                self.ambiguous.push((index, mark));
            }
            Some(mark) => self.decimal_marks[mark as usize] = true,
            None => {}
        }
        if number.value < 0.0 {
            self.first_negative.get_or_insert_with(place);
        } else if number.value > 0.0 {
            self.first_positive.get_or_insert_with(place);
        }
        if number.percent {
            self.first_with_percent.get_or_insert_with(place);
            self.with_percent.push(index);
        }
        self.values.push(number.value, number.decimals);
        Ok(())
    }

    /// Settles that a point is a decimal point, where the format has no other use for one.
    pub fn assume_decimal_point(&mut self) {
        self.decimal_marks[Mark::Point as usize] = true;
    }

    /// Applies the % signs, and gives the kind that they or the header name.
    pub fn settle_percent_signs(&mut self) -> Result<Option<ValueKind>, Message> {
        use ValueKind::{Count, Percent, Probability};
        let on_all = self.with_percent.len() == self.values.numbers.len();
        match (&self.first_with_percent, self.named) {
            (None, named) | (_, named @ Some(Percent)) => Ok(named),
            (Some(_), None | Some(Count | Probability)) if on_all => Ok(Some(Percent)),
            (Some(_), Some(Probability)) => {
                self.with_percent.iter().for_each(|&index| self.values.move_mark(index, -2));
                Ok(Some(Probability))
            }
            (Some(place), _) => Err(self.quote("import.stray_percent", place)),
        }
    }

    /// Decides values like 1,234: by the other values if they show the decimal mark, else by kind.
    pub fn settle_marks(
        &mut self,
        kind: Option<ValueKind>,
        answers: Answers,
        notes: &mut Vec<Message>,
    ) -> Result<(), Unread> {
        let is_large_whole = |number: &f64| *number > LARGEST_LOGIT && number.fract() == 0.0;
        let has_large_whole = self.values.numbers.iter().any(is_large_whole);
        for mark in [Mark::Point, Mark::Comma] {
            let Some(place) = &self.first_ambiguous[mark as usize] else { continue };
            let shown = |mark: Mark| self.decimal_marks[mark as usize];
            let groups_thousands = match (shown(mark), shown(mark.other()), kind, answers.thousands)
            {
                (true, false, ..) => false,
                (.., Some(answer)) => answer,
                (false, true, Some(ValueKind::Count), _) => true,
                (false, false, Some(ValueKind::Count), _) => {
                    notes.push(self.quote("import.read_as_thousands", place));
                    true
                }
                (false, false, Some(_), _) => false,
                (false, false, None, _) if mark == Mark::Point && !has_large_whole => false,
                _ => return Err(self.ask_about_mark(place, answers)),
            };
            for &(index, _) in
                self.ambiguous.iter().filter(|entry| groups_thousands && entry.1 == mark)
            {
                self.values.move_mark(index, 3);
            }
        }
        Ok(())
    }

    fn ask_about_mark(&self, place: &Place, answers: Answers) -> Unread {
        let option = |key, yes| (Message::new(key), Answers { thousands: Some(yes), ..answers });
        let options = [option("import.as.thousands", true), option("import.as.decimals", false)];
        problem::ask(self.quote("import.ask.mark", place), options)
    }

    pub fn check_signs(&self, kind: ValueKind) -> Result<(), Message> {
        let (key, offender) = match kind {
            _ if self.values.has_signs_of(kind) => return Ok(()),
            ValueKind::Logprob => ("import.positive_logprob", &self.first_positive),
            _ => ("import.negative", &self.first_negative),
        };
        offender.as_ref().map_or(Ok(()), |place| Err(self.quote(key, place)))
    }

    fn locate(&self, key: &str, place: &Place) -> Message {
        problem::at(key, self.file, place.offset).with("item", place.index + 1)
    }

    fn quote(&self, key: &str, place: &Place) -> Message {
        self.locate(key, place).with("text", &place.text)
    }
}
