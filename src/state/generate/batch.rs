//! Several whole texts from one prompt, which the model writes together.

use super::model::LiveModel;
use crate::prelude::*;
use crate::state::link::{Params, keys};
use crate::state::tasks::{Tasks, Turns};
use nucleus_data::{Request, Run};
use nucleus_sampling::decoding::Strategy;
use nucleus_sampling::{Settings, Stage};

const TOKENS_A_TEXT: usize = 60;
const SAMPLES: u64 = 4;

/// What a batch varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    /// The current settings, with one seed after another.
    Seeds,
    /// Each way of decoding.
    Strategies,
}

impl Variation {
    fn requests(self, base: &Request, width: usize) -> Vec<Request> {
        let settings = base.settings;
        let strategies = [
            (Strategy::Greedy, Settings::OFF),
            (Strategy::Beam { width }, Settings::OFF),
            (Strategy::Sample, Settings { temperature: settings.temperature, ..Settings::OFF }),
            (Strategy::Sample, settings.only(Stage::TopK)),
            (Strategy::Sample, settings.only(Stage::TopP)),
            (Strategy::Sample, settings.only(Stage::MinP)),
        ];
        match self {
            Self::Seeds => (base.seed..base.seed + SAMPLES)
                .map(|seed| Request { seed, ..base.clone() })
                .collect(),
            Self::Strategies => strategies
                .map(|(strategy, settings)| Request { strategy, settings, ..base.clone() })
                .into(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Batch {
    /// The last one that was started.
    pub variation: RwSignal<Option<Variation>>,
    pub runs: RwSignal<Vec<Run>>,
    pub running: RwSignal<bool>,
    model: LiveModel,
    turns: Turns,
    tasks: Tasks,
}

impl Batch {
    pub fn new(model: LiveModel) -> Self {
        Self {
            variation: RwSignal::new(None),
            runs: RwSignal::default(),
            running: RwSignal::new(false),
            model,
            turns: Turns::default(),
            tasks: Tasks::new(),
        }
    }

    /// If the model cannot take `prompt`, the earlier texts stay.
    pub fn start(self, variation: Variation, params: Params, prompt: &str) {
        self.stop();
        let base = self.model.request(params, prompt, TOKENS_A_TEXT);
        let requests = variation.requests(&base, params.get(keys::BEAMS) as usize);
        let turn = self.turns.take();
        self.running.set(true);
        self.model.problem.set(None);
        let show = move |runs| {
            if turn.is_latest() {
                self.variation.set(Some(variation));
                self.runs.set(runs);
            }
        };
        self.tasks.spawn(async move {
            match self.model.run(&requests, Box::new(show)).await {
                _ if !turn.is_latest() => return,
                Ok(runs) => show(runs),
                Err(problem) => self.model.problem.set(Some(problem)),
            }
            self.running.set(false);
        });
    }

    pub fn stop(self) {
        if !self.running.is_disposed() && self.running.get_untracked() {
            self.turns.take();
            self.running.set(false);
            self.model.stop_runs();
        }
    }
}
