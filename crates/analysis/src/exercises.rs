//! The lesson's exercises. A seed picks their numbers, and the samplers give their answers.

use crate::analysis::Analysis;
use crate::by_hand::running_risk;
use crate::source::Source;
use nucleus_sampling::{Engine, Settings, uniforms};

/// A share may be rounded to a whole percentage, from logits that were rounded too.
const PERCENT_SLACK: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Nucleus,
    Renormalise,
    Uniform,
    TopK,
    Softmax,
    Heat,
    Risk,
    MinP,
}

impl Topic {
    pub const ALL: [Self; 8] = {
        use Topic::*;
        [Nucleus, Renormalise, Uniform, TopK, Softmax, Heat, Risk, MinP]
    };

    /// The end of its keys in the catalogue.
    pub fn name(self) -> &'static str {
        ["nucleus", "renormalise", "uniform", "top_k", "softmax", "heat", "risk", "min_p"]
            [self as usize]
    }

    /// Whether the answer is a percentage, and not a count of tokens.
    pub fn asks_share(self) -> bool {
        matches!(self, Self::Renormalise | Self::TopK | Self::Softmax | Self::Risk)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exercise {
    pub topic: Topic,
    pub settings: Settings,
    /// The token that it asks about.
    pub rank: usize,
    /// The chance of a long shot at each token of an answer.
    pub risk: f64,
    /// How many tokens that answer has.
    pub length: usize,
}

impl Exercise {
    /// Every setting is a stop of its slider, so that a figure can be set to it.
    pub fn new(topic: Topic, seed: u64) -> Self {
        let mut random = uniforms(seed * Topic::ALL.len() as u64 + topic as u64);
        let mut any =
            |values: &[f64]| values[(random.next().unwrap_or(0.0) * values.len() as f64) as usize];
        let mut own = Self { topic, settings: Settings::OFF, rank: 0, risk: 0.0, length: 0 };
        let settings = &mut own.settings;
        match topic {
            Topic::Nucleus => settings.top_p = any(&[0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.92, 0.95]),
            Topic::Renormalise => {
                settings.top_p = any(&[0.45, 0.55, 0.72, 0.78, 0.82, 0.88, 0.93]);
                own.rank = any(&[0.0, 1.0]) as usize;
            }
            Topic::Uniform => settings.top_p = any(&[0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9]),
            Topic::TopK => settings.top_k = any(&[5.0, 10.0, 20.0, 30.0, 50.0, 200.0, 500.0]) as _,
            Topic::Softmax => {
                settings.temperature = any(&[0.6, 0.7, 0.8, 1.5, 1.8, 2.0]);
                own.rank = any(&[0.0, 1.0, 2.0]) as usize;
            }
            Topic::Heat => {
                settings.temperature = any(&[0.5, 0.6, 0.7, 0.8, 1.2, 1.3, 1.4]);
                settings.top_p = any(&[0.6, 0.7, 0.8, 0.95]);
            }
            Topic::Risk => {
                own.risk = any(&[0.002, 0.004, 0.005, 0.008, 0.01]);
                own.length = any(&[100.0, 150.0, 200.0, 250.0, 300.0]) as usize;
            }
            Topic::MinP => settings.min_p = any(&[0.12, 0.2, 0.3, 0.35, 0.4, 0.5]),
        }
        own
    }

    /// The risk at each position.
    pub fn risks(&self) -> Vec<f64> {
        vec![self.risk; self.length]
    }

    /// A count of tokens, or a percentage.
    pub fn answer(&self, source: Source) -> Option<f64> {
        let analysis = Analysis::new(source, &Engine::TEXTBOOK, &self.settings).ok()?;
        let share = match self.topic {
            Topic::Renormalise | Topic::Softmax => analysis.after(self.rank..self.rank + 1).low,
            Topic::TopK => analysis.cut_mass().low,
            Topic::Risk => *running_risk(&self.risks()).last()?,
            _ => return Some(analysis.outcome.size().exact()? as f64),
        };
        Some(share * 100.0)
    }

    pub fn accepts(&self, given: f64, answer: f64) -> bool {
        (given - answer).abs() <= if self.topic.asks_share() { PERCENT_SLACK } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::made_up::{self, Shape};

    const PERCENTS: [f64; 6] = [40.0, 25.0, 15.0, 10.0, 6.0, 4.0];

    /// As a student would work it out, from the numbers that the question prints.
    fn on_paper(Exercise { topic, settings, rank, risk, length }: Exercise) -> f64 {
        let sum = |count: usize| PERCENTS[..count].iter().sum::<f64>();
        let p = (settings.top_p * 100.0).round();
        let kept = (1..=6).find(|&count| sum(count) >= p).unwrap();
        let weights =
            [2.3, 1.83, 1.32, 0.92, 0.41, 0.0].map(|logit| (logit / settings.temperature).exp());
        match topic {
            Topic::Nucleus => kept as f64,
            Topic::Renormalise => (100.0 * PERCENTS[rank] / sum(kept)).round(),
            Topic::Uniform => (p * 12.0 / 100.0).ceil(),
            Topic::Softmax => (100.0 * weights[rank] / weights.iter().sum::<f64>()).round(),
            Topic::Risk => (100.0 * (1.0 - (1.0 - risk).powi(length as i32))).round(),
            _ => PERCENTS.iter().filter(|&&own| own >= 40.0 * settings.min_p).count() as f64,
        }
    }

    #[test]
    fn work_on_paper_is_accepted_and_a_near_miss_is_not() {
        use Topic::*;
        for topic in [Nucleus, Renormalise, Uniform, Softmax, Risk, MinP] {
            let shape = if topic == Uniform { Shape::Uniform } else { Shape::Six };
            for exercise in (0..200).map(|seed| Exercise::new(topic, seed)) {
                let answer = exercise.answer(made_up::source(shape, "", "").unwrap()).unwrap();
                let miss = if topic.asks_share() { 2.0 } else { 1.0 };
                assert!(exercise.accepts(on_paper(exercise), answer), "{exercise:?}");
                assert!(!exercise.accepts(on_paper(exercise) + miss, answer), "{exercise:?}");
            }
        }
    }

    #[test]
    fn no_two_sheets_of_a_large_class_are_alike() {
        let sheets: Vec<_> =
            (1..=300).map(|seed| Topic::ALL.map(|topic| Exercise::new(topic, seed))).collect();
        assert!(sheets.iter().enumerate().all(|(index, sheet)| !sheets[..index].contains(sheet)));
    }
}
