//! Prints the cases of `make check-code`, one a line: copied code, and what it should keep.

use nucleus_recipes::Target;
use nucleus_sampling::decoding::{Plan, Strategy};
use nucleus_sampling::{Context, Distribution, Engine, Outcome, Parameter};
use nucleus_words::fixtures::{example, preview, words};
use serde_json::{Value, json};

/// An example's name, then link keys. `uniform` is twelve tied logits.
const LINKS: &[&str] = &[
    "flat top_p=0.9",
    "flat temperature=0",
    "flat temperature=0.6 top_k=20 top_p=0.95",
    "flat temperature=1.5 min_p=0.05",
    "flat temperature=1.5 min_p=0.05 engine=llama.cpp",
    "flat temperature=1.3 top_p=0.8 min_p=0.01 engine=vllm",
    "flat top_k=40 top_p=0.8 engine=sglang",
    "flat top_k=100 typical_p=0.5",
    "flat epsilon_cutoff=0.003 top_k=200",
    "flat eta_cutoff=0.003 top_k=2000",
    "flat top_h=0.4 top_k=200",
    "two-answers temperature=2 top_n_sigma=1 top_k=200",
    "flat top_k=200 top_a=0.5",
    "flat top_k=200 tfs=0.9",
    "flat top_k=40 smoothing_factor=0.3",
    "two-answers top_k=40 xtc_probability=1 xtc_threshold=0.1",
    "flat top_k=40 dynatemp_range=0.5 dynatemp_exponent=2 engine=llama.cpp",
    "flat mirostat=2 mirostat_tau=4 top_k=40 engine=llama.cpp",
    "flat mirostat=2 mirostat_tau=4 top_k=3",
    "coin top_k=10 dry_multiplier=0.8",
    "coin top_k=10 no_repeat_ngram_size=2",
    "coin top_k=10 repetition_penalty=1.3",
    "coin top_k=10 repetition_penalty=1.3 engine=llama.cpp",
    "coin top_k=10 frequency_penalty=0.5 presence_penalty=0.5",
    "flat top_k=3 choices=owl|lantern",
    "uniform top_k=3",
];

fn plan<'a>(keys: impl Iterator<Item = &'a str>) -> Plan {
    let mut plan = Plan::new(Strategy::Sample, 1);
    for (key, text) in keys.map(|pair| pair.split_once('=').unwrap()) {
        let number = || text.parse().unwrap();
        match key {
            "engine" => plan.engine = Engine::named(text).unwrap(),
            "choices" => plan.choices = text.split('|').map(Into::into).collect(),
            "repetition_penalty" => plan.penalties.repetition = number(),
            "frequency_penalty" => plan.penalties.frequency = number(),
            "presence_penalty" => plan.penalties.presence = number(),
            _ => plan.settings = plan.settings.with(Parameter::named(key).unwrap(), number()),
        }
    }
    plan
}

/// Each kept token's id, with its chance.
fn chances(outcome: &Outcome) -> Value {
    let ids = outcome.distribution().ids();
    outcome.kept_listed().map(|rank| json!([ids[rank], outcome.after(rank).low])).collect()
}

fn main() {
    for link in LINKS {
        let mut parts = link.split(' ');
        let (name, shown) = (parts.next().unwrap(), plan(parts));
        let tied = (name == "uniform").then_some([0.0; 12]);
        let name = if tied.is_some() { "flat" } else { name };
        let (source, tokens) = (example(name), preview(name).prompt_tokens);
        let raw = tied.map_or(source.distribution.clone(), |logits| {
            Distribution::from_logits(logits).unwrap()
        });
        let apply = |plan: &Plan| {
            let context = Context { tokens: &tokens, prompt_length: tokens.len() };
            let seen = plan.prepare(&source, &raw, context).ok()?.distribution;
            seen.apply(&plan.engine, &plan.settings).ok()
        };
        // Only in Transformers can the model's logits be replaced.
        let targets = [Target::Transformers, Target::LlamaCpp];
        for target in targets.into_iter().take(if tied.is_some() { 1 } else { 2 }) {
            let case = json!({
                "link": link,
                "engine": target.engine().name,
                "tokens": tokens,
                "logits": tied,
                "code": target.code(&shown),
                "caveats": target.caveats(&words("en"), &shown, &apply),
                "shown": chances(&apply(&shown).unwrap()),
                "expected": chances(&apply(&target.plan(&shown)).unwrap()),
            });
            println!("{case}");
        }
    }
}
