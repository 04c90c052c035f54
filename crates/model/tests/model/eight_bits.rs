//! The 8-bit model: how far it is from float32, and that it is repeatable.

use crate::{assert_close, base_prompts, ids, load, read, recorded_logits, recorded_runs};
use nucleus_model::{Float, Matrix, Quantised};
use nucleus_sampling::{Distribution, Engine, Settings};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn probabilities(logits: &[f32]) -> Vec<f64> {
    let total: f64 = logits.iter().map(|&logit| f64::from(logit).exp()).sum();
    logits.iter().map(|&logit| f64::from(logit).exp() / total).collect()
}

fn nucleus(logits: &[f32]) -> usize {
    let distribution = Distribution::from_logits(logits.iter().copied()).unwrap();
    let settings = Settings { top_p: 0.9, ..Settings::OFF };
    distribution.apply(&Engine::TEXTBOOK, &settings).unwrap().size().low
}

/// The Kullback-Leibler divergence in nats, and the total variation distance.
fn distance(exact: &[f32], rough: &[f32]) -> (f64, f64) {
    let pairs = probabilities(exact).into_iter().zip(probabilities(rough));
    pairs.fold((0.0, 0.0), |(divergence, variation), (p, q)| {
        (divergence + p * (p / q).ln(), variation + (p - q).abs() / 2.0)
    })
}

/// Room for another processor's rounding, as a factor on a documented distance.
const SLACK: f64 = 1.1;

/// The figures in the example's row of the table in docs/model.md.
fn documented(example: &str) -> Vec<f64> {
    let manual = String::from_utf8(read("docs/model.md")).unwrap();
    let row = manual.lines().find(|line| line.starts_with(&format!("| `{example}` "))).unwrap();
    row.split('|').filter_map(|cell| cell.trim().parse().ok()).collect()
}

/// Like the next test, it prints its figures in docs/model.md under `--nocapture`.
#[test]
fn the_distance_is_small_on_the_examples() {
    let mut model = load::<Quantised>();
    for (name, prompt) in base_prompts() {
        let exact = recorded_logits(&name);
        let rough = model.logits(&model.encode(&prompt).unwrap()).unwrap();
        let (divergence, variation) = distance(&exact, &rough);
        let (before, after) = (nucleus(&exact), nucleus(&rough));
        println!("| `{name}` | {divergence:.5} | {variation:.4} | {before} | {after} |");
        let row = documented(&name);
        // Half of the table's last digit is added.
        assert!(divergence < row[0] * SLACK + 5e-6 && variation < row[1] * SLACK + 5e-5, "{name}");
        assert_eq!(before as f64, row[2], "{name}");
        assert!((after as f64 - row[3]).abs() <= row[3] / 100.0, "{name}");
    }
}

#[test]
fn the_distance_stays_small_along_a_text() {
    let (mut exact, mut rough) = (load::<Float>(), load::<Quantised>());
    let top_p = &recorded_runs("strategies")[4];
    let mut tokens = exact.encode(&top_p.request.prompt).unwrap();
    let mut distances = Vec::new();
    for id in ids(top_p) {
        tokens.push(id);
        distances.push(distance(&exact.logits(&tokens).unwrap(), &rough.logits(&tokens).unwrap()));
    }
    let (divergences, variations): (Vec<f64>, Vec<f64>) = distances.into_iter().unzip();
    let documented = [("KL", divergences, 0.0015, 0.0033), ("TV", variations, 0.0205, 0.0319)];
    for (name, values, documented_mean, documented_worst) in documented {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let worst = values.iter().copied().fold(0.0, f64::max);
        println!("{name} over {} positions: mean {mean:.4}, worst {worst:.4}", values.len());
        assert!(mean < documented_mean * SLACK && worst < documented_worst * SLACK, "{name}");
    }
}

#[test]
fn logits_do_not_depend_on_how_the_text_was_reached() {
    let runs = recorded_runs("strategies");
    // Longer than one chunk of the forward pass, and not a whole number of batches.
    let text = [&ids(&runs[0])[..], &ids(&runs[1])[..11]].concat();
    let at_once = load::<Quantised>().logits(&text).unwrap();

    let mut model = load::<Quantised>();
    let early = model.logits(&text[..2]).unwrap();
    for length in [3, 4, 9, 30, 69, 70] {
        model.logits(&text[..length]).unwrap();
        model.logits(&[&text[..length], &[7, 8, 9]].concat()).unwrap();
    }
    assert_close(&model.logits(&text).unwrap(), &at_once, 0.0);
    assert_close(&model.logits(&text[..2]).unwrap(), &early, 0.0);
}

const ROWS: usize = 16;
const COLUMNS: usize = 64;

fn both(weights: &[f32]) -> (Quantised, Float) {
    let bf16 = |weight: &f32| ((weight.to_bits() >> 16) as u16).to_le_bytes();
    let bytes: Vec<u8> = weights.iter().flat_map(bf16).collect();
    (Quantised::from_bf16(&bytes, COLUMNS), Float::from_bf16(&bytes, COLUMNS))
}

#[test]
fn the_largest_sums_do_not_overflow() {
    for (weight, input) in [(127.0, 1.0), (-127.0, 1.0), (-127.0, -1.0), (0.0, 1.0), (1.0, 0.0)] {
        let product = both(&[weight; ROWS * COLUMNS]).0.multiply(&[input; COLUMNS]);
        assert_close(&product, &[weight * input * COLUMNS as f32; ROWS], 0.01);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..<_>::default() })]

    #[test]
    fn products_are_within_rounding_of_float32(
        weights in vec(-1f32..1.0, ROWS * COLUMNS),
        inputs in vec(vec(-1f32..1.0, COLUMNS), 1..10),
    ) {
        let (quantised, float) = both(&weights);
        for row in 0..ROWS {
            assert_close(&quantised.row(row), &float.row(row), 0.51 / 127.0);
        }
        let together = quantised.multiply(&inputs.concat());
        assert_close(&together, &float.multiply(&inputs.concat()), 0.06);
        let apart: Vec<f32> = inputs.iter().flat_map(|input| quantised.multiply(input)).collect();
        assert_close(&together, &apart, 0.0);
    }
}
