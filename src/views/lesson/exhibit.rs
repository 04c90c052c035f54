//! What one section's figure shows: the state that its chart, its words and its quiz all read.

use super::sections::{Form, Quantity, Section};
use crate::prelude::*;
use crate::state::lesson::{Notebook, apply};
use crate::state::link::{Layout, Params, Slot, keys};
use crate::state::{Scenario, Sources, memo};
use crate::views::text::measure;
use nucleus_analysis::by_hand::running_risk;
use nucleus_data::Run;
use nucleus_sampling::decoding::Strategy;

#[derive(Clone, Copy)]
pub struct Exhibit {
    pub section: &'static Section,
    pub sources: Sources,
    pub scenario: Scenario,
    /// The left-hand chart of a pair.
    pub other: Option<Scenario>,
    /// The chance of a long shot at each position of its text, once all are measured.
    pub risks: Memo<Vec<f64>>,
    /// How far its stepper has come.
    pub step: RwSignal<usize>,
}

impl Exhibit {
    fn new(
        section: &'static Section,
        sources: Sources,
        params: Params,
        step: RwSignal<usize>,
    ) -> Self {
        let scenario = Scenario::new(sources, params);
        let other =
            (section.form == Form::Pair).then(|| scenario.beside(keys::EXAMPLE_B, Slot::First));
        let measured = (section.form == Form::Risk)
            .then(|| measure(scenario, memo(move || sources.text(params.get(keys::EXAMPLE)))));
        let risks = memo(move || {
            let Some(measured) = measured.filter(|own| own.report.read().is_some()) else {
                return Vec::new();
            };
            measured.positions.read_untracked().iter().map(|at| at.long_shot_chance.low).collect()
        });
        Self { section, sources, scenario, other, risks, step }
    }

    /// As the reader left it.
    pub fn noted(section: &'static Section, sources: Sources, notebook: Notebook) -> Self {
        let params = notebook.figure(section.key(" figure"), section.keys);
        Self::new(section, sources, params, notebook.number(section.key(" step")))
    }

    /// With the change that its quiz asks about.
    pub fn revealed(section: &'static Section, sources: Sources) -> Self {
        let params = Params::new(Layout::Nested);
        reveal(section, params);
        Self::new(section, sources, params, RwSignal::new(0))
    }

    /// For the words beside a figure, which need not follow every frame of a drag.
    pub fn throttled(self) -> Self {
        Self {
            scenario: self.scenario.throttled(),
            other: self.other.map(Scenario::throttled),
            ..self
        }
    }

    pub fn runs(self) -> Vec<Run> {
        let Some((file, count)) = self.section.runs else { return Vec::new() };
        self.sources
            .recordings
            .runs(file)
            .iter()
            .flat_map(|runs| runs.iter().take(count))
            .cloned()
            .collect()
    }

    pub fn beam_run(self) -> Option<Run> {
        let runs = self.sources.recordings.runs("strategies")?;
        runs.iter().find(|run| matches!(run.request.strategy, Strategy::Beam { .. })).cloned()
    }

    /// The mean probability of the tokens inside, or outside, beam search's repeated phrases.
    pub fn beam_share(self, repeated: bool) -> Option<f64> {
        let run = self.beam_run()?;
        let tokens = run.tokens.iter().filter(|token| token.repeated == repeated);
        Some(
            tokens.clone().map(|token| token.step.probability).sum::<f64>() / tokens.count() as f64,
        )
    }

    pub fn value(self, quantity: Quantity) -> Option<f64> {
        let kept = || Some(self.scenario.analysis()?.outcome.size().low as f64);
        match quantity {
            Quantity::KeptCount => kept(),
            Quantity::KeptOfVocabulary => Some(kept()? / self.scenario.vocabulary() as f64),
            Quantity::CutShare => Some(self.scenario.analysis()?.cut_mass().low),
            Quantity::FavouriteShare => Some(self.scenario.analysis()?.before(0..1).low),
            Quantity::RepeatShare => self.beam_share(true),
            Quantity::LongShotChance => running_risk(&self.risks.read()).pop(),
        }
    }
}

/// Sets `figure` to what the section's quiz asks about.
pub fn reveal(section: &Section, figure: Params) {
    apply(section.keys, figure);
    apply(section.quiz.as_ref().map_or("", |quiz| quiz.reveal), figure);
}
