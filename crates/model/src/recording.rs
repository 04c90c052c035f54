//! What is recorded in `assets/`, as its data files list it.

use nucleus_data::Request;
use nucleus_sampling::decoding::Strategy;
use nucleus_sampling::{Penalties, Settings};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

/// The contents of `examples/prompts.json` and `runs/requests.json`.
pub struct Recordings {
    /// Each example's prompt, by name.
    pub prompts: BTreeMap<String, String>,
    /// The requests of each file of runs, by name.
    pub requests: BTreeMap<String, Vec<Request>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Series {
    example: String,
    max_tokens: usize,
    runs: Vec<Variant>,
}

/// What a run has that is not off.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    strategy: Strategy,
    seed: Option<u64>,
    top_k: Option<usize>,
    top_p: Option<f64>,
    min_p: Option<f64>,
    repetition_penalty: Option<f64>,
    choices: Option<Vec<String>>,
}

impl Variant {
    fn request(self, prompt: &str, max_tokens: usize) -> Request {
        let off = Request::new(prompt, self.strategy, max_tokens);
        let settings = Settings {
            top_k: self.top_k.unwrap_or(off.settings.top_k),
            top_p: self.top_p.unwrap_or(off.settings.top_p),
            min_p: self.min_p.unwrap_or(off.settings.min_p),
            ..off.settings
        };
        let repetition = self.repetition_penalty.unwrap_or(off.penalties.repetition);
        Request {
            settings,
            penalties: Penalties { repetition, ..off.penalties },
            choices: self.choices.unwrap_or_default(),
            seed: self.seed.unwrap_or(off.seed),
            ..off
        }
    }
}

fn read_json<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T, String> {
    let parse = || Ok(serde_json::from_slice(&std::fs::read(path)?)?);
    parse().map_err(|error: Box<dyn Error>| format!("{}: {error}", path.display()))
}

impl Recordings {
    /// Reads the data files in the `assets` folder.
    ///
    /// # Errors
    /// When one is missing or malformed.
    pub fn read(assets: &Path) -> Result<Self, String> {
        let prompts: BTreeMap<String, String> = read_json(&assets.join("examples/prompts.json"))?;
        let series: BTreeMap<String, Series> = read_json(&assets.join("runs/requests.json"))?;
        let mut requests = BTreeMap::new();
        for (name, Series { example, max_tokens, runs }) in series {
            let prompt = prompts.get(&example).ok_or(format!("no example is named {example}"))?;
            let runs = runs.into_iter().map(|variant| variant.request(prompt, max_tokens));
            requests.insert(name, runs.collect());
        }
        Ok(Self { prompts, requests })
    }
}
