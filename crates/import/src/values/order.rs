//! What the order of a list's logprobs gives away.

/// A token this many times less likely than the one before it, with this many more like it needed to
/// fill the tail, is no neighbour in rank.
const FAR_BELOW: f64 = 50.0;
/// A shorter map may be in that order by chance.
const SURELY_SORTED: usize = 4;

/// The place of a token that is listed only because it was sampled, in a list that does not say which
/// one was. Left in, it would pass for a bound on the unlisted tokens.
///
/// vLLM puts it before the falling top tokens, and legacy completions after them.
pub fn sampled_outsider(logprobs: &[f64]) -> Option<usize> {
    let falls = |values: &[f64]| values.is_sorted_by(|a, b| a >= b);
    let unlisted = 1.0 - logprobs.iter().map(|logprob| logprob.exp()).sum::<f64>();
    let (first, last) = (logprobs.first()?.exp(), logprobs.last()?.exp());
    let before_last = logprobs.get(logprobs.len().checked_sub(2)?)?.exp();
    // It is a true bound if everything unlisted together is no likelier.
    let stands_out = logprobs.len() >= SURELY_SORTED || first * FAR_BELOW < last;
    if first > 0.0 && first < last.min(unlisted) && stands_out && falls(&logprobs[1..]) {
        Some(0)
    } else {
        let is_far = last > 0.0 && last * FAR_BELOW < before_last.min(unlisted / FAR_BELOW);
        (is_far && falls(logprobs)).then_some(logprobs.len() - 1)
    }
}
