//! The key-value cache. It holds several texts, which share their common starts, so that neither
//! beam search nor going back to an earlier token computes a position twice.

use std::rc::Rc;

const MAX_TEXTS: usize = 32;

/// What the forward pass left behind for one token of a text.
pub struct Position {
    pub token: u32,
    /// Layer after layer, like `values`.
    pub keys: Vec<f32>,
    pub values: Vec<f32>,
    /// The state that the next token's logits are read from.
    pub output: Vec<f32>,
}

pub type Text = Vec<Rc<Position>>;

pub struct Cache {
    /// The least recently extended comes first.
    texts: Vec<Text>,
    positions: usize,
    max_positions: usize,
}

fn shared_length(text: &Text, tokens: &[u32]) -> usize {
    text.iter().zip(tokens).take_while(|&(position, &token)| position.token == token).count()
}

impl Cache {
    /// With room for two texts of `context` tokens.
    pub fn new(context: usize) -> Self {
        Self { texts: Vec::new(), positions: 0, max_positions: 2 * context }
    }

    /// The positions of the longest start of `tokens` that is known.
    pub fn longest_start(&self, tokens: &[u32]) -> Text {
        let starts = self.texts.iter().map(|text| &text[..shared_length(text, tokens)]);
        starts.max_by_key(|start| start.len()).unwrap_or_default().to_vec()
    }

    /// Keeps `text`, which extends a [`longest_start`](Self::longest_start).
    pub fn keep(&mut self, text: Text) {
        let unshared = |text: &Text| text.iter().filter(|&p| Rc::strong_count(p) == 1).count();
        self.positions += unshared(&text);
        let is_start = |old: &Text| {
            text.get(old.len() - 1)
                .is_some_and(|position| Rc::ptr_eq(position, &old[old.len() - 1]))
        };
        self.texts.retain(|old| !is_start(old));
        self.texts.push(text);
        while self.texts.len() > MAX_TEXTS || self.positions > self.max_positions {
            self.positions -= unshared(&self.texts.remove(0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tells how many positions had to be computed.
    fn visit(cache: &mut Cache, tokens: &[u32]) -> usize {
        let mut text = cache.longest_start(tokens);
        let new = &tokens[text.len()..];
        let position = |&token| Position { token, keys: vec![], values: vec![], output: vec![] };
        text.extend(new.iter().map(position).map(Rc::new));
        cache.keep(text);
        new.len()
    }

    #[test]
    fn branches_share_their_start() {
        let mut cache = Cache::new(100);
        let texts: [&[u32]; 5] = [&[1, 2, 3], &[1, 2, 4], &[1, 2, 3, 5], &[1, 2, 4, 6], &[2]];
        assert_eq!(texts.map(|text| visit(&mut cache, text)), [3, 1, 1, 1, 1]);
        assert_eq!((cache.texts.len(), cache.positions), (3, 7));
    }

    #[test]
    fn the_oldest_text_makes_room() {
        let mut cache = Cache::new(100);
        for token in 0..3 {
            visit(&mut cache, &[token; 100]);
        }
        let known = [0, 1, 2].map(|token| cache.longest_start(&[token; 9]).len());
        assert_eq!((known, cache.positions), ([0, 9, 9], 200));
    }
}
