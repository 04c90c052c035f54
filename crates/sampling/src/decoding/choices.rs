//! Constrained decoding: the answer must be one of a list of strings.

/// The allowed answers. As in a grammar engine, any sequence of tokens that spells one will do.
#[derive(Clone, Copy)]
pub struct Choices<'a> {
    /// The answers. Each may be preceded by one space.
    pub strings: &'a [String],
    /// The bytes of the token with this id; `None` beyond the vocabulary.
    pub token_bytes: &'a dyn Fn(usize) -> Option<&'a [u8]>,
    /// The token that ends a text.
    pub end_token: u32,
}

impl Choices<'_> {
    /// The rising ids of the tokens that may follow `generated`: those that keep its bytes the
    /// start of an answer, and the end token if they are a whole one.
    pub fn allowed(&self, generated: &[u32]) -> Vec<u32> {
        let mut text = Vec::new();
        for &id in generated {
            text.extend_from_slice((self.token_bytes)(id as usize).unwrap_or_default());
        }
        let mut endings = Vec::new();
        for string in self.strings {
            let spaced = [b" ", string.as_bytes()].concat();
            for answer in [&spaced[..], &spaced[1..]] {
                endings.extend(answer.strip_prefix(&text[..]).map(<[u8]>::to_vec));
            }
        }

        let (mut allowed, mut id) = (Vec::new(), 0);
        while let Some(token) = (self.token_bytes)(id as usize) {
            let fits = |ending: &Vec<u8>| {
                if id == self.end_token {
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
}
