//! One prompt under each way of decoding.

use super::model::LiveModel;
use crate::state::link::{Params, keys};
use crate::state::tasks::{Tasks, Turns};
use leptos::prelude::*;
use nucleus_data::{Request, Run};
use nucleus_sampling::decoding::Strategy;
use nucleus_sampling::{Settings, Stage};

const TOKENS_A_TEXT: usize = 60;

#[derive(Clone, Copy)]
pub struct SideBySide {
    pub runs: RwSignal<Vec<Run>>,
    pub running: RwSignal<bool>,
    model: LiveModel,
    turns: Turns,
    tasks: Tasks,
}

impl SideBySide {
    pub fn new(model: LiveModel) -> Self {
        Self {
            runs: RwSignal::default(),
            running: RwSignal::new(false),
            model,
            turns: Turns::default(),
            tasks: Tasks::new(),
        }
    }

    pub fn start(self, params: Params, prompt: &str) {
        let base = self.model.request(params, prompt, TOKENS_A_TEXT);
        let plans = [
            (Strategy::Greedy, Settings::OFF),
            (Strategy::Beam { width: params.get(keys::BEAMS) as usize }, Settings::OFF),
            (
                Strategy::Sample,
                Settings { temperature: base.settings.temperature, ..Settings::OFF },
            ),
            (Strategy::Sample, base.settings.only(Stage::TopK)),
            (Strategy::Sample, base.settings.only(Stage::TopP)),
            (Strategy::Sample, base.settings.only(Stage::MinP)),
        ];
        let turn = self.turns.take();
        self.runs.set(Vec::new());
        self.running.set(true);
        self.model.problem.set(None);
        self.tasks.spawn(async move {
            for (index, (strategy, settings)) in plans.into_iter().enumerate() {
                let show = move |run| {
                    if turn.is_latest() {
                        self.runs.write().splice(index.., [run]);
                    }
                };
                match self
                    .model
                    .run(&Request { strategy, settings, ..base.clone() }, Box::new(show))
                    .await
                {
                    _ if !turn.is_latest() => return,
                    Ok(run) => show(run),
                    Err(problem) => {
                        self.model.problem.set(Some(problem));
                        break;
                    }
                }
            }
            self.running.set(false);
        });
    }

    pub fn stop(self) {
        self.turns.take();
        self.running.set(false);
        self.model.stop_runs();
    }
}
