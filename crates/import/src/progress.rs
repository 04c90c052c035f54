//! Reports progress in steps large enough to be worth a message.

const STEP: f64 = 0.02;
/// The rest is ranking, which cannot report.
const READING: f64 = 0.8;

pub struct Progress<'a> {
    report: &'a mut dyn FnMut(f64),
    reported: f64,
}

impl<'a> Progress<'a> {
    pub fn new(report: &'a mut dyn FnMut(f64)) -> Self {
        Self { report, reported: 0.0 }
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
