//! KoboldCpp's debug log: `Generating (1 / 80 tokens) [( bread 31.25%) ( soup 61.00%)]`.

use super::candidate::Candidate;
use super::step::{Listing, Step};
use crate::problem;
use nucleus_data::Message;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r']).map(str::trim);
    lines.filter(|line| line.starts_with("Generating (") && line.contains("[("))
}

pub fn is_kobold_log(text: &str) -> bool {
    text.contains("Generating (") && lines(text).next().is_some()
}

pub fn steps(text: &str) -> Result<Vec<Step<'_>>, Message> {
    let unreadable = |line| problem::at("import.log_line", text, problem::offset_in(text, line));
    lines(text).map(|line| step(line).ok_or_else(|| unreadable(line))).collect()
}

/// The sampled token comes first.
fn step(line: &str) -> Option<Step<'_>> {
    let listed = line.split_once("[(")?.1.strip_suffix("%)]")?.split("%) (").map(|entry| {
        let (token, percent) = entry.rsplit_once(' ')?;
        let logprob = (percent.parse::<f64>().ok()? / 100.0).ln();
        Some(Candidate::new(None, Some(token.replace("\\n", "\n").into_bytes().into()), logprob))
    });
    let listed: Vec<Candidate> = listed.collect::<Option<_>>()?;
    Some(Step { sampled: listed.first().cloned(), listed, listing: Listing::AfterSampling })
}
