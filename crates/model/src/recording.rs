//! What is recorded in `assets/`, as its data files list it.

use nucleus_data::{ModelInfo, Prompt, Request};
use nucleus_sampling::decoding::Strategy;
use nucleus_sampling::{Penalties, Settings};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

/// The contents of the JSON files in `examples/`, `runs/` and `texts/`.
pub struct Recordings {
    /// Each example's prompt, by name.
    pub examples: BTreeMap<String, Prompt>,
    /// The requests of each file of runs, by name.
    pub requests: BTreeMap<String, Vec<Request>>,
    /// The request of each passage, by name.
    pub passages: BTreeMap<String, Request>,
    /// The grid's requests: by temperature, then by top-p, then by seed.
    pub grid: Vec<Request>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Passages {
    model: &'static ModelInfo,
    temperature: f64,
    top_p: f64,
    seed: u64,
    max_tokens: usize,
    prompts: BTreeMap<String, String>,
}

impl Passages {
    fn requests(self) -> BTreeMap<String, Request> {
        let Self { model, temperature, top_p, seed, max_tokens, prompts } = self;
        let settings = Settings { temperature, top_p, ..Settings::OFF };
        let request = |prompt: &str| Request {
            model,
            settings,
            seed,
            ..Request::new(prompt, Strategy::Sample, max_tokens)
        };
        prompts.into_iter().map(|(name, prompt)| (name, request(&prompt))).collect()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Grid {
    example: String,
    temperatures: Vec<f64>,
    top_ps: Vec<f64>,
    seeds: u64,
    max_tokens: usize,
}

impl Grid {
    fn requests(&self, prompt: &str) -> Vec<Request> {
        let plain = Request::new(prompt, Strategy::Sample, self.max_tokens);
        let mut requests = Vec::new();
        for &temperature in &self.temperatures {
            for &top_p in &self.top_ps {
                let settings = Settings { temperature, top_p, ..Settings::OFF };
                requests.extend((1..=self.seeds).map(|seed| Request {
                    settings,
                    seed,
                    ..plain.clone()
                }));
            }
        }
        requests
    }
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
        let examples: BTreeMap<String, Prompt> = read_json(&assets.join("examples/prompts.json"))?;
        let prompt_of = |name: &str| {
            examples
                .get(name)
                .map(|prompt| &prompt.text)
                .ok_or(format!("no example is named {name}"))
        };
        let series: BTreeMap<String, Series> = read_json(&assets.join("runs/requests.json"))?;
        let mut requests = BTreeMap::new();
        for (name, Series { example, max_tokens, runs }) in series {
            let prompt = prompt_of(&example)?;
            let runs = runs.into_iter().map(|variant| variant.request(prompt, max_tokens));
            requests.insert(name, runs.collect());
        }
        let passages = read_json::<Passages>(&assets.join("texts/passages.json"))?.requests();
        let grid: Grid = read_json(&assets.join("texts/grid.json"))?;
        let grid = grid.requests(prompt_of(&grid.example)?);
        Ok(Self { examples, requests, passages, grid })
    }
}
