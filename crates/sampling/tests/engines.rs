//! What five real engines kept, as recorded by `tests/engines/record.py` in the project's root.
#![cfg(not(target_arch = "wasm32"))]

use nucleus_sampling::decoding::{Lexicon, Plan, Strategy};
use nucleus_sampling::{Context, Distribution, Engine, Parameter, Settings, Stage};
use serde_json::Value;
use std::collections::HashMap;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/engines");

fn read(name: &str) -> Distribution {
    let bytes = std::fs::read(format!("{FOLDER}/{name}")).unwrap();
    Distribution::from_logits(npyz::NpyFile::new(&bytes[..]).unwrap().into_vec::<f32>().unwrap())
        .unwrap()
}

fn cases(name: &str, count: usize) -> Vec<Value> {
    let lines = std::fs::read_to_string(format!("{FOLDER}/{name}")).unwrap();
    assert_eq!(lines.lines().count(), count);
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

fn engine(case: &Value) -> Engine {
    match Engine::named(text(&case["engine"])).unwrap() {
        // Without a GPU only its fallback runs.
        engine if engine == Engine::VLLM => Engine { keeps_ties: &[Stage::TopK], ..engine },
        engine => engine,
    }
}

fn settings(values: &Value) -> Settings {
    Parameter::all().fold(Settings::OFF, |settings, parameter| {
        values[parameter.info().key]
            .as_f64()
            .map_or(settings, |value| settings.with(parameter, value))
    })
}

/// The logits that cases name, each ranked once.
#[derive(Default)]
struct Files(HashMap<String, Distribution>);

impl Files {
    fn of(&mut self, case: &Value) -> &Distribution {
        let name = text(&case["logits"]);
        self.0.entry(name.into()).or_insert_with(|| read(name))
    }
}

#[test]
fn the_further_samplers_keep_what_the_engines_kept() {
    let mut files = Files::default();
    for case in cases("samplers.jsonl", 467) {
        let outcome = files.of(&case).apply(&engine(&case), &settings(&case["settings"])).unwrap();
        let (kept, best) = (outcome.size().exact().unwrap(), outcome.band().start.low);
        // The engines sum in float32.
        assert!((kept as f64 / number(&case["kept"]) - 1.0).abs() <= 0.005, "kept {kept}: {case}");
        assert_eq!(best as f64, number(&case["best_rank"]), "{case}");
        assert!(
            (outcome.after(best).low / number(&case["best_probability"]) - 1.0).abs() <= 0.005,
            "{case}"
        );
    }
}

struct Words<'a>(Vec<&'a str>);

impl Lexicon for Words<'_> {
    fn token_bytes(&self, id: u32) -> Option<&[u8]> {
        self.0.get(id as usize).map(|word| word.as_bytes())
    }

    fn end_tokens(&self) -> &[u32] {
        &[]
    }
}

#[test]
fn dry_and_no_repeat_ngram_push_down_what_the_engines_did() {
    let mut files = Files::default();
    for case in cases("repeats.jsonl", 90) {
        let plan = Plan {
            engine: engine(&case),
            settings: settings(&case["settings"]),
            ..Plan::new(Strategy::Greedy, 1)
        };
        let tokens: Vec<u32> = items(&case["text"]).map(|id| number(id) as u32).collect();
        let (raw, words) = (files.of(&case), Words(items(&case["words"]).map(text).collect()));
        let seen =
            plan.prepare(&words, raw, Context { tokens: &tokens, prompt_length: 1 }).unwrap();
        for (id, expected) in (0..).zip(items(&case["taken_off"])) {
            let logit = |of: &Distribution| of.logit(of.rank_of(id));
            let (taken, expected) = (
                logit(raw) - logit(&seen.distribution),
                expected.as_f64().unwrap_or(f64::INFINITY),
            );
            assert!(taken == expected || (taken - expected).abs() < 1e-3, "token {id}: {case}");
            assert_eq!(seen.penalised.contains(&id), expected > 0.0, "token {id}: {case}");
        }
    }
}

#[test]
fn mirostat_follows_llama_cpp_through_a_text() {
    let mut files = Files::default();
    for case in cases("mirostat.jsonl", 10) {
        // With Mirostat on, llama.cpp runs no other filter.
        let (settings, mut chances) =
            (Settings { top_k: 2, ..settings(&case["settings"]) }, Vec::new());
        for step in items(&case["steps"]) {
            let distribution = files.of(step);
            let outcome = distribution.apply_after(&engine(&case), &settings, &chances).unwrap();
            let kept = outcome.size().low as f64;
            assert!(
                (kept / number(&step["kept"]) - 1.0).abs() <= 0.005,
                "kept {kept} at {step}: {case}"
            );
            chances.push(outcome.after(distribution.rank_of(number(&step["drawn"]) as u32)).low);
        }
    }
}

#[test]
fn every_recorded_case_matches() {
    let mut files = Files::default();
    for case in cases("cases.jsonl", 875) {
        let (distribution, engine, mut settings) =
            (files.of(&case), engine(&case), settings(&case));
        if engine == Engine::MLX_LM && settings.top_k >= distribution.vocabulary_listed() {
            // mlx-lm refuses such a k, so the recorder turned it off.
            settings.top_k = 0;
        }
        let outcome = distribution.apply(&engine, &settings).unwrap();

        let kept = outcome.size().exact().unwrap() as f64;
        let allowed = number(&case["kept_range"][0])..=number(&case["kept_range"][1]);
        assert!(allowed.contains(&kept), "kept {kept}: {case}");
        for (rank, top) in items(&case["top"]).enumerate() {
            assert!((outcome.after(rank).low / number(&top[1]) - 1.0).abs() < 1e-3, "{case}");
            assert!(
                case["logits"] == "ties.npy"
                    || f64::from(distribution.ids()[rank]) == number(&top[0]),
                "{case}"
            );
        }
    }
}

#[test]
fn real_nuclei_grow_with_temperature() {
    let cases = [
        ("peaked.npy", [1, 1, 74, 5_646]),
        ("flat.npy", [70, 969, 5_304, 12_186]),
        ("two-answers.npy", [2, 2, 53, 4_984]),
    ];
    for (file, expected) in cases {
        let distribution = read(file);
        let settings = Settings { top_p: 0.9, ..Settings::OFF };
        let size = |temperature| {
            distribution.heat(temperature).size(&Engine::TEXTBOOK, &settings).unwrap().low
        };
        assert_eq!([0.7, 1.0, 1.5, 2.0].map(size), expected, "{file}");
    }
}
