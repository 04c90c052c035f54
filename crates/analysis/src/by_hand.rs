//! The sums that the lesson does in the open, as a reader would with a calculator.

use nucleus_sampling::{Distribution, PositionMeasures, Span, TextMeasures};

/// One token on its way through softmax.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoftmaxRow {
    /// Counted from the last token's, which changes no probability and spares the reader minus signs.
    pub logit: f64,
    pub divided: f64,
    pub weight: f64,
}

/// By rank. Near temperature 0 the numbers outgrow an `f64`, and are then not finite.
pub fn softmax(distribution: &Distribution, temperature: f64) -> Vec<SoftmaxRow> {
    let last = distribution.logit(distribution.live() - 1);
    let row = |rank| {
        let logit = distribution.logit(rank) - last;
        SoftmaxRow { logit, divided: logit / temperature, weight: (logit / temperature).exp() }
    };
    (0..distribution.live()).map(row).collect()
}

/// After each position, the chance of at least one long shot so far.
pub fn running_risk(risks: &[f64]) -> Vec<f64> {
    let mut so_far = TextMeasures::default();
    let add = |&risk: &f64| {
        let long_shot_chance = Span::exactly(risk);
        so_far.add(&PositionMeasures { long_shot_chance, ..PositionMeasures::unknown() });
        // Floating point soon rounds it to a certainty that it is not.
        so_far.long_shot_chance.low.min(1.0 - f64::EPSILON)
    };
    risks.iter().map(add).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_give_the_probabilities_that_the_chart_shows() {
        let six = Distribution::from_probabilities([0.4, 0.25, 0.15, 0.1, 0.06, 0.04]).unwrap();
        assert!((softmax(&six, 1.0)[0].weight - 10.0).abs() < 1e-9);
        for temperature in [0.05, 0.5, 1.0, 3.0] {
            let rows = softmax(&six, temperature);
            let total: f64 = rows.iter().map(|row| row.weight).sum();
            for (rank, row) in rows.iter().enumerate() {
                let charted = six.heat(temperature).probability(rank..rank + 1).low;
                assert!((row.weight / total - charted).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn risks_compound() {
        assert_eq!(running_risk(&[0.5, 0.0, 0.5]), [0.5, 0.5, 0.75]);
    }
}
