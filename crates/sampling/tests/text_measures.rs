//! The measures of a text against a plain calculation, and their bounds against the whole truth.
#![cfg(not(target_arch = "wasm32"))]

use nucleus_sampling::{
    Distribution, Engine, Parameter, Pick, PositionMeasures, Settings, Span, Stage, TextMeasures,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const LONG_SHOT: f64 = 0.004;

/// Falling logprobs, and the rank of the actual token.
type Position = (Vec<f64>, usize);

fn normalised(weights: impl Iterator<Item = f64> + Clone) -> Vec<f64> {
    let total: f64 = weights.clone().sum();
    weights.map(|weight| weight / total).collect()
}

fn texts() -> impl Strategy<Value = Vec<Position>> {
    let position = (vec(0f64..3.0, 30..60), any::<Index>()).prop_map(|(mut roots, actual)| {
        roots.sort_by(|a, b| b.total_cmp(a));
        let shares = normalised(roots.iter().map(|root| (root * root).exp()));
        (shares.into_iter().map(f64::ln).collect(), actual.index(30))
    });
    vec(position, 1..5)
}

/// With `listed`, as an API would list each position.
fn measured(
    text: &[Position],
    engine: &Engine,
    settings: &Settings,
    listed: Option<usize>,
) -> Option<TextMeasures> {
    let mut measures = TextMeasures::default();
    for (logprobs, rank) in text {
        let distribution = match listed {
            Some(count) => Distribution::from_top_logprobs(logprobs[..count].iter().copied()),
            None => Distribution::from_logprobs(logprobs.iter().copied()),
        };
        let outcome = distribution.unwrap().apply(engine, settings).ok()?;
        let is_unlisted = listed.is_some_and(|count| *rank >= count);
        let actual = if is_unlisted { Pick::Unlisted } else { Pick::Rank(*rank) };
        measures.add(&PositionMeasures::of(&outcome, Some(actual), LONG_SHOT));
    }
    Some(measures)
}

fn holds(bounds: Span, value: f64) -> bool {
    bounds.low - 1e-9 <= value && value <= bounds.high + 1e-9
}

#[test]
fn a_list_that_holds_the_nucleus_gives_exact_measures() {
    let text = [
        ([0.6f64, 0.3, 0.05].map(f64::ln).into(), 2),
        ([0.95f64, 0.02, 0.01].map(f64::ln).into(), 0),
    ];
    let settings = Settings { top_p: 0.8, ..Settings::OFF };
    let measures = measured(&text, &Engine::TEXTBOOK, &settings, Some(3)).unwrap();
    assert!(measures.is_determined());
    assert_eq!(
        (measures.forced.low, measures.cut.low, measures.long_shot_chance.high),
        (1, 1, 0.0)
    );
    assert!((measures.choices().low - 1.374_73).abs() < 1e-5);
    assert!(!measured(&text, &Engine::TEXTBOOK, &Settings::OFF, Some(3)).unwrap().is_determined());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), ..<_>::default() })]

    #[test]
    fn they_match_a_plain_calculation(text in texts(), temperature in 0.2f64..2.0, top_p in 0.3f64..1.0) {
        let (mut forced, mut cut, mut no_long_shot, mut entropy) = (0, 0, 1.0, 0.0);
        for (logprobs, actual) in &text {
            let heated = normalised(logprobs.iter().map(|logprob| (logprob / temperature).exp()));
            let kept = (1..).find(|&count| heated[..count].iter().sum::<f64>() >= top_p).unwrap();
            let chances = normalised(heated[..kept].iter().copied());
            let long_shots = chances.iter().zip(logprobs).filter(|(_, raw)| raw.exp() < LONG_SHOT);
            forced += usize::from(kept == 1);
            cut += usize::from(*actual >= kept);
            no_long_shot *= 1.0 - long_shots.map(|(chance, _)| chance).sum::<f64>();
            entropy -= chances.iter().map(|chance| chance * chance.ln()).sum::<f64>();
        }
        let settings = Settings { temperature, top_p, ..Settings::OFF };
        let measures = measured(&text, &Engine::TEXTBOOK, &settings, None).unwrap();
        prop_assert!(measures.is_determined());
        prop_assert_eq!((measures.forced.low, measures.cut.low), (forced, cut));
        prop_assert!(holds(measures.long_shot_chance, 1.0 - no_long_shot));
        prop_assert!(holds(measures.choices(), (entropy / text.len() as f64).exp()));
    }

    #[test]
    fn a_lists_bounds_hold_the_truth(
        text in texts(),
        listed in 1usize..25,
        temperature in prop_oneof![Just(1.0), 0.2f64..2.0],
        top_p in prop_oneof![Just(1.0), 0.3f64..1.0],
        stage in select(Stage::ALL),
        engine in select(Engine::ALL.to_vec()),
    ) {
        let usual = Parameter::from(stage).info().usual;
        let settings = Settings { temperature, top_p, ..Settings::OFF.with(stage, usual) };
        let both = [None, Some(listed)].map(|listed| measured(&text, &engine, &settings, listed));
        if let [Some(truth), Some(bounds)] = both {
            prop_assert!((bounds.forced.low..=bounds.forced.high).contains(&truth.forced.low));
            prop_assert!((bounds.cut.low..=bounds.cut.high).contains(&truth.cut.low));
            prop_assert!(holds(bounds.long_shot_chance, truth.long_shot_chance.low), "{bounds:?} {truth:?}");
            prop_assert!(holds(bounds.choices(), truth.choices().low), "{bounds:?} {truth:?}");
        }
    }
}
