//! Counts a batch of draws.

use nucleus_sampling::{Outcome, Pick};

const HANDFUL: usize = 8;
const LINES: usize = 8;
const TAIL_SAMPLES: usize = 8;
const MOST_RARE: usize = 100;

/// A few draws, the latest first.
pub fn handful(outcome: &Outcome, seed: u64) -> Vec<Pick> {
    let mut picks: Vec<_> = outcome.draws(seed).take(HANDFUL).collect();
    picks.reverse();
    picks
}

#[derive(Debug, PartialEq)]
pub struct Line {
    /// `None` stands for all the other kept tokens.
    pub pick: Option<Pick>,
    pub drawn: usize,
    pub expected: f64,
}

#[derive(Debug, PartialEq)]
pub struct Tally {
    pub picks: Vec<Pick>,
    pub lines: Vec<Line>,
    /// The least likely ranks that came up without having a line, the least likely first.
    pub rare: Vec<usize>,
    /// How many other ranks came up without having a line.
    pub less_rare: usize,
    /// How many of as many draws with nothing cut land on a token that is cut.
    pub from_tail: usize,
    pub tail_samples: Vec<Pick>,
}

impl Tally {
    pub fn new(outcome: &Outcome, count: usize, seed: u64) -> Self {
        let kept = outcome.kept_listed();
        let unlisted = Some(Pick::Unlisted).filter(|&pick| outcome.chance(pick) > 0.0);
        let line = |pick| Line {
            pick: Some(pick),
            drawn: 0,
            expected: outcome.chance(pick) * count as f64,
        };
        let mut lines: Vec<Line> =
            kept.clone().take(LINES).map(Pick::Rank).chain(unlisted).map(line).collect();
        if kept.len() > LINES {
            let expected = count as f64 - lines.iter().map(|line| line.expected).sum::<f64>();
            lines.push(Line { pick: None, drawn: 0, expected });
        }
        let picks: Vec<Pick> = outcome.draws(seed).take(count).collect();
        let mut rare = Vec::new();
        for &pick in &picks {
            let is_own = |line: &&mut Line| line.pick.is_none_or(|own| own == pick);
            let Some(line) = lines.iter_mut().find(is_own) else { continue };
            line.drawn += 1;
            if let (None, Pick::Rank(rank)) = (line.pick, pick) {
                rare.push(rank);
            }
        }
        rare.sort_unstable();
        rare.reverse();
        rare.dedup();
        let less_rare = rare.len().saturating_sub(MOST_RARE);
        rare.truncate(MOST_RARE);

        let (mut from_tail, mut tail_samples) = (0, Vec::new());
        for pick in outcome.tail_draws(seed, count) {
            from_tail += 1;
            if tail_samples.len() < TAIL_SAMPLES && !tail_samples.contains(&pick) {
                tail_samples.push(pick);
            }
        }
        Self { picks, lines, rare, less_rare, from_tail, tail_samples }
    }
}
