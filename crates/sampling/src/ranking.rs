//! Ranks tokens by a radix sort, which is several times faster than comparing their logits.

const SIGN: u64 = 1 << 63;
/// A wider digit would spread the writes over more of the processor's cache than there is.
const MAX_DIGIT_BITS: u32 = 12;
/// Enough for the whole key of a float32.
const CARRIED_DIGITS: u32 = 3;
const ID_BITS: u32 = u64::BITS - CARRIED_DIGITS * MAX_DIGIT_BITS;

/// An integer that rises as `logit` falls, and is the same for -0 and 0. It keeps the zeros that
/// a float32 ends in, so that they need no sorting.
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
    let lowest_bit = logits.iter().fold(0, |all, logit| all | logit.to_bits()).trailing_zeros();
    // An entry carries some digits of its key above its id, which spares looking each one up.
    let mut entries: Vec<u64> = (0..logits.len() as u64).collect();
    let mut spare = vec![0; logits.len()];
    for low in (lowest_bit..u64::BITS).step_by((CARRIED_DIGITS * digit_bits) as usize) {
        for entry in &mut entries {
            let id = id_of(*entry);
            *entry = key_of(logits[id as usize]) >> low << ID_BITS | u64::from(id);
        }
        for digit in 0..CARRIED_DIGITS {
            sort_by_digit(&entries, &mut spare, ID_BITS + digit * digit_bits, digit_bits);
            std::mem::swap(&mut entries, &mut spare);
        }
    }
    entries.iter().copied().map(id_of).collect()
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
