//! The recorded passages, chats and grid, and the compact form that passages are kept in.

use crate::{read, recorded_logits, recordings};
use nucleus_data::{Condensed, Passage, TextGrid, decode};
use nucleus_sampling::{Distribution, Engine, Settings};

fn nuclei(distribution: &Distribution) -> [usize; 4] {
    [0.7, 1.0, 1.5, 2.0].map(|temperature| {
        let settings = Settings { temperature, top_p: 0.9, ..Settings::OFF };
        distribution.apply(&Engine::TEXTBOOK, &settings).unwrap().size().low
    })
}

/// The figures are from Transformers in float32, with the model's own chat template.
#[test]
fn the_large_models_examples_match_transformers() {
    for (name, expected, top) in [
        ("capital-large", [1, 2, 2882, 16_643], Some(0.895)),
        ("chat-capital", [1, 1, 1, 1], None),
        ("chat-number", [7, 8, 16, 5381], Some(0.217)),
    ] {
        let distribution = Distribution::from_logits(recorded_logits(name)).unwrap();
        assert_eq!(nuclei(&distribution), expected, "{name}");
        let found = distribution.heat(1.0).probability(0..1).low;
        assert!(top.is_none_or(|top: f64| (found - top).abs() < 5e-4), "{name}: {found}");
    }
}

#[test]
fn a_condensed_distribution_keeps_its_head_and_nearly_its_nuclei() {
    for name in recordings().examples.keys() {
        let logits = recorded_logits(name);
        let condensed = Condensed::new(&logits).unwrap();
        let (exact, rough) =
            (Distribution::from_logits(logits.clone()).unwrap(), condensed.expanded().unwrap());
        assert!(condensed.ids().eq(exact.ids()[..Condensed::EXACT].iter().copied()));
        assert_eq!(rough.logits()[..Condensed::EXACT], exact.logits()[..Condensed::EXACT]);
        assert_eq!(rough.live(), exact.live());
        assert_eq!(Condensed::rank_among(&logits, exact.ids()[5000] as usize), 5000);
        for (exact, rough) in nuclei(&exact).into_iter().zip(nuclei(&rough)) {
            assert!(exact.abs_diff(rough) <= exact.div_ceil(1000), "{name}: {rough} for {exact}");
        }
    }
}

#[test]
fn condensing_keeps_ties_masks_and_very_low_logits() {
    let logits = [&[f32::NEG_INFINITY; 3][..], &[f32::MIN; 5], &[1.0; 100]].concat();
    let condensed = Condensed::new(&logits).unwrap();
    let expanded = condensed.expanded().unwrap();
    assert!(condensed.ids().eq(8..72));
    assert_eq!((expanded.live(), expanded.vocabulary()), (105, Some(108)));
    assert!(Condensed::new(&[0.0, f32::NAN]).is_err() && Condensed::new(&logits[..3]).is_err());
}

#[test]
fn each_passage_is_small_and_follows_its_seed() {
    for (name, request) in recordings().passages {
        let bytes = read(&format!("assets/texts/{name}.bin"));
        let passage: Passage = decode(&bytes).unwrap();
        assert!(bytes.len() <= 500_000 && passage.tokens.len() > 150, "{name}");
        assert_eq!((passage.model, &passage.prompt), (request.model, &request.prompt));
        for (position, token) in passage.tokens.iter().enumerate().step_by(10) {
            let distribution = token.prediction.expanded().unwrap();
            let outcome = distribution.apply(&Engine::TEXTBOOK, &request.settings).unwrap();
            if let Some(id) = token.prediction.ids().nth(token.rank as usize) {
                let drawn = outcome.draw_at(request.seed, position);
                assert_eq!(
                    (id, drawn),
                    (token.id, nucleus_sampling::Pick::Rank(token.rank as usize))
                );
            }
        }
    }
}

#[test]
fn the_grid_runs_from_loops_to_word_salad() {
    let grid: TextGrid = decode(&read("assets/texts/grid.bin")).unwrap();
    let recorded = grid
        .cells
        .iter()
        .flat_map(|cell| cell.texts.iter().map(|_| (cell.temperature, cell.top_p)));
    assert!(
        recorded
            .eq(recordings().grid.iter().map(|one| (one.settings.temperature, one.settings.top_p)))
    );
    let (coldest, hottest) = (&grid.cells[0], &grid.cells[grid.cells.len() - 1]);
    assert!(coldest.repetition_rate() > 0.3 && coldest.perplexity() < 5.0);
    assert!(hottest.repetition_rate() == 0.0 && hottest.perplexity() > 10_000.0);
}
