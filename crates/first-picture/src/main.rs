//! Writes what the page shows while the app is on its way: for each language, the default state's
//! markup and its two pictures at some usual sizes. `web/first-picture.ts` is the other end.

mod markup;

use nucleus_analysis::Analysis;
use nucleus_analysis::tally::handful;
use nucleus_charts::bar_chart::{self, Heights, Style, bar_scale};
use nucleus_charts::fixtures::{Theme, arial_width, palette};
use nucleus_charts::{Scene, svg, wall};
use nucleus_sampling::Settings;
use nucleus_words::fixtures::{analysis, example, words};
use std::path::Path;
use std::{env, fs, io};

type Size = (u32, u32);

/// Phones, upright and sideways; then tablets, laptops and large screens.
const BAR_SIZES: &[Size] = &[
    (340, 235),
    (340, 315),
    (400, 340),
    (430, 255),
    (700, 540),
    (590, 280),
    (590, 400),
    (625, 530),
    (830, 590),
];
const WALL_SIZES: &[Size] = &[(320, 280), (320, 400), (340, 530), (450, 590)];

fn main() -> io::Result<()> {
    let folder = env::args().nth(1).ok_or(io::Error::other("name the folder to write to"))?;
    let folder = Path::new(&folder);
    let shown: Analysis = analysis(&example("flat"), &Settings { top_p: 0.9, ..Settings::OFF });
    let picks = handful(&shown.outcome, 1);
    let style = Style { scale: bar_scale(&shown), heights: Heights::Linear, with_sums: true };
    fs::create_dir_all(folder)?;
    let mut templates = String::new();
    for language in fs::read_dir("assets/lang")? {
        let language = language?.file_name().to_string_lossy().into_owned();
        let words = words(&language);
        templates += &markup::template(&words, &shown, &picks);
        for (theme, theme_name) in [(Theme::Light, "light"), (Theme::Dark, "dark")] {
            for (name, sizes) in [("main-chart", BAR_SIZES), ("wall", WALL_SIZES)] {
                for &(width, height) in sizes {
                    let size = (width.into(), height.into());
                    let mut scene = Scene::new(size, palette(theme), &words, &arial_width);
                    match name {
                        "wall" => wall::draw(&mut scene, &shown, &picks),
                        _ => bar_chart::draw(&mut scene, &shown, style),
                    };
                    let stretching = r#"<svg preserveAspectRatio="none" "#;
                    fs::write(
                        folder.join(format!("{name}-{language}-{theme_name}-{width}x{height}.svg")),
                        svg(&scene.marks, (width, height)).replacen("<svg ", stretching, 1),
                    )?;
                }
            }
        }
    }
    fs::write(folder.join("templates.html"), templates)
}
