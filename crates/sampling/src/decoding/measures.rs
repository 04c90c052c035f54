//! How surprising and how repetitive a text is.

use super::step::Step;

/// The fewest tokens that count as a phrase.
pub const PHRASE_LENGTH: usize = 4;

/// The inverse geometric mean of the raw probabilities; 1 for no tokens.
pub fn perplexity(steps: &[Step]) -> f64 {
    let surprise: f64 = steps.iter().map(|step| -step.probability.ln()).sum();
    (surprise / steps.len().max(1) as f64).exp()
}

/// For each token, whether it lies in a phrase that also starts earlier in `tokens`.
pub fn repeated(tokens: &[u32]) -> Vec<bool> {
    let mut marks = vec![false; tokens.len()];
    for (start, phrase) in tokens.windows(PHRASE_LENGTH).enumerate() {
        if tokens.windows(PHRASE_LENGTH).take(start).any(|earlier| earlier == phrase) {
            marks[start..start + PHRASE_LENGTH].fill(true);
        }
    }
    marks
}

/// The share of the tokens that [`repeated`] marked; 0 for no tokens.
pub fn repetition_rate(repeated: &[bool]) -> f64 {
    repeated.iter().filter(|&&mark| mark).count() as f64 / repeated.len().max(1) as f64
}
