//! Measures a text in slices short enough for a drag to stay smooth.

use crate::browser::timing::yield_now;
use crate::prelude::*;
use crate::state::reactive::effect;
use crate::state::tasks::{Tasks, Turn, Turns};
use nucleus_analysis::sweep::{Report, Sweep};
use nucleus_analysis::text::PredictedText;
use nucleus_sampling::{Engine, PositionMeasures, Settings};

const SLICE_MS: f64 = 8.0;
/// During a drag a pass this short is finished before the next starts, so that figures keep coming.
const PATIENCE_MS: f64 = 200.0;

/// Runs `sweep` to its end, a slice a task. After each slice, `goes_on` hears what that measured.
pub async fn finish(
    sweep: &mut Sweep,
    goes_on: &mut dyn FnMut(&Sweep, Vec<PositionMeasures>) -> bool,
) -> bool {
    loop {
        yield_now().await;
        let deadline = js_sys::Date::now() + SLICE_MS;
        let mut slice = Vec::new();
        let is_done = loop {
            let Some(measured) = sweep.advance() else { break true };
            slice.push(measured);
            if js_sys::Date::now() >= deadline {
                break false;
            }
        };
        if !goes_on(sweep, slice) || is_done {
            return is_done;
        }
    }
}

/// What one scenario's settings do along a text. While a pass is under way, it holds the last one's.
#[derive(Clone, Copy)]
pub struct Measured {
    pub positions: RwSignal<Vec<PositionMeasures>>,
    /// `None` until the first pass is done, and when the engine refuses the settings.
    pub report: RwSignal<Option<Report>>,
    pub is_stale: RwSignal<bool>,
}

type Question = (PredictedText, Engine, Settings, f64);

impl Measured {
    /// `question` gives the text, the engine, the settings and the limit of a long shot.
    pub fn follow(question: Memo<Option<Question>>) -> Self {
        let measured = Self {
            positions: RwSignal::default(),
            report: RwSignal::new(None),
            is_stale: RwSignal::new(true),
        };
        let (tasks, turns, is_busy) = (Tasks::new(), Turns::default(), StoredValue::new(false));
        effect(move || {
            _ = question.read();
            turns.take();
            measured.is_stale.set(true);
            if std::mem::replace(&mut *is_busy.write_value(), true) {
                return;
            }
            tasks.spawn(async move {
                while let (turn, Some(question)) = (turns.take(), question.get_untracked()) {
                    measured.pass(question, turn).await;
                    if turn.is_latest() {
                        break;
                    }
                }
                is_busy.set_value(false);
            });
        });
        measured
    }

    async fn pass(self, (text, engine, settings, long_shot): Question, turn: Turn) {
        let mut sweep = Sweep::new(text, engine, vec![settings], long_shot);
        let (started, mut done) = (js_sys::Date::now(), 0);
        let mut goes_on = |_: &Sweep, slice: Vec<PositionMeasures>| {
            let mut positions = self.positions.write();
            let replaced = done..positions.len().min(done + slice.len());
            done += slice.len();
            positions.splice(replaced, slice);
            turn.is_latest() || js_sys::Date::now() - started < PATIENCE_MS
        };
        if finish(&mut sweep, &mut goes_on).await {
            self.positions.write().truncate(done);
            self.report.set(sweep.reports.remove(0).ok());
            self.is_stale.set(!turn.is_latest());
        }
    }
}
