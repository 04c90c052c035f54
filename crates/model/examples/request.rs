//! Writes encoded top-p requests, one a seed, to standard output, for the bench to send to the worker.

use nucleus_data::{Request, encode};
use nucleus_sampling::decoding::Strategy;
use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [prompt, top_p, max_tokens, samples] = &arguments[..] else {
        return Err("usage: request <prompt> <top-p> <max tokens> <samples>".into());
    };
    let mut request = Request::new(prompt, Strategy::Sample, max_tokens.parse()?);
    request.settings.top_p = top_p.parse()?;
    let requests: Vec<_> =
        (1..=samples.parse()?).map(|seed| Request { seed, ..request.clone() }).collect();
    Ok(std::io::stdout().write_all(&encode(&requests))?)
}
