//! Collects tokens with a number each from a table, an object or a list, and settles what kind of
//! number they are.

use super::column::Column;
use super::listing::{Listing, Signs};
use super::meaning::Values;
use super::remarks;
use crate::{job::Job, problem, settings};
use nucleus_data::{Answers, Imported, Message, Unread, ValueKind, Vocabulary};

#[derive(Default)]
pub struct Entry<'e> {
    /// Empty when there is none.
    pub token: &'e [u8],
    pub id: Option<u32>,
    pub value: &'e str,
    /// A probability beside the value.
    pub share: &'e str,
    /// Where its line is in the file.
    pub offset: usize,
}

#[derive(Default)]
pub struct Entries<'a> {
    file: &'a str,
    column: Column<'a>,
    /// The column of probabilities beside the logits, for as long as every row has one.
    shares: Option<(Column<'a>, Message)>,
    labels: Vocabulary,
    has_labels: bool,
    ids: Vec<u32>,
    last_offset: usize,
    /// A row without a value has said that more tokens follow, or has given the total's name.
    ended_at: Option<usize>,
    pub notes: Vec<Message>,
    /// The format has no use for a point that groups thousands.
    pub has_decimal_points: bool,
    pub signs: Signs,
}

impl<'a> Entries<'a> {
    /// `named` is the kind that a header gives, and `format` says what the file was taken to be.
    pub fn new(file: &'a str, named: Option<ValueKind>, format: Message) -> Self {
        Self { file, column: Column::new(file, named), notes: vec![format], ..Self::default() }
    }

    /// Each entry will have a `share` of this kind. `format` is the note for when they are used.
    pub fn expect_shares(&mut self, kind: ValueKind, format: Message) {
        self.shares = Some((Column::new(self.file, Some(kind)), format));
    }

    // Browsers swap in optimised wasm only between calls, so a long loop's work must be a call.
    #[inline(never)]
    pub fn push(&mut self, entry: Entry, job: &mut Job) -> Result<(), Message> {
        if let Some(offset) = self.ended_at {
            let key = if self.signs.is_partial { "import.shortened" } else { "import.early_total" };
            return Err(problem::at(key, self.file, offset));
        }
        if entry.value.trim().is_empty() && remarks::is_total(entry.token) && self.labels.len() > 1
        {
            self.notes.push(problem::at("import.total_row", self.file, entry.offset));
            self.ended_at = Some(entry.offset);
            return Ok(());
        }
        self.column.push(entry.value, entry.offset)?;
        self.shares.take_if(|(shares, _)| shares.push(entry.share, entry.offset).is_err());
        self.labels.push(entry.token);
        self.has_labels |= !entry.token.is_empty();
        self.ids.extend(entry.id);
        self.last_offset = entry.offset;
        job.reached(entry.offset, self.file.len());
        Ok(())
    }

    /// The line at `offset` says that more tokens follow, so it must be the last.
    pub fn end_with_more(&mut self, offset: usize) {
        self.signs.is_partial = true;
        self.ended_at.get_or_insert(offset);
    }

    pub fn finish(mut self, answers: Answers) -> Result<Imported, Unread> {
        let count = self.labels.len();
        if count == 0 {
            return Err(Message::new("import.no_values").into());
        }
        if !self.signs.has_exact_labels {
            settings::refuse((0..count).map(|index| self.label(index)))?;
        }
        if self.has_decimal_points {
            self.column.assume_decimal_point();
        }
        let named = self.column.settle_percent_signs()?;
        self.column.settle_marks(named.or(answers.kind), answers, &mut self.notes)?;
        let mut values = self.column.values.clone();
        if self.ends_with_total(&values.numbers) {
            self.notes.push(problem::at("import.total_row", self.file, self.last_offset));
            values.remove(count - 1);
        }
        let kind = match named.or(answers.kind) {
            Some(kind) => kind,
            None => self.guess_kind(&values, answers)?,
        };
        self.column.check_signs(kind)?;
        self.signs.is_from_program |= self.shares.is_some();
        let (values, kind) = self.top_shares(&values).unwrap_or((values, kind));

        let kept = values.numbers.len();
        let labels = match self.has_labels {
            true if kept < count => (0..kept).map(|index| self.label(index)).collect(),
            true => self.labels,
            false => Vocabulary::default(),
        };
        self.ids.truncate(if self.ids.len() < kept { 0 } else { kept });
        let Self { ids, notes, signs, .. } = self;
        Listing { labels, ids, values, kind, guessed: named.is_none(), notes, signs }.read(answers)
    }

    fn label(&self, index: usize) -> &[u8] {
        self.labels.get(index).unwrap_or_default()
    }

    /// Whether the last row is a spreadsheet's sum of the values above it, rather than a token.
    fn ends_with_total(&self, numbers: &[f64]) -> bool {
        let [above @ .., total] = numbers else { return false };
        let (label, sum) = (self.label(above.len()), above.iter().sum::<f64>());
        (remarks::is_total(label) || (label.is_empty() && self.has_labels))
            && above.len() > 1
            && !self.signs.has_exact_labels
            && (total - sum).abs() <= 0.01 * sum.abs()
    }

    fn guess_kind(&mut self, values: &Values, answers: Answers) -> Result<ValueKind, Unread> {
        let kinds = values.likely_kinds(self.has_labels);
        let read_as = |&kind: &ValueKind| {
            let key = match kind {
                ValueKind::Count => "import.as.count",
                ValueKind::Percent => "import.as.percent",
                _ => "import.as.logit",
            };
            (Message::new(key), Answers { kind: Some(kind), ..answers })
        };
        let mut options: Vec<_> = kinds.iter().map(read_as).collect();
        let mut question = Message::new("import.ask.kind");
        // Each could be a token's own probability, but together they are too much for one position.
        let is_each_possible = |&kind: &ValueKind| {
            values.has_signs_of(kind) && values.numbers.iter().all(|&value| value <= 1.0)
        };
        let own = [ValueKind::Probability, ValueKind::Logprob].into_iter().find(is_each_possible);
        if let Some(kind) = own.filter(|&kind| {
            values.total(kind).is_too_much() && !self.signs.is_map && kinds == [ValueKind::Logit]
        }) {
            let sum = problem::percent(values.total(kind).sum);
            question = Message::new("import.ask.not_probabilities").with("sum", sum);
            let text = Answers { kind: Some(kind), successive: Some(true), ..answers };
            options.push((Message::new("import.as.text"), text));
        }
        if options.len() > 1 && !answers.guess_kind {
            return Err(problem::ask(question, options));
        }
        self.notes.push(Message::new("import.guessed"));
        Ok(kinds[0])
    }

    /// The probabilities beside the `logits`, unless they add up to 1. Logits cannot show that.
    fn top_shares(&mut self, logits: &Values) -> Option<(Values, ValueKind)> {
        let (mut column, format) = self.shares.take()?;
        let kind = column.settle_percent_signs().ok()??;
        let mut values: Values = column.values.first(logits.numbers.len());
        values.restore_zeros(kind, &logits.numbers);
        let shows_more = values.has_signs_of(kind) && !values.total(kind).is_one();
        let is_usable = !values.total(kind).is_too_much() || !values.fall();
        (shows_more && is_usable).then(|| {
            self.notes[0] = format;
            (values, kind)
        })
    }
}
