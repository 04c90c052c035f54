//! What other programs call the settings, beyond the spellings in the registry of samplers.

use nucleus_sampling::{Engine, Parameter, Stage};

/// Each penalty's link key, and its value when off.
pub const PENALTIES: [(&str, f64); 3] =
    [("repetition_penalty", 1.0), ("frequency_penalty", 0.0), ("presence_penalty", 0.0)];

const ALIASES: [(&str, &str); 11] = [
    ("repeat_penalty", "repetition_penalty"),
    ("rep_pen", "repetition_penalty"),
    ("freq_pen", "frequency_penalty"),
    ("presence_pen", "presence_penalty"),
    ("mirostat_mode", "mirostat"),
    ("nsigma", "top_n_sigma"),
    ("top_nsigma", "top_n_sigma"),
    ("tfs_z", "tfs"),
    ("dynamic_temperature", "dynatemp"),
    ("quadratic_sampling", "smoothing"),
    ("nucleus", "top_p"),
];

/// Names that only one engine uses.
pub const MARKS: [(&Engine, &[&str]); 3] = [
    (&Engine::OLLAMA, &["num_predict", "num_ctx"]),
    (&Engine::LLAMA_CPP, &["n_predict", "samplers", "repeat_penalty", "cache_prompt", "n_probs"]),
    (
        &Engine::TRANSFORMERS,
        &["do_sample", "transformers_version", "eos_token_id", "max_new_tokens"],
    ),
];

/// Settings that change what is drawn and have no model here, with the value that is off. An empty
/// value, `false` and 0 are off for all.
pub const UNMODELLED: [(&str, &str); 26] = [
    ("logit_bias", ""),
    ("sequence_bias", ""),
    ("bad_words_ids", ""),
    ("suppress_tokens", ""),
    ("banned_tokens", ""),
    ("banned_strings", ""),
    ("ignore_eos", ""),
    ("min_length", ""),
    ("min_keep", "1"),
    ("num_beams", "1"),
    ("penalty_alpha", ""),
    ("guidance_scale", "1"),
    ("encoder_rep_pen", "1"),
    ("smoothing_curve", "1"),
    ("adaptive_target", "-1"),
    ("dry_penalty_last_n", "-1"),
    ("dry_sequence_breaker", ""),
    ("rep_pen_decay", ""),
    ("skew", ""),
    ("sampler_order", ""),
    ("grammar", ""),
    ("grammar_file", ""),
    ("grammar_string", ""),
    ("json_schema", ""),
    ("response_format", ""),
    ("structured_outputs", ""),
];

/// The letters of llama.cpp's `--sampler-seq`.
pub const LETTERS: [(char, &str); 9] = [
    ('e', "penalties"),
    ('d', "dry"),
    ('s', "top_n_sigma"),
    ('k', "top_k"),
    ('y', "typ_p"),
    ('p', "top_p"),
    ('m', "min_p"),
    ('x', "xtc"),
    ('t', "temperature"),
];

fn usual(name: &str) -> &str {
    let spelled = |parameter: &Parameter| {
        parameter.info().spellings.iter().any(|spelling| spelling.1 == name)
    };
    let alias = ALIASES.iter().find(|alias| alias.0 == name).map(|alias| alias.1);
    alias.or(Parameter::all().find(spelled).map(|parameter| parameter.info().key)).unwrap_or(name)
}

/// The link key for a setting.
pub fn key(name: &str) -> Option<&'static str> {
    let keys = Parameter::all().map(|parameter| parameter.info().key);
    let usual = usual(name);
    keys.chain(PENALTIES.map(|penalty| penalty.0)).find(|&key| key == usual)
}

/// The stage for a name in an order.
pub fn stage(name: &str) -> Option<Stage> {
    let spelled =
        |stage: &Stage| stage.sampler().spellings.iter().any(|spelling| spelling.1 == name);
    Stage::named(usual(name)).or(Stage::ALL.iter().copied().find(spelled))
}

/// One of `names` that shows them to be settings, since no model has it as a token.
pub fn telling<'a>(mut names: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    const OTHERS: [&str; 7] = [
        "do_sample",
        "max_tokens",
        "max_new_tokens",
        "max_output_tokens",
        "n_predict",
        "num_predict",
        "eos_token_id",
    ];
    // These are words too, so they count only in one another's company.
    let are_words = names
        .clone()
        .all(|name| ["temperature", "seed", "model", "engine", "tfs", "mirostat"].contains(&name));
    names.find(|name| {
        OTHERS.contains(name) || (are_words || name.contains('_')) && key(name).is_some()
    })
}
