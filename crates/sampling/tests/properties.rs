//! The library against a naive implementation, and its bounds against the truth they stand for.
#![cfg(not(target_arch = "wasm32"))]

use nucleus_sampling::{Distribution, Engine, Fate, Parameter, Pick, Settings, Span, Stage};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use std::f64::consts::LN_2;
use std::ops::Range;

fn softmax(logits: &[f64]) -> Vec<f64> {
    let weights: Vec<f64> = logits.iter().map(|logit| (logit - logits[0]).exp()).collect();
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}

/// The ranks that a filter keeps of `shares`, straight from its definition. `None` for a sampler
/// that has no second implementation here.
fn naive_filter(stage: Stage, value: f64, shares: &[f64]) -> Option<Range<usize>> {
    let gather = |ranks: Vec<usize>| {
        let mut sum = 0.0;
        let short = ranks.iter().take_while(|&&rank| {
            sum += shares[rank];
            sum < value - 1e-12
        });
        let kept = &ranks[..ranks.len().min(short.count() + 1)];
        *kept.iter().min().unwrap()..kept.iter().max().unwrap() + 1
    };
    let above = |floor: f64| 0..shares.partition_point(|&p| p >= floor * (1.0 - 1e-12));
    Some(match stage {
        Stage::TopK => 0..shares.len().min(value as usize),
        Stage::TopP => gather((0..shares.len()).collect()),
        Stage::MinP => above(value * shares[0]),
        Stage::TopA => above(value * shares[0] * shares[0]),
        Stage::Typical => {
            let entropy = entropy(shares);
            // Of tied tokens, those next to the ones already kept come first.
            let distance = |&rank: &usize| {
                let surprise = -shares[rank].ln() - entropy;
                (surprise.abs(), surprise.signum() * rank as f64)
            };
            let mut ranks: Vec<usize> = (0..shares.len()).collect();
            ranks.sort_by(|a, b| distance(a).partial_cmp(&distance(b)).unwrap());
            gather(ranks)
        }
        _ => return None,
    })
}

fn entropy(shares: &[f64]) -> f64 {
    shares.iter().filter(|&&p| p > 0.0).map(|p| -p * p.ln()).sum()
}

