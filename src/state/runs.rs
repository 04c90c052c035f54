//! Whole texts from the live model.

use super::{App, Key, Knobs, Params, alone};
use crate::host;
use js_sys::Uint8Array;
use leptos::prelude::*;
use nucleus_data::{Ending, Request, Run, decode, encode};
use nucleus_sampling::decoding::Strategy;
use nucleus_sampling::{Settings, Stage};
use wasm_bindgen::JsValue;

const SIDE_BY_SIDE_TOKENS: usize = 60;

impl Params {
    /// A text sampled under the current settings.
    pub fn request(self, prompt: &str, max_tokens: usize) -> Request {
        let engine = Knobs::FIRST.engine(self);
        Request {
            engine: engine.name.into(),
            order: engine.order,
            settings: Knobs::FIRST.settings(self),
            penalties: self.penalties(),
            choices: self.choices(),
            seed: self.number(Key::Seed) as u64,
            ..Request::new(prompt, Strategy::Sample, max_tokens)
        }
    }
}

/// One prompt under each way of decoding.
#[derive(Clone, Copy)]
pub struct SideBySide {
    pub runs: RwSignal<Vec<Run>>,
    pub running: RwSignal<bool>,
}

impl SideBySide {
    pub fn new() -> Self {
        Self { runs: RwSignal::default(), running: RwSignal::new(false) }
    }

    pub fn start(self, app: App, prompt: &str) {
        let base = app.params.request(prompt, SIDE_BY_SIDE_TOKENS);
        let pure = Settings { temperature: base.settings.temperature, ..Settings::OFF };
        let width = app.params.number(Key::Beams) as usize;
        let filtered = [Stage::TopK, Stage::TopP, Stage::MinP]
            .map(|f| (Strategy::Sample, alone(&base.settings, f)));
        let plain = [
            (Strategy::Greedy, Settings::OFF),
            (Strategy::Beam { width }, Settings::OFF),
            (Strategy::Sample, pure),
        ];
        let plans = plain.into_iter().chain(filtered).rev();
        self.runs.set(Vec::new());
        self.running.set(true);
        app.live.problem.set(None);
        self.next(
            app,
            plans
                .map(|(strategy, settings)| Request { strategy, settings, ..base.clone() })
                .collect(),
        );
    }

    pub fn stop(self, app: App) {
        self.running.set(false);
        app.outside
            .then(app.host().ask_model("stop", &JsValue::UNDEFINED, &JsValue::UNDEFINED), drop);
    }

    fn next(self, app: App, mut waiting: Vec<Request>) {
        let Some(request) = waiting.pop().filter(|_| self.running.get_untracked()) else {
            return self.running.set(false);
        };
        let index = self.runs.read_untracked().len();
        let show = move |bytes| {
            let mut runs = self.runs.write();
            runs.truncate(index);
            runs.extend(decode::<Run>(&host::bytes(bytes)));
            runs.last().and_then(|run| run.ending)
        };
        let on_progress = app.outside.listener(Box::new(move |bytes| _ = show(bytes)));
        let answer =
            app.host().ask_model("run", &Uint8Array::from(&encode(&request)[..]), &on_progress);
        app.outside.then(answer, move |answer| match answer.map(show) {
            Ok(Some(Ending::Stopped)) => {}
            Ok(_) => self.next(app, waiting),
            Err(problem) => {
                app.live.problem.set(Some(problem));
                self.running.set(false);
            }
        });
    }
}
