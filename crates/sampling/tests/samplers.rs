//! The further samplers on cases that can be worked out by hand.

use nucleus_sampling::{
    Distribution, Engine, Fate, Outcome, Parameter, Pick, Settings, Span, Stage, Toss,
};

const FIVE: [f64; 5] = [0.4, 0.3, 0.2, 0.06, 0.04];

fn settings(values: &[(&str, f64)]) -> Settings {
    values
        .iter()
        .fold(Settings::OFF, |all, &(key, value)| all.with(Parameter::named(key).unwrap(), value))
}

fn apply(engine: Engine, values: &[(&str, f64)]) -> Outcome {
    Distribution::from_probabilities(FIVE).unwrap().apply(&engine, &settings(values)).unwrap()
}

fn assert_close(actual: Span, expected: f64) {
    assert!(
        (actual.low - expected).abs() + (actual.high - expected).abs() < 1e-9,
        "{actual:?} is not {expected}"
    );
}

#[test]
fn xtc_mixes_its_two_outcomes() {
    let outcome = apply(Engine::TEXTBOOK, &[("xtc_probability", 0.25)]);
    assert_eq!(outcome.toss(), Some(&Toss { stage: Stage::Xtc, chance: 0.25, cut: 0..2 }));
    assert_eq!((outcome.size().exact(), outcome.fate(0)), (Some(5), Fate::Kept));
    assert_close(outcome.after(0), 0.75 * 0.4);
    assert_close(outcome.after(2), 0.75 * 0.2 + 0.25 * 0.2 / 0.3);
    let drawn = outcome.draws(1).take(20_000).filter(|&pick| pick == Pick::Rank(2)).count();
    assert!((drawn as f64 / 20_000.0 - outcome.after(2).low).abs() < 0.01);
}

#[test]
fn xtc_at_its_edges() {
    let always = |threshold| [("xtc_probability", 1.0), ("xtc_threshold", threshold)];
    assert_eq!(apply(Engine::LLAMA_CPP, &always(0.2)).kept_listed(), 2..5);
    assert_eq!(
        apply(Engine::MLX_LM, &always(0.2)).kept_listed(),
        1..5,
        "it wants more than the threshold"
    );
    assert_eq!(apply(Engine::LLAMA_CPP, &always(0.35)).kept_listed(), 0..5, "only one reaches it");
    let greedy = [("xtc_probability", 1.0), ("temperature", 0.0)];
    assert_eq!(apply(Engine::LLAMA_CPP, &greedy).kept_listed(), 2..3);
    assert_eq!(apply(Engine::MLX_LM, &greedy).kept_listed(), 0..1);

    let holed = apply(Engine::MLX_LM, &[("xtc_probability", 0.5), ("top_k", 1.0)]);
    assert_eq!(
        [0, 1, 2].map(|rank| holed.fate(rank)),
        [Fate::Kept, Fate::Cut(Stage::TopK), Fate::Kept]
    );
    assert_eq!(holed.size().exact(), Some(2));
    assert_close(holed.mass(), 0.6);
}

#[test]
fn the_bars_are_the_reshaped_distribution() {
    let smoothed =
        apply(Engine::TEXTBOOK, &[("smoothing_factor", 0.5), ("temperature", 2.0), ("top_k", 2.0)]);
    let weights = FIVE.map(|p| (-0.5 * ((p / 0.4).ln() / 2.0).powi(2)).exp());
    assert_close(smoothed.before(3), weights[3] / weights.iter().sum::<f64>());

    let dynamic = apply(Engine::LLAMA_CPP, &[("dynatemp_range", 0.5)]);
    let temperature = 0.5 + FIVE.iter().map(|p| -p * p.ln()).sum::<f64>() / 5_f64.ln();
    let weights = FIVE.map(|p| p.powf(1.0 / temperature));
    assert_close(dynamic.temperature(), temperature);
    assert_close(dynamic.before(0), weights[0] / weights.iter().sum::<f64>());
}

#[test]
fn a_short_list_gives_bounds_or_nothing() {
    let listed = Distribution::from_top_logprobs([0.4_f64, 0.3, 0.2, 0.05].map(f64::ln)).unwrap();
    let apply =
        |values: &[(&str, f64)]| listed.apply(&Engine::TEXTBOOK, &settings(values)).unwrap();
    assert_eq!(apply(&[("epsilon_cutoff", 0.1)]).size().exact(), Some(3));
    assert_close(apply(&[("xtc_probability", 1.0)]).after(2), 0.2 / 0.3);
    assert_eq!(apply(&[("top_n_sigma", 1.0)]).fate(1), Fate::Undetermined);
    assert_eq!(apply(&[("dynatemp_range", 0.5)]).temperature(), Span { low: 0.5, high: 1.5 });
}

#[test]
fn mirostat_is_on_or_off() {
    let scale = Parameter::from(Stage::Mirostat).info().scale;
    assert_eq!([0.0, 1.0, 2.0].map(|mode| scale.holds(mode)), [true, false, true]);
}

#[test]
fn dynamic_temperature_goes_where_temperature_goes() {
    let engine =
        Engine::LLAMA_CPP.reordered(&[Stage::Mirostat, Stage::Temperature, Stage::TopNSigma]);
    assert_eq!(engine.order[..3], [Stage::Dry, Stage::Temperature, Stage::DynamicTemperature]);
    assert_eq!(engine.order[8..], [Stage::TopNSigma, Stage::Mirostat]);
}