/// The final probabilities, by sorting and renormalising at every stage.
fn naive(logits: &[f64], order: &[Stage], settings: &Settings) -> Option<Vec<f64>> {
    let mut left = logits.to_vec();
    left.sort_by(|a, b| b.total_cmp(a));
    for &stage in order.iter().filter(|&&stage| settings.is_on(stage)) {
        match stage {
            Stage::Temperature if settings.temperature == 0.0 => left.truncate(1),
            Stage::Temperature => left.iter_mut().for_each(|logit| *logit /= settings.temperature),
            _ => left = left[naive_filter(stage, settings.get(stage), &softmax(&left))?].to_vec(),
        }
    }
    Some(softmax(&left))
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

/// Any of the basic four, and up to two of the registry's others, at any of their stops.
fn settings() -> impl Strategy<Value = Settings> {
    let basic = (
        prop_oneof![1 => Just(0.0), 3 => Just(1.0), 8 => 0.05..3.0],
        prop_oneof![Just(0), 1..60usize],
        prop_oneof![1 => Just(1.0), 3 => 0.0..0.999],
        prop_oneof![Just(0.0), 0.0..1.0],
    );
    let others: Vec<Stage> =
        Stage::ALL.iter().copied().filter(|s| !Stage::BASIC.contains(s)).collect();
    let others = prop::sample::subsequence(others, 0..=2);
    (basic, others, any::<[Index; 5]>()).prop_map(
        |((temperature, top_k, top_p, min_p), others, stops)| {
            let basic = Settings { temperature, top_k, top_p, min_p, ..Settings::OFF };
            let parameters = others.into_iter().flat_map(Parameter::of).zip(stops.iter().cycle());
            parameters.fold(basic, |settings, (parameter, stop)| {
                settings.with(parameter, *stop.get(&parameter.info().scale.stops(60)))
            })
        },
    )
}

fn order() -> impl Strategy<Value = Vec<Stage>> {
    Just(Stage::ALL.to_vec()).prop_shuffle()
}

fn holds(bounds: Span, truth: Span) -> bool {
    bounds.low <= truth.low + 1e-9 && truth.high <= bounds.high + 1e-9
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn matches_the_naive_implementation(logits in logits(), order in order(), settings in settings()) {
        let Some(expected) = naive(&logits, &order, &settings) else { return Ok(()) };
        let engine = Engine::TEXTBOOK.reordered(&order);
        let outcome = Distribution::from_logits(logits).unwrap().apply(&engine, &settings).unwrap();
        prop_assert_eq!(outcome.size().exact(), Some(expected.len()));
        for (rank, share) in outcome.kept_listed().zip(&expected) {
            prop_assert!((outcome.after(rank).low - share).abs() < 1e-13);
        }
        prop_assert!((outcome.entropy().unwrap() * LN_2 - entropy(&expected)).abs() < 1e-11);
    }

    #[test]
    fn the_kept_band_holds_every_draw_and_all_the_chance(
        logits in logits(), order in order(), settings in settings(),
    ) {
        let engine = Engine::TEXTBOOK.reordered(&order);
        let outcome = Distribution::from_logits(logits).unwrap().apply(&engine, &settings).unwrap();
        let kept = outcome.kept_listed();
        prop_assert_eq!(outcome.size().exact(), Some(kept.len()));
        prop_assert!((outcome.after_sum(kept.clone()).low - 1.0).abs() < 1e-13);
        prop_assert!((outcome.mass().low - outcome.heated().probability(kept.clone()).low).abs() < 1e-12);
        prop_assert!(outcome.draws(1).take(20).all(|pick| matches!(pick, Pick::Rank(r) if kept.contains(&r))));
        prop_assert!(outcome.tail_draws(1, 20).all(|pick| matches!(pick, Pick::Rank(r) if !kept.contains(&r))));
    }

    #[test]
    fn top_p_keeps_the_shortest_prefix_and_grows_with_p(
        logits in logits(), settings in settings(), more in 0.0..1.0,
    ) {
        let distribution = Distribution::from_logits(logits).unwrap();
        let settings = Settings { top_k: settings.top_k, top_p: settings.top_p.min(0.999), temperature: settings.temperature, ..Settings::OFF };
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
        let engine = Engine::TEXTBOOK.reordered(&order);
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
        as_logits: bool,
    ) {
        let engine = Engine { limits: &[], ..engine.reordered(&order.unwrap_or_default()) };
        let whole = Distribution::from_logits(logits).unwrap();
        let top = softmax(whole.logits()).into_iter().take(listed).map(f64::ln);
        let part = match as_logits {
            true => Distribution::from_top_logits(whole.logits().iter().copied().take(listed)),
            false => Distribution::from_top_logprobs(top),
        }.unwrap();
        let (truth, bounds) = (whole.apply(&engine, &settings).unwrap(), part.apply(&engine, &settings).unwrap());
        prop_assert!((bounds.size().low..=bounds.size().high).contains(&truth.size().low), "{:?}", bounds.size());
        prop_assert!(holds(bounds.mass(), truth.mass()));
        for rank in 0..part.live() {
            prop_assert!(bounds.fate(rank) == Fate::Undetermined || (bounds.fate(rank) == Fate::Kept) == (truth.fate(rank) == Fate::Kept));
            prop_assert!(holds(bounds.before(rank), truth.before(rank)));
            prop_assert!(holds(bounds.after(rank), truth.after(rank)));
            prop_assert!(holds(bounds.running_sum(rank + 1), truth.running_sum(rank + 1)));
        }
    }
}
