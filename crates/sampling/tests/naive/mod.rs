//! Every sampler straight from its definition, renormalising at each stage.

use nucleus_sampling::{Parameter, Settings, Stage};
use std::ops::Range;

pub fn softmax(logits: &[f64]) -> Vec<f64> {
    let weights: Vec<f64> = logits.iter().map(|logit| (logit - logits[0]).exp()).collect();
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}

pub fn entropy(shares: &[f64]) -> f64 {
    shares.iter().filter(|&&p| p > 0.0).map(|p| -p * p.ln()).sum()
}

/// How many of `parts` fit within a share of their sum.
fn fitting(parts: &[f64], share: f64) -> usize {
    let allowed = share * parts.iter().sum::<f64>() + 1e-12;
    (0..parts.len()).take_while(|&last| parts[..=last].iter().sum::<f64>() <= allowed).count()
}

/// Runs one stage on falling logits, and gives the ranks that it keeps. XTC always cuts.
fn run(stage: Stage, settings: &Settings, logits: &mut [f64]) -> Range<usize> {
    let values: Vec<f64> = Parameter::of(stage).map(|parameter| settings.get(parameter)).collect();
    let (value, shares, top, count) = (values[0], softmax(logits), logits[0], logits.len());
    let gather = |ranks: Vec<usize>| {
        let mut sum = 0.0;
        let short = ranks.iter().take_while(|&&rank| {
            sum += shares[rank];
            sum < value - 1e-12
        });
        let kept = &ranks[..ranks.len().min(short.count() + 1)];
        *kept.iter().min().unwrap()..kept.iter().max().unwrap() + 1
    };
    let above = |floor: f64| 0..shares.partition_point(|&p| p >= floor * (1.0 - 1e-12)).max(1);
    let mut reshape = |by: &dyn Fn(f64) -> f64| {
        logits.iter_mut().for_each(|logit| *logit = by(*logit - top));
        0..count
    };
    match stage {
        // Without a text they have nothing to push down.
        Stage::Dry | Stage::NoRepeatNgram => 0..count,
        Stage::Temperature if settings.is_on(Stage::DynamicTemperature) => 0..count,
        Stage::Temperature if value == 0.0 => 0..1,
        Stage::Temperature => reshape(&|gap| gap / value),
        Stage::DynamicTemperature if count == 1 => 0..1,
        Stage::DynamicTemperature => {
            let (low, high) =
                ((settings.temperature - value).max(0.0), settings.temperature + value);
            let doubt = (entropy(&shares) / (count as f64).ln()).powf(values[1]);
            reshape(&|gap| gap / (low + (high - low) * doubt).max(1e-100))
        }
        Stage::Smoothing => reshape(&|gap| -value * gap * gap),
        Stage::TopK => 0..count.min(value as usize),
        Stage::TopP => gather((0..count).collect()),
        Stage::MinP => above(value * shares[0]),
        Stage::TopA => above(value * shares[0] * shares[0]),
        Stage::Epsilon => above(value.min(shares[0])),
        Stage::Eta => above(value.min(value.sqrt() * (-entropy(&shares)).exp())),
        Stage::Mirostat => above((-2.0 * values[1]).exp2()),
        Stage::Xtc => above(values[1]).end - 1..count,
        Stage::TopNSigma => {
            let mean = logits.iter().sum::<f64>() / count as f64;
            let variance =
                logits.iter().map(|logit| (logit - mean).powi(2)).sum::<f64>() / count as f64;
            0..logits
                .partition_point(|logit| top - logit <= value * variance.sqrt() * (1.0 + 1e-12))
        }
        Stage::TopH => {
            let parts: Vec<f64> =
                softmax(&logits[..count.min(100)]).iter().map(|&p| entropy(&[p])).collect();
            0..fitting(&parts, value).max(1)
        }
        Stage::TailFree => {
            let bends: Vec<f64> =
                shares.windows(3).map(|p| (p[0] - 2.0 * p[1] + p[2]).abs() / shares[0]).collect();
            if bends.iter().sum::<f64>() < 1e-12 { 0..count } else { 0..fitting(&bends, value) + 1 }
        }
        Stage::Typical => {
            let entropy = entropy(&shares);
            // Of tied tokens, those next to the ones already kept come first.
            let distance = |&rank: &usize| {
                let surprise = ((-shares[rank].ln() - entropy) * 1e13).round() + 0.0;
                (surprise.abs(), surprise.signum() * rank as f64)
            };
            let mut ranks: Vec<usize> = (0..count).collect();
            ranks.sort_by(|a, b| distance(a).partial_cmp(&distance(b)).unwrap());
            gather(ranks)
        }
    }
}

/// The chance of a draw at each rank; `None` where the token is cut.
pub fn chances(logits: &[f64], order: &[Stage], settings: &Settings) -> Vec<Option<f64>> {
    let (mut chances, toss) = (vec![None; logits.len()], settings.get(Stage::Xtc));
    for (share, settings) in [(1.0 - toss, settings.without(Stage::Xtc)), (toss, *settings)] {
        let (mut left, mut first) = (logits.to_vec(), 0);
        left.sort_by(|a, b| b.total_cmp(a));
        for &stage in order.iter().filter(|&&stage| settings.is_on(stage)) {
            let kept = run(stage, &settings, &mut left);
            (first, left) = (first + kept.start, left[kept].to_vec());
        }
        for (chance, part) in
            chances[first..].iter_mut().zip(softmax(&left)).filter(|_| share > 0.0)
        {
            *chance.get_or_insert(0.0) += share * part;
        }
    }
    chances
}
