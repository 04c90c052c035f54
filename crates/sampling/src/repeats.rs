//! Where the end of a text has been seen before.

/// For each token of a text, by its first place there: the longest end of the text that has come
/// just before that token. To pick it now would repeat so many tokens, and one more.
pub(crate) fn repeats(tokens: &[u32]) -> Vec<(u32, usize)> {
    let count = tokens.len();
    let back = |distance: usize| tokens[count - 1 - distance];
    // Gusfield's Z algorithm, backwards. `matched[shift]` tokens at the end are also `shift` earlier.
    let (mut matched, mut known) = (vec![0; count + 1], 0..0);
    for shift in 1..count {
        let mut length =
            if shift < known.end { matched[shift - known.start].min(known.end - shift) } else { 0 };
        while shift + length < count && back(length) == back(shift + length) {
            length += 1;
        }
        matched[shift] = length;
        if shift + length > known.end {
            known = shift..shift + length;
        }
    }
    let mut longest = vec![None; tokens.iter().max().map_or(0, |&id| id as usize + 1)];
    for (&id, &length) in tokens.iter().rev().zip(&matched[1..]) {
        longest[id as usize] = longest[id as usize].max(Some(length));
    }
    tokens.iter().filter_map(|&id| Some((id, longest[id as usize].take()?))).collect()
}
