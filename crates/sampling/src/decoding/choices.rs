//! Constrained decoding: the answer must be one of a list of strings.

use crate::lexicon::Lexicon;

/// The rising ids of the tokens that may follow `generated`: those that keep its bytes the start of
/// one of `choices`, and the end tokens if they are a whole one. As in a grammar engine, any tokens
/// that spell an answer will do, and it may be preceded by one space.
pub fn allowed_tokens(choices: &[String], lexicon: &dyn Lexicon, generated: &[u32]) -> Vec<u32> {
    let mut text = Vec::new();
    for &id in generated {
        text.extend_from_slice(lexicon.token_bytes(id).unwrap_or_default());
    }
    let mut endings = Vec::new();
    for string in choices {
        let spaced = [b" ", string.as_bytes()].concat();
        for answer in [&spaced[..], &spaced[1..]] {
            endings.extend(answer.strip_prefix(&text[..]).map(<[u8]>::to_vec));
        }
    }

    let (mut allowed, mut id) = (Vec::new(), 0);
    while let Some(token) = lexicon.token_bytes(id) {
        let fits = |ending: &Vec<u8>| {
            if lexicon.end_tokens().contains(&id) {
                ending.is_empty()
            } else {
                !token.is_empty() && ending.starts_with(token)
            }
        };
        if endings.iter().any(fits) {
            allowed.push(id);
        }
        id += 1;
    }
    allowed
}
