//! The examples that no model made.

use super::{Labels, Origin, Source, Text};
use nucleus_sampling::Distribution;
use std::sync::Arc;

pub const MADE_UP: [&str; 3] = ["six", "uniform", "zipf"];

const ZIPF_TOKENS: u32 = 10_000;

/// `labels` holds a label a line. Only `zipf` asks for the `steepness`.
pub fn source(
    name: &str,
    prompt: &str,
    labels: &str,
    steepness: &dyn Fn() -> f64,
) -> Option<Source> {
    let weights = match name {
        "six" => vec![0.4, 0.25, 0.15, 0.1, 0.06, 0.04],
        "uniform" => vec![1.0; 12],
        _ => {
            let steepness = steepness();
            (1..=ZIPF_TOKENS).map(|rank| f64::from(rank).powf(-steepness)).collect()
        }
    };
    let labels = match labels {
        "" => Labels::None,
        _ => Labels::ById(Arc::new(labels.split('\n').collect())),
    };
    let distribution = Distribution::from_probabilities(weights).ok()?;
    Some(Source::new(distribution, labels, Origin::MadeUp, Text::new(prompt, &[])))
}
