//! What every reader shares: the user's answers, and someone to report progress to.

use nucleus_data::Answers;

/// Progress is reported in steps large enough to be worth a message.
const STEP: f64 = 0.02;
/// The rest is ranking, which cannot report.
const READING: f64 = 0.8;

pub struct Job<'a> {
    pub answers: Answers,
    /// Of a tensor, read only this position.
    pub only_row: Option<usize>,
    report: &'a mut dyn FnMut(f64),
    reported: f64,
}

impl<'a> Job<'a> {
    pub fn new(answers: Answers, report: &'a mut dyn FnMut(f64)) -> Self {
        Self { answers, only_row: None, report, reported: 0.0 }
    }

    pub fn reached(&mut self, done: usize, total: usize) {
        let share = READING * done as f64 / total as f64;
        if share >= self.reported + STEP {
            self.reported = share;
            (self.report)(share);
        }
    }

    pub fn finish(&mut self) {
        (self.report)(1.0);
    }
}
