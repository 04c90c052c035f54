//! mlx-lm's server heads each position with its first alternative, whatever it sampled.

use super::step::Step;
use std::collections::BTreeMap;

/// Real tokens leave a handful of ways to have spelled the start of a text.
const MOST_SPELLINGS: usize = 64;

/// How a spelling got to an offset in the text: from which offset, and by which alternative.
/// `None` if there is more than one way.
type Arrival = Option<(usize, usize)>;

/// Marks as sampled the alternatives that spell `message`, if just one choice of them does.
/// Otherwise it is not known what was sampled.
pub fn find_sampled(steps: &mut [Step], message: &[u8]) -> bool {
    let picks = spelling(steps, message);
    for (index, step) in steps.iter_mut().enumerate().filter(|(_, step)| !step.listed.is_empty()) {
        let pick = picks.as_ref().and_then(|picks| picks.get(index));
        step.sampled = pick.map(|&pick| step.listed[pick].clone());
    }
    picks.is_some()
}

fn spelling(steps: &[Step], message: &[u8]) -> Option<Vec<usize>> {
    let mut reached: Vec<BTreeMap<usize, Arrival>> = vec![BTreeMap::from([(0, None)])];
    for step in steps {
        let mut next = BTreeMap::new();
        for &offset in reached.last()?.keys().take(MOST_SPELLINGS) {
            for (pick, candidate) in step.listed.iter().enumerate() {
                let token = candidate.label();
                if message[offset..].starts_with(&token) {
                    let arrival = next.entry(offset + token.len());
                    arrival.and_modify(|several| *several = None).or_insert(Some((offset, pick)));
                }
            }
        }
        reached.push(next);
    }
    // The token that ends a text is not part of it.
    reached.pop_if(|last| !last.contains_key(&message.len()));
    let mut offset = message.len();
    let picks = reached.iter().skip(1).rev().map(|arrivals| {
        let pick;
        (offset, pick) = (*arrivals.get(&offset)?)?;
        Some(pick)
    });
    let mut picks: Vec<usize> = picks.collect::<Option<_>>()?;
    picks.reverse();
    (offset == 0 && !picks.is_empty()).then_some(picks)
}
