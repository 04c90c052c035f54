use crate::support::*;
use nucleus_analysis::Analysis;
use nucleus_analysis::map::{Columns, Grid, Plan};
use nucleus_charts::bar_chart::{Heights, Style};
use nucleus_charts::tile_map::{self, Marker, RecordedMeasure};
use nucleus_charts::{Mark, Point, Scene, beam_tree, growth, heat_map, trail};
use nucleus_sampling::decoding::{Branch, Step};
use nucleus_sampling::{Distribution, Engine, Settings, Stage};
use nucleus_words::fixtures::recorded_map;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use std::sync::Arc;

fn corners(mark: &Mark) -> Vec<Point> {
    match mark {
        Mark::Fill(rect, _) | Mark::Block(_, rect, _) => {
            vec![(rect.left, rect.top), (rect.right, rect.bottom)]
        }
        Mark::Area(points, _) | Mark::Path(points, ..) => points.clone(),
        Mark::Dot(at, ..) | Mark::Label(_, at, ..) => vec![*at],
    }
}

fn length() -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(0.0), 5 => 100.0..260.0, 3 => 0.0..2000.0]
}

fn logits() -> impl Strategy<Value = Vec<f64>> {
    let logit = prop_oneof![8 => -12.0..0.0, 1 => Just(-900.0), 1 => Just(f64::NEG_INFINITY)];
    prop::collection::vec(logit, 0..70).prop_map(|rest| [vec![-1.0], rest].concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_mark_is_within_a_frame_of_any_size(
        size in (length(), length()),
        example in 0..SOURCES.len() * 2,
        logits in logits(),
        temperature in prop_oneof![Just(0.0), Just(1.0), Just(1e-9), Just(1e9), 0.0..3.0],
        (top_p, stage) in (0.0..1.2f64, prop::sample::select(Stage::ALL)),
        (is_log, with_sums, is_danish) in any::<(bool, bool, bool)>(),
    ) {
        let mut source = SOURCES.get(example).map_or(source("zipf"), |example| &example.1).clone();
        if example >= SOURCES.len() {
            source.distribution = Distribution::from_logits(logits).unwrap();
        }
        let settings = Settings { temperature, top_p: top_p.min(1.0), ..Settings::OFF.only(stage) };
        let analysis = Analysis::new(source, &Engine::TEXTBOOK, &settings).unwrap();
        let heights = if is_log { Heights::Log } else { Heights::Linear };
        let (style, words) = (Style { heights, with_sums, ..style(&analysis) }, if is_danish { &DANISH } else { &ENGLISH });
        let darts: Vec<_> = analysis.outcome.draws(0).take(3).collect();
        for picture in [Picture::chart(words, &analysis, size, style), Picture::wall(words, &analysis, size, &darts)] {
            let is_inside = |&(x, y): &Point| (-6.0..size.0 + 6.0).contains(&x) && (-6.0..size.1 + 6.0).contains(&y);
            prop_assert_eq!(picture.marks.iter().find(|mark| !corners(mark).iter().all(is_inside)), None);
            prop_assert_eq!(crowded(&picture, size), Vec::<String>::new());
            let pointed = picture.geometry.rank_at(size.0 * 0.7, size.1 * 0.7);
            prop_assert!(pointed.is_none_or(|rank| rank < analysis.source.ranks()));
        }
    }
}

#[test]
fn the_maps_and_the_texts_charts_can_be_laid_out_at_any_size() {
    let distribution = source("zipf").distribution.clone();
    let mut grid = Grid::new(Plan {
        vocabulary: distribution.vocabulary_listed(),
        columns: Arc::new(Columns::new(distribution)),
        filter: Stage::TopP,
        engine: Engine::TEXTBOOK,
        others: Settings::OFF,
    });
    while !grid.is_complete() {
        grid.advance();
    }
    let (map, marker) = (recorded_map(), Marker { place: (0, 0), is_exact: true });
    let steps = vec![
        Step {
            id: 0,
            probability: 0.5,
            rank: 0,
            kept: Some(9),
            chance: 0.5,
            tail: Default::default()
        };
        30
    ];
    let beams = vec![vec![(Branch { parent: 0, id: 0, score: -1.0 }, b" word".to_vec()); 4]; 6];
    let charts: [&dyn Fn(&mut Scene); 5] = [
        &|scene| _ = heat_map::draw(scene, &grid, Some(&USUAL)),
        &|scene| _ = tile_map::draw_recorded(scene, &map, RecordedMeasure::Perplexity, marker),
        &|scene| growth::draw(scene, &grid, &USUAL),
        &|scene| trail::draw(scene, &steps, 3),
        &|scene| beam_tree::draw(scene, &beams),
    ];
    let config = ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let any_length = || prop_oneof![(0..60).prop_map(f64::from), length()];
    let outcome = TestRunner::new(config).run(&(any_length(), any_length()), |size| {
        for chart in charts {
            let mut scene = Scene::new(size, palette(), &ENGLISH, &measure);
            chart(&mut scene);
            prop_assert!(scene.marks.iter().flat_map(corners).all(|(x, y)| (x + y).is_finite()));
        }
        Ok(())
    });
    outcome.unwrap();
}
