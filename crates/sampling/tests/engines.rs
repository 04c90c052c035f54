//! What five real engines kept, as recorded by `tests/engines/record.py` in the project's root.
#![cfg(not(target_arch = "wasm32"))]

use nucleus_sampling::{Distribution, Engine, Settings};
use serde_json::Value;
use std::collections::HashMap;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/engines");

fn read(name: &str) -> Distribution {
    let bytes = std::fs::read(format!("{FOLDER}/{name}")).unwrap();
    Distribution::from_logits(npyz::NpyFile::new(&bytes[..]).unwrap().into_vec::<f32>().unwrap())
        .unwrap()
}

#[test]
fn every_recorded_case_matches() {
    let cases = std::fs::read_to_string(format!("{FOLDER}/cases.jsonl")).unwrap();
    assert_eq!(cases.lines().count(), 875);
    let mut files = HashMap::new();
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let number = |value: &Value| value.as_f64().unwrap();
        let file = case["logits"].as_str().unwrap();
        let distribution = files.entry(file.to_owned()).or_insert_with(|| read(file));
        let engine = Engine::named(case["engine"].as_str().unwrap()).unwrap();
        let mut settings = Settings {
            temperature: number(&case["temperature"]),
            top_k: number(&case["top_k"]) as usize,
            top_p: number(&case["top_p"]),
            min_p: number(&case["min_p"]),
            ..Settings::OFF
        };
        if engine == Engine::MLX_LM && settings.top_k >= distribution.vocabulary_listed() {
            // mlx-lm refuses such a k, so the recorder turned it off.
            settings.top_k = 0;
        }
        let outcome = distribution.apply(&engine, &settings).unwrap();

        let kept = outcome.size().exact().unwrap() as f64;
        let allowed = number(&case["kept_range"][0])..=number(&case["kept_range"][1]);
        assert!(allowed.contains(&kept), "kept {kept}: {line}");
        for (rank, top) in case["top"].as_array().unwrap().iter().enumerate() {
            assert!((outcome.after(rank).low / number(&top[1]) - 1.0).abs() < 1e-3, "{line}");
            assert!(
                file == "ties.npy" || f64::from(distribution.ids()[rank]) == number(&top[0]),
                "{line}"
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
