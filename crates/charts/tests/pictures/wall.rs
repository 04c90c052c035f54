use crate::support::*;
use nucleus_charts::{Mark, Part, Point, Rect};
use nucleus_sampling::{Distribution, Pick, Settings};
use nucleus_words::fixtures::analysis;

const DESKTOP: Point = (370.0, 430.0);

fn area(rect: Rect) -> f64 {
    rect.width() * rect.height()
}

#[test]
fn a_brick_has_its_probability_as_its_area_and_is_found_where_it_lies() {
    for (state, analysis) in states() {
        let wall = Picture::wall(&ENGLISH, &analysis, DESKTOP, &[]);
        let (geometry, count) = (&wall.geometry, analysis.source.ranks());
        for rank in (0..20).chain([100, 968, 5000, 40_000]).filter(|&rank| rank < count) {
            let (brick, share) = (geometry.brick(rank).unwrap(), analysis.outcome.before(rank));
            let share = if wall.says("at the least") { share.low } else { share.high };
            assert!((area(brick) / area(geometry.plot) - share).abs() < 1e-9, "{rank} of {state}");
            if share > 1e-9 {
                assert_eq!(geometry.rank_at(brick.x(0.5), brick.y(0.5)), Some(rank), "{state}");
            }
            // What is painted lacks only its joints.
            if let Some(face) = wall.block(Part::Token(rank)) {
                assert!(brick.holds(&face) && face.grown(1.01, 1.01).holds(&brick), "{state}");
            }
        }
    }
}

#[test]
fn the_area_above_the_line_is_what_is_kept() {
    let mut lines = 0;
    for (state, analysis) in states().filter(|state| !state.1.source.distribution.is_partial()) {
        let wall = Picture::wall(&ENGLISH, &analysis, DESKTOP, &[]);
        let whole = wall.geometry.plot;
        let above = |first: usize| {
            let stretches = [wall.block(Part::Cut(first))?, wall.block(Part::Cut(first + 2))?];
            let areas = stretches.map(|line| line.width() * (line.y(0.5) - whole.top));
            Some((areas[0] + areas[1]) / area(whole))
        };
        let kept = above(0).unwrap_or(1.0) - above(3).unwrap_or(0.0);
        assert!((kept - analysis.outcome.mass().low).abs() < 1e-6, "{kept} for {state}");
        lines += usize::from(above(0).is_some());
    }
    assert!(lines > 100);
}

#[test]
fn labels_keep_apart_and_the_first_dart_has_its_word() {
    let mut faults = Vec::new();
    for (state, analysis) in states() {
        let darts: Vec<_> = analysis.outcome.draws(7).take(6).collect();
        for (words, size) in [(&*DANISH, (300.0, 220.0)), (&*ENGLISH, DESKTOP)] {
            let wall = Picture::wall(words, &analysis, size, &darts);
            let mut wrong = crowded(&wall, size);
            if let Pick::Rank(rank) = darts[0] {
                let word: String = analysis.source.labels(&[rank])[0].chars().take(3).collect();
                wrong.extend((!wall.says(&word)).then_some(word));
            }
            let key = words.say("wall.darts", &[("n", "6")]);
            wrong.extend((!wall.says(&key)).then_some(key));
            faults.extend(wrong.iter().map(|text| format!("{text} at {size:?} for {state}")));
        }
    }
    assert_no_faults(&faults);
}

#[test]
fn darts_land_on_their_bricks() {
    let analysis = analysis(source("flat"), &USUAL);
    let darts: Vec<_> = analysis.outcome.draws(1).take(100).collect();
    let wall = Picture::wall(&ENGLISH, &analysis, DESKTOP, &darts);
    let hit = wall.marks.iter().filter_map(|mark| match mark {
        Mark::Dot((x, y), ..) => wall.geometry.rank_at(*x, *y).map(Pick::Rank),
        _ => None,
    });
    let hit: Vec<_> = hit.collect();
    assert!(
        darts.iter().all(|dart| hit.contains(dart)) && hit.iter().all(|pick| darts.contains(pick))
    );
}

#[test]
fn its_marks_follow_the_pixels_and_not_the_tokens_or_the_darts() {
    let mut huge = source("zipf").clone();
    huge.distribution =
        Distribution::from_logits((0..300_000).map(|rank| -f64::from(rank) / 1e5)).unwrap();
    let analysis = analysis(&huge, &Settings::OFF);
    assert!(Picture::wall(&ENGLISH, &analysis, DESKTOP, &[]).marks.len() < 500);
    let darts: Vec<_> = analysis.outcome.draws(1).take(10_000).collect();
    assert!(Picture::wall(&ENGLISH, &analysis, (140.0, 120.0), &darts).marks.len() < 140 * 120 / 4);
}

#[test]
fn what_is_not_listed_is_one_area_without_tokens() {
    let wall = Picture::wall(&ENGLISH, &analysis(source("listed"), &USUAL), DESKTOP, &[]);
    let at = |up| wall.geometry.rank_at(360.0, wall.geometry.plot.y(up));
    assert_eq!([at(0.21), at(0.19)], [Some(2), None]);
    assert!(wall.says("not listed: 20%"));
}
