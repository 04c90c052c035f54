use crate::support::*;
use nucleus_analysis::map::{Axes, TextMap};
use nucleus_analysis::sweep::Sweep;
use nucleus_analysis::text::PredictedText;
use nucleus_analysis::{Analysis, Source};
use nucleus_charts::tile_map::{self, Marker, RecordedMeasure, TextMeasure};
use nucleus_charts::{Geometry, Point, Scene};
use nucleus_sampling::{Engine, Settings, Stage};
use nucleus_words::Words;
use nucleus_words::fixtures::recorded_map;

const MARKER: Marker = Marker { place: (3, 4), is_exact: true };

fn drawn(words: &Words, size: Point, draw: &dyn Fn(&mut Scene) -> Geometry) -> Picture {
    let mut scene = Scene::new(size, palette(), words, &measure);
    Picture { geometry: draw(&mut scene), marks: scene.marks }
}

/// The labels that lie on the tiles.
fn inside(picture: &Picture) -> Vec<&str> {
    let labels = picture.labels().into_iter();
    labels.filter(|label| picture.geometry.plot.holds(&label.1)).map(|label| label.0).collect()
}

#[test]
fn the_recorded_map_has_every_number_and_names_its_three_regions() {
    let map = recorded_map();
    for size in [(300.0, 300.0), (520.0, 450.0), (1200.0, 600.0)] {
        for words in [&*ENGLISH, &*DANISH] {
            for measure in [RecordedMeasure::Repetition, RecordedMeasure::Perplexity] {
                let picture = drawn(words, size, &|scene| {
                    tile_map::draw_recorded(scene, &map, measure, MARKER)
                });
                assert_eq!(inside(&picture).len(), 7 * 6 + 3, "{size:?}, {measure:?}");
                assert_no_faults(&crowded(&picture, size));
            }
        }
    }
}

#[test]
fn a_tile_that_depends_on_unlisted_tokens_gives_only_its_bound() {
    let axes = Axes::coarse(Stage::TopP);
    let settings = axes.places().map(|place| axes.settings(&Settings::OFF, place)).collect();
    let text = PredictedText::of_one(source("listed").distribution.clone());
    let mut sweep = Sweep::new(text, Engine::TEXTBOOK, settings, 1e-4);
    while sweep.advance().is_some() {}
    let map = TextMap { axes, reports: sweep.reports };
    let picture = drawn(&ENGLISH, (520.0, 450.0), &|scene| {
        tile_map::draw_text(scene, &map, TextMeasure::Median, MARKER)
    });
    // The list is 50%, 20% and 10%, at temperature 1 under top-p 0.5, 0.7, 0.8 and 0.9.
    assert_eq!(inside(&picture)[map.axes.index((4, 0))..][..4], ["1", "2", "3", "≥4"]);
}

#[test]
fn the_texts_own_token_is_pinned_at_any_rank() {
    for (name, ranks) in [("flat", [0, 3, 968, 40_000]), ("peaked", [0, 1, 9, 49_151])] {
        for (rank, size) in
            ranks.into_iter().flat_map(|rank| [(rank, (330.0, 260.0)), (rank, (700.0, 480.0))])
        {
            let actual = Some(source(name).distribution.ids()[rank]);
            let analysis =
                Analysis::new(Source { actual, ..source(name).clone() }, &Engine::TEXTBOOK, &USUAL)
                    .unwrap();
            let picture = Picture::chart(&ENGLISH, &analysis, size, style(&analysis));
            assert!(
                picture.says("in the text: “") && picture.says(" kept"),
                "{name}, {rank}, {size:?}"
            );
            assert_no_faults(&crowded(&picture, size));
        }
    }
}
