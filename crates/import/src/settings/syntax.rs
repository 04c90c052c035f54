//! The forms that settings are written in.

use super::given::Given;
use crate::tree::{self, Node};
use nucleus_sampling::Engine;

/// Members that requests keep their settings in, and the engine that each shows.
const HOLDERS: [(&str, Option<&Engine>); 6] = [
    ("options", Some(&Engine::OLLAMA)),
    ("sampling_params", Some(&Engine::SGLANG)),
    ("parameters", None),
    ("generation_config", None),
    ("config", None),
    ("extra_body", None),
];

/// Python calls that take settings.
const CALLS: [(&str, &Engine); 4] = [
    ("model.generate(", &Engine::TRANSFORMERS),
    ("GenerationConfig(", &Engine::TRANSFORMERS),
    ("SamplingParams(", &Engine::VLLM),
    ("make_sampler(", &Engine::MLX_LM),
];

pub fn object(node: &Node) -> Given {
    let is_request =
        ["messages", "prompt", "model", "contents"].iter().any(|name| node.has_field(name));
    let mut given = Given { is_request, ..Given::default() };
    let mut members: Vec<_> = node.members().iter().collect();
    for (name, engine) in HOLDERS.iter().filter(|holder| node.get(holder.0).is_map()) {
        members.retain(|(key, _)| !key.is_name(name));
        members.extend(node.get(name).members().iter().take(super::MOST_SETTINGS));
        given.engine = given.engine.or(*engine);
    }
    for (key, value) in members {
        let items: Vec<&str> = value
            .items()
            .iter()
            .chain(value.members().iter().map(|member| &member.0))
            .map(Node::written)
            .collect();
        given.push(
            key.written(),
            &if value.nests() { items.join(";") } else { value.written().into() },
        );
    }
    given
}

pub fn text(text: &str) -> Option<Given> {
    let text = text.trim();
    if text.starts_with(['{', '[']) || text.starts_with("data:") {
        return None;
    }
    modelfile(text).or_else(|| calls(text)).or_else(|| command(text)).or_else(|| assignments(text))
}

/// Ollama's `PARAMETER top_k 20`, outside the strings in triple quotes.
fn modelfile(text: &str) -> Option<Given> {
    let mut given = Given { engine: Some(&Engine::OLLAMA), ..Given::default() };
    for line in text.split("\"\"\"").step_by(2).flat_map(str::lines) {
        if let [keyword, name, value, ..] = line.split_whitespace().collect::<Vec<_>>()[..]
            && keyword.eq_ignore_ascii_case("parameter")
        {
            given.push(name, value);
        }
    }
    (!given.pairs.is_empty()).then_some(given)
}

/// The named arguments from one of [`CALLS`] on.
fn calls(text: &str) -> Option<Given> {
    let (engine, rest) =
        CALLS.iter().find_map(|(call, engine)| Some((*engine, text.split_once(call)?.1)))?;
    let mut given = Given { engine: Some(engine), ..Given::default() };
    let code = rest.lines().filter_map(|line| line.split('#').next());
    for (name, value) in
        code.flat_map(|line| line.split([',', '(', ')'])).filter_map(|part| part.split_once('='))
    {
        if !value.trim().starts_with("make_") {
            given.push(name.trim(), value.trim());
        }
    }
    Some(given)
}

/// llama.cpp's or mlx-lm's flags, curl with a request, or `vllm serve` with a configuration.
fn command(text: &str) -> Option<Given> {
    let words = shlex::split(text)?;
    let body = || {
        let body = words.iter().find(|word| word.trim_start().starts_with('{'))?;
        Some(object(tree::parse(body, body).ok()?.first()?))
    };
    match &**words.first()? {
        "curl" => return Some(Given { is_request: true, ..body()? }),
        "vllm" => return Some(Given { engine: Some(&Engine::VLLM), ..body()? }),
        _ => {}
    }
    let is_flag = |word: &&String| {
        word.starts_with('-') && word.trim_start_matches('-').starts_with(char::is_alphabetic)
    };
    let engine = if text.contains("mlx_lm") { &Engine::MLX_LM } else { &Engine::LLAMA_CPP };
    let (mut given, mut words) =
        (Given { engine: Some(engine), ..Given::default() }, words.iter().peekable());
    while let Some(flag) = words.find(is_flag) {
        match flag.split_once('=') {
            Some((name, value)) => given.push(name, value),
            None => given
                .push(flag, words.next_if(|word| !is_flag(word)).map_or("true", String::as_str)),
        }
    }
    // A table's tokens may start with a dash too.
    (text.contains("--") && given.names().any(|name| super::names::key(name).is_some()))
        .then_some(given)
}

/// `top_p: 0.9`, `top_p=0.9` or `Top P 0.9`, and nothing else.
fn assignments(text: &str) -> Option<Given> {
    let mut given = Given::default();
    for part in text.split(['\n', ',']).map(str::trim).filter(|part| !part.is_empty()) {
        let part = part.strip_prefix("and ").unwrap_or(part);
        let (name, value) = part.split_once([':', '=']).or(part.rsplit_once([' ', '\t']))?;
        let is_name = name.starts_with(char::is_alphabetic) && !name.contains('(');
        given.push(
            is_name.then_some(name.trim_end())?,
            value.trim_start_matches([':', '=', ' ', '\t']),
        );
        (given.pairs.len() <= super::MOST_SETTINGS).then_some(())?;
    }
    Some(given)
}
