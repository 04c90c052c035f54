//! The main chart at every width and at the sliders' extremes, and snapshots of it as SVG.

use super::scene::Mark;
use super::{Font, Palette, Rect, Scene, nucleus, svg};
use nucleus_analysis::{Analysis, Labels, Origin, Prefix, Source};
use nucleus_sampling::{Distribution, Settings, Stage};
use nucleus_words::fixtures::{analysis, example, file, words};
use nucleus_words::{Words, summary};
use plotters::style::RGBAColor;

/// A little wider than the usual system fonts.
fn measure(text: &str, font: &Font) -> f64 {
    text.chars().count() as f64 * font.size * if font.bold { 0.58 } else { 0.54 }
}

/// The light colours of `style/theme.css`.
fn palette() -> Palette {
    let css = String::from_utf8(file("style/theme.css")).unwrap();
    Palette::read(|name| {
        let declared = css.split_once(&format!("  --{name}:")).unwrap().1;
        let [_, red, green, blue] =
            u32::from_str_radix(&declared.split_once('#').unwrap().1[..6], 16)
                .unwrap()
                .to_be_bytes();
        RGBAColor(red, green, blue, 1.0)
    })
}

fn draw<'a>(
    words: &'a Words,
    analysis: &Analysis,
    size: (f64, f64),
    palette: Palette,
) -> Scene<'a> {
    let mut scene = Scene::new(size, palette, words, &measure);
    let scale = nucleus::bar_scale(&scene, analysis);
    nucleus::draw(&mut scene, analysis, nucleus::Style { scale, with_sums: true });
    scene
}

fn labels(scene: &Scene) -> Vec<(String, Rect)> {
    let label = |mark: &Mark| match mark {
        Mark::Label(text, (x, y), align, font) => {
            Some((text.clone(), scene.box_of(text, font, (*x, *y, *align))))
        }
        _ => None,
    };
    scene.marks.iter().filter_map(label).collect()
}

fn listing(probabilities: &[f64]) -> Source {
    let distribution =
        Distribution::from_top_logprobs(probabilities.iter().map(|p| p.ln())).unwrap();
    Source::new(distribution, Labels::None, Origin::Own(None), Prefix::default())
}

fn settings() -> Vec<Settings> {
    let mut all = Vec::new();
    for temperature in [0.0, 0.7, 1.0, 3.0] {
        for top_p in [0.0, 0.5, 0.9, 0.999, 1.0] {
            for (top_k, min_p) in
                [(0, 0.0), (1, 0.0), (40, 0.05), (0, 1.0), (40_000, 0.0001), (3, 0.3)]
            {
                all.push(Settings { temperature, top_k, top_p, min_p, ..Settings::OFF });
            }
        }
    }
    all
}

/// The starts of the labels that a chart of `analysis` cannot do without.
fn needed(words: &Words, analysis: &Analysis) -> Vec<String> {
    let settings = analysis.outcome.settings();
    let start = |key| words.get(key).split('{').next().unwrap().to_owned();
    let mut needed = vec![start("chart.p"), start("chart.probability"), start("legend.cut")];
    needed.extend(settings.is_on(Stage::TopK).then(|| start("chart.k")));
    needed.extend(settings.is_on(Stage::MinP).then(|| start("chart.min_p")));
    needed.extend(analysis.outcome.deciding_stage().map(|stage| summary::stage(words, stage)));
    needed.extend(analysis.source.distribution.unlisted().map(|_| start("chart.unlisted")));
    needed.push(analysis.source.label(0).chars().take(3).collect());
    needed
}

#[test]
fn every_needed_label_is_there_and_none_clips_or_collides() {
    let sources =
        [example("flat"), example("peaked"), example("two-answers"), listing(&[0.5, 0.2, 0.1])];
    let (palette, mut faults) = (palette(), Vec::new());
    for (language, size) in [
        ("da", (284.0, 255.0)),
        ("en", (339.0, 300.0)),
        ("da", (600.0, 300.0)),
        ("en", (1800.0, 900.0)),
    ] {
        let words = words(language);
        for (source, settings) in
            sources.iter().flat_map(|source| settings().into_iter().map(move |s| (source, s)))
        {
            let analysis = analysis(source, &settings);
            let scene = draw(&words, &analysis, size, palette);
            let labels = labels(&scene);
            let missing = needed(&words, &analysis)
                .into_iter()
                .filter(|start| !labels.iter().any(|label| label.0.contains(start)));
            let crowded = labels.iter().enumerate().filter(|(index, (_, rect))| {
                !scene.frame.holds(rect)
                    || labels[..*index].iter().any(|other| other.1.overlaps(rect))
            });
            let wrong = missing.chain(crowded.map(|(_, label)| label.0.clone()));
            faults.extend(wrong.map(|label| {
                format!("{label:?} at {size:?} for {} with {settings:?}", source.label(0))
            }));
        }
    }
    assert!(
        faults.is_empty(),
        "{} faults, such as {:#?}",
        faults.len(),
        faults.iter().step_by(faults.len() / 25 + 1).collect::<Vec<_>>()
    );
}

#[test]
fn a_filter_is_credited_only_with_its_own_cut_and_a_tall_bar_has_its_value() {
    let words = words("en");
    let written = |name, top_k| {
        let analysis = analysis(&example(name), &Settings { top_p: 0.9, top_k, ..Settings::OFF });
        let labels = labels(&draw(&words, &analysis, (900.0, 460.0), palette()));
        labels.into_iter().map(|label| label.0).collect::<Vec<_>>().join("|")
    };
    assert!(written("flat", 0).contains("|48,183 cut by top-p|"));
    assert!(written("flat", 40).contains("|top-p cuts here|"));
    assert!(written("flat", 40).contains("|8.0%|16.3%|6.1%|12.4%|3.2%|6.5%|"));
    assert!(written("peaked", 0).contains("|98.4%|"));
}

/// `UPDATE_SNAPSHOTS=1 cargo test` rewrites them; look at them before committing.
#[test]
fn snapshots_are_unchanged() {
    let usual = Settings { top_p: 0.9, ..Settings::OFF };
    let cases = [
        ("flat", example("flat"), usual, (900, 460)),
        ("peaked-hot-phone", example("peaked"), Settings { temperature: 2.0, ..usual }, (340, 320)),
        ("all-filters", example("flat"), Settings { top_k: 40, min_p: 0.2, ..usual }, (900, 460)),
        (
            "unlisted",
            listing(&[0.5, 0.2, 0.1]),
            Settings { temperature: 0.9, top_p: 0.78, ..usual },
            (600, 400),
        ),
    ];
    let words = words("en");
    for (name, source, settings, size) in cases {
        let scene =
            draw(&words, &analysis(&source, &settings), (size.0.into(), size.1.into()), palette());
        let (path, drawn) = (format!("tests/snapshots/{name}.svg"), svg(&scene.marks, size));
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            std::fs::write(format!("../../{path}"), &drawn).unwrap();
        }
        assert!(file(&path) == drawn.as_bytes(), "{path} differs");
    }
}
