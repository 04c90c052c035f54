//! Settings, as each engine's users have them written down.

use crate::support::{read, shown, try_read};
use nucleus_data::{Message, Preset, Unread};

#[track_caller]
fn preset(text: &str) -> Preset {
    match try_read(&[text.as_bytes()]) {
        Err(Unread::Settings(preset)) => preset,
        other => panic!("{:?} from {text}", other.map(|_| "a distribution")),
    }
}

/// Like `ollama: top_k=20 | preset.ignored stop`, with `+` for settings that are not a whole request.
fn described(text: &str) -> String {
    let Preset { engine, is_whole, values, notes, .. } = preset(text);
    let values: Vec<String> = values.iter().map(|(key, value)| format!(" {key}={value}")).collect();
    let note = |note: &Message| {
        format!(" | {} {}", note.key, note.values.first().map_or("", |value| &value.1))
    };
    let notes: String = notes.iter().map(note).collect();
    format!(
        "{}{}{}{notes}",
        engine.unwrap_or_default(),
        if is_whole { ":" } else { "+" },
        values.concat()
    )
}

fn value(preset: &Preset, key: &str) -> Option<f64> {
    preset.values.iter().find(|value| value.0 == key).map(|value| value.1)
}

fn order(preset: &Preset) -> String {
    preset.order.iter().map(|stage| stage.name()).collect::<Vec<_>>().join(",")
}

#[test]
fn each_form_sets_its_engine_and_values() {
    let cases = [
        (r#"{"temperature": 0.6, "top_p": 0.95}"#, "+ temperature=0.6 top_p=0.95"),
        ("temperature: 0.6\nmin_p: 0.05", "+ temperature=0.6 min_p=0.05"),
        (r#"{"engine": "vllm", "xtc_threshold": 0.2}"#, "vllm+ xtc_threshold=0.2"),
        (
            r#"{"do_sample": true, "eos_token_id": [1, 2], "top_k": 20, "top_h": null, "num_beams": 4}"#,
            "transformers: top_k=20 | preset.unmodelled num_beams | preset.ignored eos_token_id",
        ),
        (
            r#"{"model": "m", "messages": [{"content": "top_p: 0.1"}], "temperature": 0.2, "logit_bias": {"5": 1}}"#,
            ": temperature=0.2 | preset.unmodelled logit_bias | preset.ignored model, messages",
        ),
        (
            r#"{"contents": [], "generationConfig": {"topK": 64}}"#,
            ": top_k=64 | preset.ignored contents",
        ),
        (
            r#"{"options": {"topK": 5, "mirostat": 2}}"#,
            "ollama: top_k=5 mirostat=0 | preset.lacked mirostat",
        ),
        (r#"{"sampling_params": {"top_k": -1}}"#, "sglang: top_k=0"),
        (
            "curl localhost:8080/completion \\\n -d '{\"n_predict\": 9, \"typical_p\": 0.5}'",
            "llama.cpp: typical_p=0.5 | preset.ignored n_predict",
        ),
        (
            "llama-cli -m a.gguf --temp 0.6 \\\n --top-nsigma -1 --dynatemp-exp 2 --mirostat 1 --jinja --min-p=0",
            "llama.cpp: temperature=0.6 top_n_sigma=0 min_p=0 mirostat=0 | preset.unmodelled mirostat 1 | preset.ignored m, jinja",
        ),
        ("Temperature 0.7\nTop P 0.8\nTop K  20", "+ temperature=0.7 top_p=0.8 top_k=20"),
        ("Temperature=0.6, TopP=0.95, and MinP=0", "+ temperature=0.6 top_p=0.95 min_p=0"),
        (
            r#"vllm serve m --override-generation-config '{"temperature":0.5}'"#,
            "vllm: temperature=0.5",
        ),
        ("--temp 0.7", "llama.cpp: temperature=0.7"),
        ("--xtc-probability 0.5 --xtc-threshold 1", "llama.cpp: xtc_probability=0"),
        (
            "--repeat-penalty 1.1 --repeat-last-n 256",
            "llama.cpp: repetition_penalty=1.1 | preset.unmodelled repeat_last_n 256",
        ),
        ("mlx_lm.generate --temp 1 --top-k 3", "mlx-lm: temperature=1 top_k=3"),
        (
            "FROM qwen3\nSYSTEM \"\"\"\nPARAMETER top_k 1\nIt's\"\"\"\nPARAMETER temperature 0.6\nparameter stop \"x\"",
            "ollama: temperature=0.6 | preset.ignored stop",
        ),
        ("SamplingParams(temperature=0.6, seed=1)", "vllm: temperature=0.6 | preset.ignored seed"),
        (
            "model.generate(**inputs,\n do_sample=True, # top_k=2\n top_p=0.8)",
            "transformers: top_p=0.8",
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(described(text), expected, "{text}");
    }
}

#[test]
fn transformers_is_greedy_unless_told_to_sample() {
    let greedy = preset(r#"{"eos_token_id": 2, "temperature": 0.6, "no_repeat_ngram_size": 3}"#);
    let values = ["top_k", "temperature", "no_repeat_ngram_size"].map(|key| value(&greedy, key));
    assert_eq!((values, &*greedy.notes[0].key), ([1.0, 1.0, 3.0].map(Some), "preset.greedy"));
}

#[test]
fn llama_cpp_runs_only_the_samplers_in_its_list() {
    for list in ["--samplers 'temperature;min_p;typ_p'", "--sampler-seq tmy"] {
        let listed =
            preset(&format!("{list} --min-p 0.1 --dry-multiplier 0.8 --repeat-penalty 1.2"));
        assert_eq!(order(&listed), "temperature,min_p,typical_p");
        let values = ["min_p", "top_k", "dry_multiplier", "repetition_penalty"]
            .map(|key| value(&listed, key));
        assert_eq!(values, [0.1, 0.0, 0.0, 1.0].map(Some));
    }
    assert!(
        described("--samplers 'top_k;dry' --dry-multiplier 1")
            .ends_with("unmodelled samplers: …;dry")
    );
}

#[test]
fn a_silly_tavern_preset_has_units_and_an_order_of_its_own() {
    let tavern = preset(
        r#"{"temp": 1.3, "temperature_last": true, "rep_pen": 1.1, "eta_cutoff": 3, "dynatemp": true,
            "min_temp": 0.8, "max_temp": 1.4, "mirostat_mode": 0, "mirostat_tau": 40, "smoothing_curve": 1.0,
            "sampler_priority": ["dry", "temperature", "quadratic_sampling", "min_p", "top_k"], "samplers": ["top_k"]}"#,
    );
    let keys =
        ["temperature", "dynatemp_range", "eta_cutoff", "repetition_penalty", "mirostat_tau"];
    assert_eq!(
        keys.map(|key| value(&tavern, key)),
        [Some(1.1), Some(0.3), Some(0.0003), Some(1.1), None]
    );
    assert_eq!(order(&tavern), "min_p,top_k,temperature,smoothing");
    assert_eq!(tavern.notes, [Message::new("preset.silly_tavern")]);
}

#[test]
fn tokens_that_are_also_names_of_settings_stay_tokens() {
    assert_eq!(shown(&read(r#"{"temperature": 0.6, "heat": 0.4}"#), 0), "temperature 0.6|heat 0.4");
    assert_eq!(shown(&read("typical\t0.6\nmodel\t0.4"), 0), "typical 0.6|model 0.4");
}
