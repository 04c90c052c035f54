//! Times the library beside the usual way: softmax, sort and scan at every change of a setting.

use nucleus_sampling::{Distribution, Engine, Parameter, Settings, Stage};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::hint::black_box;
use std::time::Instant;

const SETTINGS: Settings = Settings { temperature: 0.8, top_p: 0.9, ..Settings::OFF };

fn naive_size(logits: &[f64]) -> usize {
    let top = logits.iter().copied().fold(f64::MIN, f64::max);
    let weight = |(id, logit): (usize, &f64)| (((logit - top) / SETTINGS.temperature).exp(), id);
    let mut ranked: Vec<_> = logits.iter().enumerate().map(weight).collect();
    ranked.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
    let mut missing = SETTINGS.top_p * ranked.iter().map(|token| token.0).sum::<f64>();
    let short = ranked.iter().take_while(|token| {
        missing -= token.0;
        missing > 0.0
    });
    short.count() + 1
}

/// The mean over a third of a second, in microseconds.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let (start, mut rounds) = (Instant::now(), 0);
    while start.elapsed().as_millis() < 300 {
        black_box(work());
        rounds += 1;
    }
    start.elapsed().as_secs_f64() * 1e6 / f64::from(rounds)
}

/// A drag of one slider around its usual value. As in the app, each outcome lives until the next.
fn time_move(distribution: &Distribution, stage: Stage) -> f64 {
    let (usual, mut last) = (Parameter::from(stage).info().usual, None);
    let mut values = [1.0, 0.95, 0.9, 0.85].into_iter().map(|share| share * usual).cycle();
    time(|| {
        let settings = SETTINGS.with(stage, values.next().unwrap());
        last = Some(distribution.apply(&Engine::TEXTBOOK, &settings).unwrap());
        last.as_ref().map(|outcome| outcome.after(1))
    })
}

fn compare_samplers(distribution: &Distribution) {
    let temperature = time_move(distribution, Stage::Temperature);
    let slides = |stage: &&Stage| !stage.needs_text();
    let share = |&stage: &Stage| {
        format!("{} {:.2}", stage.name(), time_move(distribution, stage) / temperature)
    };
    let shares: Vec<String> = Stage::ALL.iter().filter(slides).map(share).collect();
    println!("  as a share of a temperature move: {}", shares.join(", "));
}

fn main() {
    println!("Microseconds, and how many times faster than the naive way");
    for (count, step) in
        [(12, 1e-9), (49_152, 1e-9), (262_144, 1e-9), (262_144, 0.5), (2_621_440, 1e-9)]
    {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(count);
        let mut logit =
            || ((0..3).map(|_| -1.3 * rng.random::<f64>().ln()).sum::<f64>() / step).round() * step;
        let logits: Vec<f64> = (0..count).map(|_| logit()).collect();
        let rank = || Distribution::from_logits(logits.iter().copied()).unwrap();
        let (distribution, heated) = (rank(), rank().heat(SETTINGS.temperature));
        assert_eq!(heated.size(&Engine::TEXTBOOK, &SETTINGS).unwrap().low, naive_size(&logits));

        let naive = time(|| naive_size(black_box(&logits)));
        let beside = |ours: f64| format!("{ours:.2} ({:.1}×)", naive / ours);
        println!(
            "{count} tokens{}: naive {naive:.2}; ranking once {}; a temperature move {}; a top-p move {}",
            if step > 0.1 { ", many ties" } else { "" },
            beside(time(rank)),
            beside(time_move(&distribution, Stage::Temperature)),
            beside(time(|| heated.size(&Engine::TEXTBOOK, black_box(&SETTINGS)))),
        );
        if step < 0.1 && (1_000..1_000_000).contains(&count) {
            compare_samplers(&distribution);
        }
    }
}
