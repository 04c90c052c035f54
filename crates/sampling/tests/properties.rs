//! The library against a naive implementation, and its bounds against the truth they stand for.
#![cfg(not(target_arch = "wasm32"))]

mod naive;

use naive::{entropy, softmax};
use nucleus_sampling::{
    Distribution, Engine, Fate, Guide, Parameter, Pick, Settings, Span, Stage, StageResult,
};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use std::f64::consts::LN_2;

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

/// Any of the basic four, and up to three of the registry's others, at any of their stops.
fn settings() -> impl Strategy<Value = Settings> {
    let basic = (
        prop_oneof![1 => Just(0.0), 3 => Just(1.0), 8 => 0.05..3.0],
        prop_oneof![Just(0), 1..60usize],
        prop_oneof![2 => Just(1.0), 3 => 0.0..0.999],
        prop_oneof![Just(0.0), 0.0..1.0],
    );
    let others: Vec<Stage> =
        Stage::ALL.iter().copied().filter(|s| !Stage::BASIC.contains(s)).collect();
    let others = prop::sample::subsequence(others, 0..=3);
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
        let engine = Engine::TEXTBOOK.reordered(&order);
        let expected = naive::chances(&logits, &engine.order, &settings);
        let outcome = Distribution::from_logits(logits).unwrap().apply(&engine, &settings).unwrap();
        for (rank, chance) in expected.iter().enumerate() {
            prop_assert_eq!(outcome.fate(rank) == Fate::Kept, chance.is_some(), "rank {}", rank);
            prop_assert!((outcome.after(rank).low - chance.unwrap_or(0.0)).abs() < 1e-11);
        }
        let kept: Vec<f64> = expected.into_iter().flatten().collect();
        prop_assert_eq!(outcome.size().exact(), Some(kept.len()));
        prop_assert!((outcome.entropy().unwrap() * LN_2 - entropy(&kept)).abs() < 1e-10);
    }

    #[test]
    fn the_kept_band_holds_every_draw_and_all_the_chance(
        logits in logits(), order in order(), settings in settings(),
    ) {
        let engine = Engine::TEXTBOOK.reordered(&order);
        let outcome = Distribution::from_logits(logits).unwrap().apply(&engine, &settings).unwrap();
        let kept: Vec<usize> = outcome.kept_listed().filter(|&rank| outcome.fate(rank) == Fate::Kept).collect();
        prop_assert_eq!(outcome.size().exact(), Some(kept.len()));
        prop_assert!((outcome.after_sum(outcome.kept_listed()).low - 1.0).abs() < 1e-13);
        prop_assert!((outcome.mass().low - kept.iter().map(|&rank| outcome.before(rank).low).sum::<f64>()).abs() < 1e-12);
        prop_assert!(kept.iter().all(|&rank| (outcome.chance(Pick::Rank(rank)) - outcome.after(rank).low).abs() < 1e-13));
        prop_assert!(outcome.draws(1).take(20).all(|pick| matches!(pick, Pick::Rank(r) if kept.contains(&r))));
        prop_assert!(outcome.tail_draws(1, 20).all(|pick| matches!(pick, Pick::Rank(r) if !kept.contains(&r))));
    }

    #[test]
    fn a_floor_is_drawn_between_the_last_bar_above_it_and_the_next(logits in logits(), order in order(), settings in settings()) {
        let engine = Engine::TEXTBOOK.reordered(&order);
        let settings = Settings { temperature: settings.temperature.max(0.01), ..settings };
        let outcome = Distribution::from_logits(logits).unwrap().apply(&engine, &settings.without(Stage::Xtc)).unwrap();
        for StageResult { given, left, guide, .. } in outcome.stages() {
            let Guide::Floor(floor) = guide else { continue };
            let (height, end) = (outcome.height_of(*floor).low, left.end.low);
            prop_assert!(left.size().low == 1 || outcome.before(end - 1).low >= height - 1e-9);
            prop_assert!(left == given || outcome.before(end).low <= height + 1e-9);
        }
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
        prop_assert!(holds(bounds.temperature(), truth.temperature()));
        prop_assert!(holds(bounds.mass(), truth.mass()));
        for rank in 0..part.live() {
            prop_assert!(bounds.fate(rank) == Fate::Undetermined || (bounds.fate(rank) == Fate::Kept) == (truth.fate(rank) == Fate::Kept));
            prop_assert!(holds(bounds.before(rank), truth.before(rank)));
            prop_assert!(holds(bounds.after(rank), truth.after(rank)));
            prop_assert!(holds(bounds.running_sum(rank + 1), truth.running_sum(rank + 1)));
        }
    }
}
