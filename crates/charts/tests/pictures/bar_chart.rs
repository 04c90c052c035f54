use crate::support::*;
use nucleus_analysis::Analysis;
use nucleus_charts::bar_chart::{Heights, Style};
use nucleus_charts::{Mark, Part, Point, Rect};
use nucleus_sampling::{Fate, Guide, Role, Settings, Stage};
use nucleus_words::fixtures::analysis;
use nucleus_words::{Words, summary};

const DESKTOP: Point = (640.0, 430.0);

fn pages() -> [(&'static Words, Point); 4] {
    [
        (&DANISH, (300.0, 270.0)),
        (&ENGLISH, (339.0, 270.0)),
        (&ENGLISH, DESKTOP),
        (&DANISH, (1000.0, 520.0)),
    ]
}

fn usual(analysis: &Analysis) -> Picture {
    Picture::chart(&ENGLISH, analysis, DESKTOP, style(analysis))
}

/// The top of each bar and each corner of the tail's outline, from left to right.
fn skyline(chart: &Picture) -> Vec<Point> {
    let bars = chart.geometry.bars;
    let tops = chart.marks.iter().flat_map(|mark| match mark {
        Mark::Block(Part::Token(_), bar, _) => vec![(bar.left, bar.top)],
        Mark::Area(corners, _) if corners[0].1 == bars.bottom => {
            corners[1..corners.len() - 1].to_vec()
        }
        _ => vec![],
    });
    let mut tops: Vec<_> = tops.collect();
    tops.sort_by(|a, b| a.0.total_cmp(&b.0));
    tops
}

#[test]
fn heights_never_rise() {
    for (state, analysis) in states() {
        let own = style(&analysis);
        let styles = [own, Style { scale: 0.02, ..own }, Style { heights: Heights::Log, ..own }];
        for (width, style) in [200.0, 339.0, 640.0, 1800.0]
            .into_iter()
            .flat_map(|width| styles.map(|style| (width, style)))
        {
            let tops = skyline(&Picture::chart(&ENGLISH, &analysis, (width, 400.0), style));
            assert!(!tops.is_empty());
            let rise = tops.windows(2).find(|pair| pair[1].1 < pair[0].1 - 1e-9);
            assert_eq!(rise, None, "{state} at {width} px, {style:?}");
        }
    }
}

#[test]
fn a_bar_is_as_high_as_the_axis_says() {
    let chart = usual(&analysis(source("six"), &USUAL));
    let labels = chart.labels();
    let on_axis = |text| {
        let is_left_of_bars = |rect: &Rect| {
            rect.right < chart.geometry.bars.left && rect.top > chart.geometry.plot.bottom
        };
        labels.iter().find(|label| label.0 == text && is_left_of_bars(&label.1)).unwrap().1.y(0.5)
    };
    let (zero, forty) = (on_axis("0%"), on_axis("40%"));
    for (rank, percent) in [40.0, 25.0, 15.0, 10.0, 6.0, 4.0].into_iter().enumerate() {
        let top = chart.block(Part::Token(rank)).unwrap().top;
        assert!(((zero - top) / (zero - forty) * 40.0 - percent).abs() < 1e-6);
    }
}

/// What a reader cannot do without.
fn needed(words: &Words, analysis: &Analysis) -> Vec<String> {
    let (outcome, source) = (&analysis.outcome, &analysis.source);
    let start =
        |rank| source.label(rank).trim_start_matches('␣').chars().take(3).collect::<String>();
    let mut needed = vec![start(0)];
    let filters =
        outcome.stages().iter().filter(|result| result.stage.sampler().role == Role::Filters);
    needed.extend(filters.map(|result| summary::stage(words, result.stage)));
    if let Some(end) = outcome.band().end.exact().filter(|&end| end < source.ranks()) {
        needed.extend([end - 1, end].map(|rank| format!("“{}", start(rank))));
    }
    needed.extend(source.distribution.is_partial().then(|| words.get("chart.unlisted").into()));
    needed
}

#[test]
fn the_cut_its_two_words_and_every_filter_are_always_there_and_legible() {
    let mut faults = Vec::new();
    for (state, analysis) in states() {
        for (words, size) in pages() {
            let chart = Picture::chart(words, &analysis, size, style(&analysis));
            let written: Vec<_> =
                chart.labels().iter().map(|label| label.0.replace('␣', "")).collect();
            let is_missing =
                |text: &String| !written.iter().any(|label| label.contains(&text.replace('␣', "")));
            let missing = needed(words, &analysis).into_iter().filter(is_missing);
            let wrong = missing.map(|text| format!("no {text}")).chain(crowded(&chart, size));
            faults.extend(wrong.map(|text| format!("{text} at {size:?} for {state}")));

            let end = analysis.outcome.band().end.low;
            if end < analysis.source.ranks() && matches!(analysis.outcome.fate(end), Fate::Cut(_)) {
                let x = chart.block(Part::Cut(0)).expect(&state).x(0.5);
                let beside = [-1e-7, 1e-7].map(|nudge| chart.geometry.rank_at(x + nudge, 100.0));
                assert_eq!(beside, [Some(end - 1), Some(end)], "{state}");
            }
        }
    }
    assert_no_faults(&faults);
}

#[test]
fn on_a_desktop_no_label_lies_on_a_bar_or_on_the_cut() {
    let mut faults = Vec::new();
    for (state, analysis) in states() {
        let chart = usual(&analysis);
        // A floor's name stays by its line, on a patch, even where bars fill the width.
        let stages = analysis.outcome.stages().iter();
        let floors = stages.filter(|result| matches!(result.guide, Guide::Floor(_)));
        let floors: Vec<_> = floors.map(|result| summary::stage(&ENGLISH, result.stage)).collect();
        let is_floor = |text: &str| floors.iter().any(|name| text.starts_with(&format!("{name}:")));
        for (text, rect) in chart.labels().into_iter().filter(|label| !is_floor(label.0)) {
            let is_covered = |block: Rect| {
                let width = rect.right.min(block.right) - rect.left.max(block.left);
                width > 1.5 && rect.bottom.min(block.bottom) > rect.top.max(block.top)
            };
            if chart.blocks().any(|block| is_covered(block.1)) {
                faults.push(format!("{text} for {state}"));
            }
        }
    }
    assert_no_faults(&faults);
}

#[test]
fn flat_reads_as_its_numbers_are() {
    let chart = usual(&analysis(source("flat"), &USUAL));
    let texts = [
        "8.0%",
        "969 kept",
        "last kept: “local”",
        "48,183 cut",
        "first cut: “pregnant”",
        "top-p cuts here",
    ];
    for text in texts.into_iter().chain(["49,143 more tokens, squeezed in: 68.4% together"]) {
        assert!(chart.says(text), "{text}");
    }
    assert!(chart.block(Part::Token(0)).unwrap().height() > chart.geometry.bars.height() * 0.95);
    let exact = usual(&analysis(source("flat"), &Settings { top_p: 0.9055, ..USUAL }));
    assert!(exact.says("top-p needs 90.55%"));
}

#[test]
fn the_p_line_meets_the_curve_at_the_cut() {
    let chart = usual(&analysis(source("flat"), &USUAL));
    let x = chart.block(Part::Cut(0)).unwrap().x(0.5);
    let corners = chart.marks.iter().flat_map(|mark| match mark {
        Mark::Path(corners, ..) => &corners[..],
        _ => &[],
    });
    let at_cut: Vec<_> = corners.filter(|corner| (corner.0 - x).abs() < 1e-6).collect();
    assert!(matches!(at_cut[..], [(_, y)] if (y - chart.geometry.plot.y(0.9)).abs() < 0.05));
}

#[test]
fn sliders_move_no_panel_and_the_key_has_only_what_is_in_use() {
    let plain = usual(&analysis(source("flat"), &Settings::OFF));
    let hot = usual(&analysis(source("flat"), &Settings { temperature: 2.0, top_k: 40, ..USUAL }));
    assert_eq!(plain.geometry, hot.geometry);
    let has = |chart: &Picture, text| chart.labels().iter().any(|label| label.0 == text);
    for text in ["before temperature", "cut"] {
        assert_eq!([has(&plain, text), has(&hot, text)], [false, true], "{text}");
    }
}

#[test]
fn a_bar_that_outgrows_a_held_scale_is_torn_and_keeps_its_number() {
    let held = style(&analysis(source("six"), &USUAL));
    let cold = analysis(source("six"), &Settings { temperature: 0.5, ..USUAL });
    let tears = |chart: &Picture| {
        let is_tear =
            |mark: &&Mark| matches!(mark, Mark::Path(.., colour) if *colour == palette().surface);
        chart.marks.iter().filter(is_tear).count()
    };
    let chart = Picture::chart(&ENGLISH, &cold, DESKTOP, held);
    assert_eq!([tears(&chart), tears(&usual(&cold))], [1, 0]);
    assert!(chart.says("61.5%"));
}

#[test]
fn a_cut_head_is_grey_and_has_a_line_of_its_own() {
    let chart = usual(&analysis(source("flat"), &Settings::OFF.with(Stage::Typical, 0.5)));
    let bars = chart.blocks().filter(|block| matches!(block.0, Part::Token(_)));
    assert_eq!(bars.map(|bar| bar.2 == palette().kept).position(|is_kept| is_kept), Some(6));
    assert_eq!(chart.block(Part::Cut(2)).unwrap().x(0.5), chart.geometry.ranks.x(6));
    assert!(chart.says("6 cut") && chart.says("294 kept"));
}

#[test]
fn tokens_that_are_cut_on_some_draws_are_paler_and_the_key_says_so() {
    let chart = usual(&analysis(source("six"), &Settings::OFF.with(Stage::Xtc, 0.5)));
    let bars = chart.blocks().filter(|block| matches!(block.0, Part::Token(_)));
    let is_full: Vec<_> = bars.map(|bar| bar.2 == palette().kept).collect();
    assert_eq!(is_full, [false, false, false, true, true, true]);
    assert!(chart.says("sometimes cut") && chart.says("6 kept") && !chart.says("nothing"));
}
