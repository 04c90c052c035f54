//! Ranks tokens by a radix sort, which is several times faster than comparing their logits.

const SIGN: u64 = 1 << 63;
/// A wider digit would spread the writes over more of the processor's cache than there is.
const MAX_DIGIT_BITS: u32 = 12;
/// Enough to tell any two float32 apart. Keys that start alike are then compared.
const CARRIED_DIGITS: u32 = 3;
const ID_BITS: u32 = u64::BITS - CARRIED_DIGITS * MAX_DIGIT_BITS;

/// An integer that rises as `logit` falls, and is the same for -0 and 0.
pub(crate) fn key_of(logit: f64) -> u64 {
    flip_positive(logit.to_bits())
}

pub(crate) fn logit_of(key: u64) -> f64 {
    without_minus_zero(f64::from_bits(flip_positive(key)))
}

pub(crate) fn without_minus_zero(logit: f64) -> f64 {
    logit + 0.0
}

fn flip_positive(bits: u64) -> u64 {
    if bits < SIGN { SIGN - bits } else { bits }
}

/// The indices of `logits` by falling logit; among equals the lower index comes first.
pub(crate) fn ranked_ids(logits: &[f64]) -> Vec<u32> {
    if logits.is_sorted_by(|a, b| a >= b) {
        return (0..logits.len() as u32).collect();
    }
    let digit_bits = logits.len().ilog2().min(MAX_DIGIT_BITS);
    let key = |entry: u64| key_of(logits[id_of(entry) as usize]);
    // An entry carries the start of its key above its id, which spares looking each one up.
    let start = |id| key(id) >> (u64::BITS - CARRIED_DIGITS * digit_bits);
    let mut entries: Vec<u64> =
        (0..logits.len() as u64).map(|id| start(id) << ID_BITS | id).collect();
    let mut spare = vec![0; logits.len()];
    for digit in 0..CARRIED_DIGITS {
        sort_by_digit(&entries, &mut spare, ID_BITS + digit * digit_bits, digit_bits);
        std::mem::swap(&mut entries, &mut spare);
    }
    let (mut ids, mut keyed) = (Vec::with_capacity(logits.len()), Vec::new());
    for alike in entries.chunk_by(|a, b| a >> ID_BITS == b >> ID_BITS) {
        if let &[only] = alike {
            ids.push(id_of(only));
        } else {
            keyed.extend(alike.iter().map(|&entry| (key(entry), id_of(entry))));
            keyed.sort_unstable();
            ids.extend(keyed.drain(..).map(|(_, id)| id));
        }
    }
    ids
}

fn id_of(entry: u64) -> u32 {
    entry as u32 % (1 << ID_BITS)
}

/// Entries with the same digit keep their order.
fn sort_by_digit(entries: &[u64], sorted: &mut [u64], shift: u32, bits: u32) {
    let digit = |entry: u64| (entry >> shift) as usize % (1 << bits);
    let mut places = vec![0u32; 1 << bits];
    for &entry in entries {
        places[digit(entry)] += 1;
    }
    let mut before = 0;
    for place in &mut places {
        before += std::mem::replace(place, before);
    }
    for &entry in entries {
        let place = &mut places[digit(entry)];
        sorted[*place as usize] = entry;
        *place += 1;
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    #[test]
    fn it_ranks_as_a_stable_sort_does() {
        let edges = [0.0, -0.0, 5e-324, -5e-324, f64::MAX, f64::MIN, f64::NEG_INFINITY];
        let kinds: [&dyn Fn(f64) -> f64; 5] = [
            &|value| value,
            &|value| f64::from(value as f32),
            &f64::round,
            &|value| 1.0 + value * f64::EPSILON,
            &|value| edges[value.abs() as usize % edges.len()],
        ];
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for kind in kinds {
            for count in (0..40).chain([255, 256, 4095, 4096, 70_000]) {
                let logits: Vec<f64> =
                    (0..count).map(|_| kind(random.random_range(-20.0..20.0))).collect();
                let mut ids: Vec<u32> = (0..count).collect();
                ids.sort_by(|&a, &b| logits[b as usize].partial_cmp(&logits[a as usize]).unwrap());
                assert_eq!(ranked_ids(&logits), ids);
                assert!(logits.iter().all(|&logit| logit_of(key_of(logit)) == logit));
            }
        }
    }
}
