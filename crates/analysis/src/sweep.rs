//! Measures a text under one or many settings, in steps short enough to spread over frames.

use crate::text::{PredictedText, Prediction, TextToken};
use nucleus_sampling::{
    Distribution, Engine, Outcome, Pick, PositionMeasures, Refusal, Settings, Size, TextMeasures,
};

/// What one setting does along a text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub measures: TextMeasures,
    /// Some position needed the histogram of a condensed distribution.
    pub is_approximate: bool,
    /// How many positions have each lower, and each upper, bound on their size. Rising.
    sizes: [Vec<(usize, usize)>; 2],
    /// The chance of each actual token so far, for samplers that remember.
    chances: Vec<f64>,
}

impl Report {
    fn add(&mut self, position: &PositionMeasures) {
        self.measures.add(position);
        for (counts, size) in self.sizes.iter_mut().zip([position.size.low, position.size.high]) {
            match counts.binary_search_by_key(&size, |count| count.0) {
                Ok(place) => counts[place].1 += 1,
                Err(place) => counts.insert(place, (size, 1)),
            }
        }
    }

    /// The median kept count; of two middle ones, the lower.
    pub fn median(&self) -> Size {
        let [low, high] = self.sizes.each_ref().map(|counts| {
            let mut seen = 0;
            let middle = counts.iter().find(|(_, count)| {
                seen += count;
                2 * seen >= self.measures.positions
            });
            middle.map_or(0, |count| count.0)
        });
        Size { low, high }
    }

    pub fn is_exact(&self) -> bool {
        !self.is_approximate && self.measures.is_determined()
    }
}

/// It finishes a position under every setting before the next, so that a condensed distribution
/// is expanded only once, and only if its exact head does not settle the matter.
#[derive(Debug)]
pub struct Sweep {
    text: PredictedText,
    engine: Engine,
    settings: Vec<Settings>,
    long_shot: f64,
    /// By setting.
    pub reports: Vec<Result<Report, Refusal>>,
    done: usize,
    head: Option<Distribution>,
    expanded: Option<Distribution>,
    /// While it lives, the next setting at the same temperature shares its sums.
    last: Option<Outcome>,
}

impl Sweep {
    pub fn new(
        text: PredictedText,
        engine: Engine,
        settings: Vec<Settings>,
        long_shot: f64,
    ) -> Self {
        let reports = vec![Ok(Report::default()); settings.len()];
        Self {
            text,
            engine,
            settings,
            long_shot,
            reports,
            done: 0,
            head: None,
            expanded: None,
            last: None,
        }
    }

    pub fn share_done(&self) -> f64 {
        self.done as f64 / (self.text.tokens.len() * self.settings.len()).max(1) as f64
    }

    /// Measures one position under one setting. `None` once all are done.
    pub fn advance(&mut self) -> Option<PositionMeasures> {
        let (position, setting) =
            (self.done / self.settings.len(), self.done % self.settings.len());
        let TextToken { actual, prediction } = self.text.tokens.get(position)?;
        self.done += 1;
        if setting == 0 {
            (self.head, self.expanded) = (None, None);
        }
        let Ok(report) = &mut self.reports[setting] else {
            return Some(PositionMeasures::unknown());
        };
        let settings = &self.settings[setting];
        let apply = |to: &Distribution| to.apply_after(&self.engine, settings, &report.chances);
        let outcome = match prediction {
            Prediction::Missing => None,
            Prediction::Listed(distribution) => Some(apply(distribution)),
            Prediction::Condensed(condensed) => {
                self.head = self.head.take().or_else(|| condensed.head().ok());
                let is_settled = |outcome: &Result<Outcome, _>| {
                    outcome.as_ref().is_ok_and(|one| one.entropy().is_some())
                };
                self.head.as_ref().map(apply).filter(is_settled).or_else(|| {
                    report.is_approximate = true;
                    self.expanded = self.expanded.take().or_else(|| condensed.expanded().ok());
                    self.expanded.as_ref().map(apply)
                })
            }
        };
        let actual = actual.as_ref().map(|actual| actual.1);
        let measures = match outcome {
            None => PositionMeasures::unknown(),
            Some(Ok(outcome)) => {
                if let Some(Pick::Rank(rank)) = actual {
                    report.chances.push(outcome.after(rank).low);
                }
                PositionMeasures::of(self.last.insert(outcome), actual, self.long_shot)
            }
            Some(Err(refusal)) => {
                self.reports[setting] = Err(refusal);
                return Some(PositionMeasures::unknown());
            }
        };
        report.add(&measures);
        Some(measures)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nucleus_data::{Condensed, logits_from};

    fn reports(settings: &[Settings], predict: fn(Vec<f32>) -> Prediction) -> Vec<Report> {
        let token = |(name, rank)| {
            let path =
                format!("{}/../../assets/examples/{name}.logits", env!("CARGO_MANIFEST_DIR"));
            let logits = logits_from(&std::fs::read(path).unwrap()).collect();
            TextToken { actual: Some((Vec::new(), Pick::Rank(rank))), prediction: predict(logits) }
        };
        let tokens = [("peaked", 0), ("flat", 500), ("two-answers", 1), ("coin", 90), ("code", 3)]
            .map(token);
        let text = PredictedText { prompt: "".into(), is_chat: false, tokens: tokens.into() };
        let mut sweep = Sweep::new(text, Engine::TEXTBOOK, settings.into(), 1e-4);
        while sweep.advance().is_some() {}
        sweep.reports.into_iter().map(Result::unwrap).collect()
    }

    #[test]
    fn condensed_positions_measure_nearly_as_whole_ones_do() {
        let settings = [(0.3, 0.9), (0.7, 0.95), (1.0, 0.9), (1.0, 1.0), (1.5, 0.9)]
            .map(|(temperature, top_p)| Settings { temperature, top_p, ..Settings::OFF });
        let whole = reports(&settings, |logits| {
            Prediction::Listed(Distribution::from_logits(logits).unwrap())
        });
        let condensed = reports(&settings, |logits| {
            Prediction::Condensed(Condensed::new(&logits).unwrap().into())
        });
        assert_eq!(whole[2].median(), Size::exactly(8));
        assert_eq!(
            condensed.iter().map(Report::is_exact).collect::<Vec<_>>(),
            [true, false, false, false, false]
        );
        for (whole, condensed) in whole.iter().zip(&condensed) {
            let (whole, condensed) = (whole.measures, condensed.measures);
            assert_eq!((whole.forced, whole.cut), (condensed.forced, condensed.cut));
            assert!((whole.long_shot_chance.low - condensed.long_shot_chance.low).abs() < 5e-4);
            assert!((whole.choices().low / condensed.choices().low - 1.0).abs() < 5e-4);
        }
    }
}
