//! The examples that no model made.

use crate::source::{Labels, Origin, Prefix, Source};
use nucleus_sampling::Distribution;
use std::sync::Arc;

const ZIPF_TOKENS: u32 = 10_000;

#[derive(Clone, Copy)]
pub enum Shape {
    Six,
    Uniform,
    Zipf { steepness: f64 },
}

/// `labels` holds a label a line.
pub fn source(shape: Shape, prompt: &str, labels: &str) -> Option<Source> {
    let weights = match shape {
        Shape::Six => vec![0.4, 0.25, 0.15, 0.1, 0.06, 0.04],
        Shape::Uniform => vec![1.0; 12],
        Shape::Zipf { steepness } => {
            (1..=ZIPF_TOKENS).map(|rank| f64::from(rank).powf(-steepness)).collect()
        }
    };
    let labels = match labels {
        "" => Labels::None,
        _ => Labels::ById(Arc::new(labels.split('\n').collect())),
    };
    let distribution = Distribution::from_probabilities(weights).ok()?;
    Some(Source::new(distribution, labels, Origin::MadeUp, Prefix::new(prompt, &[])))
}
