//! The values that a slider stops at: round ones, and closer together where a small change matters.

use super::Key;

/// Runs of `(first, last, step)`, in ten-thousandths so that every stop is an exact decimal.
fn runs(runs: &[(i32, i32, usize)]) -> Vec<f64> {
    let units = runs.iter().flat_map(|&(first, last, step)| (first..=last).step_by(step));
    units.map(|units| f64::from(units) / 10_000.0).collect()
}

/// Round counts on a log scale, from 1 to the whole vocabulary.
fn counts(vocabulary: usize) -> Vec<f64> {
    let decades = [1, 10, 100, 1_000, 10_000, 100_000];
    let larger = decades
        .into_iter()
        .flat_map(|unit| [10, 12, 15, 20, 25, 30, 40, 50, 60, 80].map(|n| n * unit));
    let below = (1..10).chain(larger).take_while(|&count| count < vocabulary);
    below.chain([vocabulary]).map(|count| count as f64).collect()
}

/// From left to right. Top-k ends in 0, off, since that keeps the most.
pub fn of(key: Key, vocabulary: usize) -> Vec<f64> {
    match key {
        Key::TopP | Key::TopPB => runs(&[(0, 9_000, 100), (9_050, 9_900, 50), (9_910, 10_000, 10)]),
        Key::TopK | Key::TopKB => [counts(vocabulary), vec![0.0]].concat(),
        Key::MinP | Key::MinPB => runs(&[
            (0, 9, 1),
            (10, 90, 10),
            (100, 950, 50),
            (1_000, 2_900, 100),
            (3_000, 10_000, 250),
        ]),
        Key::Temperature | Key::TemperatureB => runs(&[(0, 30_000, 100)]),
        _ => {
            let (least, most) = key.range().unwrap_or_default();
            runs(&[(
                (least * 1e4) as i32,
                (most * 1e4) as i32,
                if key.is_whole() { 10_000 } else { 500 },
            )])
        }
    }
}

/// The index of the stop closest to `value`.
pub fn nearest(stops: &[f64], value: f64) -> usize {
    let distance = |&index: &usize| (stops[index] - value).abs().to_bits();
    (0..stops.len()).min_by_key(distance).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sliders_reach_the_values_people_use() {
        let cases: [(Key, &[f64]); 4] = [
            (Key::Temperature, &[0.0, 0.7, 1.0, 3.0]),
            (Key::TopP, &[0.0, 0.9, 0.95, 0.99, 0.999, 1.0]),
            (Key::TopK, &[1.0, 40.0, 50.0, 49_152.0, 0.0]),
            (Key::MinP, &[0.0, 0.001, 0.01, 0.05, 1.0]),
        ];
        for (key, values) in cases {
            let stops = of(key, 49_152);
            for &value in values {
                assert_eq!(stops[nearest(&stops, value)], value);
            }
        }
    }
}
