use crate::support::*;
use nucleus_charts::svg;
use nucleus_sampling::Settings;
use nucleus_words::fixtures::{analysis, file};

/// `UPDATE_SNAPSHOTS=1 cargo test` rewrites them; look at them before committing.
#[test]
fn snapshots_are_unchanged() {
    let cases = [
        ("flat", "flat", USUAL, (640, 430)),
        ("peaked-hot-phone", "peaked", Settings { temperature: 2.0, ..USUAL }, (339, 270)),
        ("all-filters", "flat", Settings { top_k: 40, min_p: 0.2, ..USUAL }, (900, 400)),
        ("unlisted", "listed", Settings { temperature: 0.9, top_p: 0.78, ..USUAL }, (600, 400)),
        ("wall", "flat", Settings { temperature: 0.5, ..USUAL }, (370, 430)),
    ];
    for (name, example, settings, (width, height)) in cases {
        let (analysis, size) =
            (analysis(source(example), &settings), (width.into(), height.into()));
        let darts: Vec<_> = analysis.outcome.draws(1).take(6).collect();
        let picture = match name {
            "wall" => Picture::wall(&ENGLISH, &analysis, size, &darts),
            _ => Picture::chart(&ENGLISH, &analysis, size, style(&analysis)),
        };
        let (path, drawn) =
            (format!("tests/snapshots/{name}.svg"), svg(&picture.marks, (width, height)));
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            std::fs::write(format!("../../{path}"), &drawn).unwrap();
        }
        assert!(file(&path) == drawn.as_bytes(), "{path} differs");
    }
}
