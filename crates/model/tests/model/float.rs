//! The float32 model against Transformers, and against what it once recorded.

use crate::{
    assert_close, base_prompts, ids, load, read, recorded_logits, recorded_runs, recordings,
};
use nucleus_data::{Ending, Preview, Request, Vocabulary, decode};
use nucleus_model::{Float, Runner};
use nucleus_sampling::Distribution;
use nucleus_sampling::decoding::Strategy;

/// Float32 sums differ by about half of this with the order that they are taken in.
const ROUNDING: f32 = 1e-4;

#[derive(Debug, serde::Deserialize)]
struct Case {
    prompt: String,
    width: usize,
    repetition_penalty: f64,
    max_tokens: usize,
    prompt_tokens: Vec<u32>,
    generated: Vec<u32>,
}

fn assert_matches_transformers(width: usize, strategy: Strategy) {
    let mut model = load::<Float>();
    let end_token = model.info().end_tokens[0];
    let lines = include_str!("../decoded/expected.jsonl").lines();
    let cases = lines.map(|line| serde_json::from_str::<Case>(line).unwrap());
    let cases: Vec<Case> = cases.filter(|case| case.width == width).collect();
    assert!(cases.iter().any(|case| case.generated.ends_with(&[end_token])));
    for case in cases {
        assert_eq!(model.encode(&case.prompt).unwrap(), case.prompt_tokens);
        let mut request = Request::new(&case.prompt, strategy, case.max_tokens);
        request.penalties.repetition = case.repetition_penalty;
        let run = Runner::complete(&mut model, request).unwrap();
        let mut generated = ids(&run);
        generated.extend((run.ending == Some(Ending::EndToken)).then_some(end_token));
        assert_eq!(generated, case.generated, "{case:?}");
    }
}

#[test]
fn greedy_matches_transformers() {
    assert_matches_transformers(1, Strategy::Greedy);
}

#[test]
fn beam_search_matches_transformers() {
    assert_matches_transformers(4, Strategy::Beam { width: 4 });
}

#[test]
fn the_model_and_the_examples_match_the_reference_logits() {
    let (mut model, prompts) = (load::<Float>(), base_prompts());
    for name in ["peaked", "flat", "two-answers"] {
        let file = read(&format!("tests/engines/{name}.npy"));
        let reference: Vec<f32> = npyz::NpyFile::new(&file[..]).unwrap().into_vec().unwrap();
        let tokens = model.encode(&prompts[name]).unwrap();
        assert_close(&model.logits(&tokens).unwrap(), &reference, ROUNDING);
        assert_close(&recorded_logits(name), &reference, ROUNDING);
    }
}

#[test]
fn the_recordings_are_the_models() {
    let mut model = load::<Float>();
    let vocabulary: Vocabulary = decode(&read("assets/vocabulary.bin")).unwrap();
    assert!(&vocabulary == model.vocabulary());

    for (name, prompt) in recordings().examples {
        // The models share a vocabulary, so the small one can check the others' previews.
        let (tokens, logits) = (model.encode(&prompt.templated()).unwrap(), recorded_logits(&name));
        if prompt.model == model.info() {
            assert_close(&model.logits(&tokens).unwrap(), &logits, ROUNDING);
        }
        let distribution = Distribution::from_logits(logits).unwrap();
        let preview = decode(&read(&format!("assets/examples/{name}.preview")));
        assert!(preview == Some(Preview::new(prompt, &tokens, &distribution, &vocabulary)));
    }
    for run in recorded_runs("facts") {
        assert_eq!(ids(&Runner::complete(&mut model, run.request.clone()).unwrap()), ids(&run));
    }
}
