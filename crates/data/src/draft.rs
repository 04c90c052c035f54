//! A small table as the editor holds it: numbers, not text, so that no edit changes how the other
//! rows are read.

use crate::{Answers, Imported, Number, TableRow, ValueKind};

/// The table in the editor.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// What its values are.
    pub kind: ValueKind,
    /// It lists only the likeliest tokens.
    pub is_partial: bool,
    /// A row that has no value yet has NaN.
    pub rows: Vec<TableRow>,
}

impl TableRow {
    /// A row with nothing in it.
    pub const EMPTY: Self = Self { token: Vec::new(), id: None, value: f64::NAN, decimals: 0 };

    /// Its value with a decimal point and the digits that it was given with; empty if it has none.
    pub fn written(&self) -> String {
        let digits = format!("{:.*}", usize::from(self.decimals), self.value);
        match digits.len() {
            _ if self.value.is_nan() => String::new(),
            ..20 => digits,
            _ => format!("{:e}", self.value),
        }
    }
}

impl Draft {
    /// `None` unless `imported` is a table that is small enough.
    pub fn of(imported: &Imported) -> Option<Self> {
        let table = imported.table.as_ref().filter(|table| !table.rows.is_empty())?;
        Some(Self { kind: table.kind, is_partial: imported.is_partial(), rows: table.rows.clone() })
    }

    /// Takes what the user typed, with either decimal mark. False if it is not a value.
    pub fn set_value(&mut self, index: usize, typed: &str) -> bool {
        let is_whole = |row: &TableRow| row.decimals == 0;
        let are_counts = self.kind == ValueKind::Count && self.rows.iter().all(is_whole);
        let Some(row) = self.rows.get_mut(index) else { return false };
        if typed.trim().is_empty() {
            (row.value, row.decimals) = (f64::NAN, 0);
            return true;
        }
        let number = match (Number::parse(typed), self.kind) {
            (None, _) => return false,
            (Some(number), _) if number.value.is_nan() => return false,
            (Some(number), ValueKind::Probability) if number.percent => number.moved(-2),
            (Some(number), kind) if number.percent && kind != ValueKind::Percent => return false,
            (Some(number), _) if number.ambiguous && are_counts => number.moved(3),
            (Some(number), _) => number,
        };
        (row.value, row.decimals) = (number.value, number.decimals.clamp(0, 100) as u8);
        true
    }

    /// The rows that have a value, as a file for the importer.
    pub fn csv(&self) -> String {
        let rows = || self.rows.iter().filter(|row| !row.value.is_nan());
        let has_ids = rows().all(|row| row.id.is_some());
        let has_bytes = rows().any(|row| str::from_utf8(&row.token).is_err());
        let line = |id: String, token: String, bytes: String, value: String| {
            let cells =
                [has_ids.then_some(id), Some(token), has_bytes.then_some(bytes), Some(value)];
            cells.into_iter().flatten().collect::<Vec<_>>().join(",") + "\n"
        };
        let lines = rows().map(|row| {
            let token = format!(
                "\"{}\"",
                str::from_utf8(&row.token).unwrap_or_default().replace('"', "\"\"")
            );
            let bytes = row.token.iter().fold("0x".into(), |hex, byte| format!("{hex}{byte:02x}"));
            line(row.id.unwrap_or(0).to_string(), token, bytes, row.written())
        });
        let header = line("id".into(), "token".into(), "bytes".into(), self.kind.name().into());
        lines.fold(header, |text, line| text + &line)
    }

    /// What the importer could otherwise ask about that file.
    pub fn answers(&self) -> Answers {
        let shows_its_sum = !matches!(self.kind, ValueKind::Logit | ValueKind::Count);
        let only_top = (!shows_its_sum).then_some(self.is_partial);
        Answers { only_top, successive: Some(false), ..Answers::default() }
    }
}
