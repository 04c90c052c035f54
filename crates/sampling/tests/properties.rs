//! The library against a naive implementation, and its bounds against the truth they stand for.
#![cfg(not(target_arch = "wasm32"))]

use nucleus_sampling::{Distribution, Engine, Pick, Settings, Span, Stage};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn softmax(logits: &[f64]) -> Vec<f64> {
    let weights: Vec<f64> = logits.iter().map(|logit| (logit - logits[0]).exp()).collect();
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}

/// The final probabilities, by sorting and renormalising at every stage.
fn naive(logits: &[f64], order: [Stage; 4], settings: &Settings) -> Vec<f64> {
    let mut left = logits.to_vec();
    left.sort_by(|a, b| b.total_cmp(a));
    for stage in order.into_iter().filter(|&stage| settings.is_on(stage)) {
        let shares = softmax(&left);
        let mut sum = 0.0;
        let short = shares.iter().take_while(|&share| {
            sum += share;
            sum < settings.top_p - 1e-12
        });
        match stage {
            Stage::Temperature if settings.temperature == 0.0 => left.truncate(1),
            Stage::Temperature => left.iter_mut().for_each(|logit| *logit /= settings.temperature),
            Stage::TopK => left.truncate(settings.top_k),
            Stage::TopP => left.truncate(short.count() + 1),
            Stage::MinP => {
                left.truncate(shares.partition_point(|&p| p >= settings.min_p * shares[0]));
            }
        }
    }
    softmax(&left)
}

/// From wide apart to so close that blocks are summed as series, with and without ties.
fn logits() -> impl Strategy<Value = Vec<f64>> {
    let values = prop::collection::vec(-1.0..1.0f64, 1..400);
    (values, prop::sample::select(vec![0.01, 0.3, 3.0, 12.0]), any::<bool>()).prop_map(
        |(values, scale, ties)| {
            values
                .iter()
                .map(|value| scale * if ties { (value * 8.0).round() / 8.0 } else { *value })
                .collect()
        },
    )
}

fn settings() -> impl Strategy<Value = Settings> {
    (
        prop_oneof![1 => Just(0.0), 3 => Just(1.0), 8 => 0.05..3.0],
        prop_oneof![Just(0), 1..60usize],
        prop_oneof![1 => Just(1.0), 3 => 0.0..0.999],
        prop_oneof![Just(0.0), 0.0..1.0],
    )
        .prop_map(|(temperature, top_k, top_p, min_p)| Settings {
            temperature,
            top_k,
            top_p,
            min_p,
        })
}

fn order() -> impl Strategy<Value = [Stage; 4]> {
    Just(Stage::ALL).prop_shuffle()
}

fn holds(bounds: Span, truth: Span) -> bool {
    bounds.low <= truth.low + 1e-9 && truth.high <= bounds.high + 1e-9
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn matches_the_naive_implementation(logits in logits(), order in order(), settings in settings()) {
        let expected = naive(&logits, order, &settings);
        let engine = Engine { order, ..Engine::TEXTBOOK };
        let outcome = Distribution::from_logits(logits).unwrap().apply(&engine, &settings).unwrap();
        prop_assert_eq!(outcome.size().exact(), Some(expected.len()));
        for (rank, share) in expected.iter().enumerate() {
            prop_assert!((outcome.after(rank).low - share).abs() < 1e-13);
        }
        prop_assert!((outcome.after_sum(0..usize::MAX).low - 1.0).abs() < 1e-13);
        prop_assert!(outcome.draws(1).take(20).all(|pick| matches!(pick, Pick::Rank(r) if r < expected.len())));
    }

    #[test]
    fn top_p_keeps_the_shortest_prefix_and_grows_with_p(
        logits in logits(), settings in settings(), more in 0.0..1.0,
    ) {
        let distribution = Distribution::from_logits(logits).unwrap();
        let settings = Settings { min_p: 0.0, top_p: settings.top_p.min(0.999), ..settings };
        let outcome = distribution.apply(&Engine::TEXTBOOK, &settings).unwrap();
        let size = outcome.size().low;
        prop_assert!(outcome.running_sum(size).low >= settings.top_p - 1e-12);
        prop_assert!(size == 1 || outcome.running_sum(size - 1).low < settings.top_p);
        let wider = Settings { top_p: settings.top_p.max(more), ..settings };
        prop_assert!(distribution.apply(&Engine::TEXTBOOK, &wider).unwrap().size().low >= size);
    }

    #[test]
    fn extremes_are_never_empty_or_nan(
        logits in prop::collection::vec(prop::num::f64::NORMAL | prop::num::f64::ZERO, 1..80),
        temperature in prop::sample::select(vec![0.0, 5e-324, 1e-9, 1.0, 3.0, 1e300]),
        order in order(), settings in settings(), partial: bool,
    ) {
        let distribution = if partial {
            Distribution::from_top_logprobs(logits.iter().map(|logit| -logit.abs() - 5.0))
        } else {
            Distribution::from_logits(logits)
        };
        let engine = Engine { order, ..Engine::TEXTBOOK };
        let outcome = distribution.unwrap().apply(&engine, &Settings { temperature, ..settings }).unwrap();
        prop_assert!((1..=outcome.size().high).contains(&outcome.size().low));
        for span in [outcome.mass(), outcome.after(0), outcome.before(1), outcome.running_sum(2)] {
            prop_assert!(0.0 <= span.low && span.low <= span.high && span.high <= 1.0, "{span:?}");
        }
    }

    #[test]
    fn bounds_from_a_truncated_list_hold_the_truth(
        logits in logits(), listed in 1..25usize, settings in settings(),
        engine in prop::sample::select(Engine::ALL.to_vec()), order in prop::option::of(order()),
    ) {
        let engine = Engine { order: order.unwrap_or(engine.order), limits: &[], ..engine };
        let whole = Distribution::from_logits(logits).unwrap();
        let top = softmax(whole.logits()).into_iter().take(listed).map(f64::ln);
        let part = Distribution::from_top_logprobs(top).unwrap();
        let (truth, bounds) = (whole.apply(&engine, &settings).unwrap(), part.apply(&engine, &settings).unwrap());
        prop_assert!((bounds.size().low..=bounds.size().high).contains(&truth.size().low), "{:?}", bounds.size());
        prop_assert!(holds(bounds.mass(), truth.mass()));
        for rank in 0..part.live() {
            prop_assert!(holds(bounds.before(rank), truth.before(rank)));
            prop_assert!(holds(bounds.after(rank), truth.after(rank)));
            prop_assert!(holds(bounds.running_sum(rank + 1), truth.running_sum(rank + 1)));
        }
    }
}
