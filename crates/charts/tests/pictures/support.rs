//! Draws the pictures as a page would, with Arial's widths and the theme's colours.

use nucleus_analysis::made_up::{self, Shape};
use nucleus_analysis::{Analysis, Labels, Origin, Prefix, Source};
use nucleus_charts::bar_chart::{self, Heights, Style, bar_scale};
pub use nucleus_charts::fixtures::arial_width as measure;
use nucleus_charts::fixtures::{self, Theme};
use nucleus_charts::{Geometry, Mark, Palette, Part, Point, Rect, Scene, wall};
use nucleus_sampling::{Distribution, Engine, Pick, Settings, Stage};
use nucleus_words::Words;
use nucleus_words::fixtures::{example, words};
use plotters::style::RGBAColor;
use std::sync::{Arc, LazyLock};

pub const USUAL: Settings = Settings { top_p: 0.9, ..Settings::OFF };
pub static ENGLISH: LazyLock<Words> = LazyLock::new(|| words("en"));
pub static DANISH: LazyLock<Words> = LazyLock::new(|| words("da"));
static PALETTE: LazyLock<Palette> = LazyLock::new(|| fixtures::palette(Theme::Light));

pub fn palette() -> Palette {
    *PALETTE
}

/// The first tokens of an API's answer, which leaves the rest unlisted.
pub fn listing(probabilities: &[f64]) -> Source {
    let list = Distribution::from_top_logprobs(probabilities.iter().map(|p| p.ln())).unwrap();
    let tokens = [" Yes", " No", "Yes", " Maybe", " I"].into_iter().cycle();
    let labels = Labels::ById(Arc::new(tokens.take(probabilities.len()).collect()));
    Source::new(list, labels, Origin::Own(None), Prefix::default())
}

pub static SOURCES: LazyLock<Vec<(&str, Source)>> = LazyLock::new(|| {
    let made_up = |shape, key| made_up::source(shape, "", ENGLISH.get(key)).unwrap();
    let twenty: Vec<_> = (1..=20).map(|rank| 0.25 / f64::from(rank)).collect();
    let mut sources = vec![
        ("six", made_up(Shape::Six, "made_up_tokens.six")),
        ("uniform", made_up(Shape::Uniform, "made_up_tokens.uniform")),
        ("zipf", made_up::source(Shape::Zipf { steepness: 1.0 }, "", "").unwrap()),
        ("listed", listing(&[0.5, 0.2, 0.1])),
        ("twenty", listing(&twenty)),
    ];
    sources.extend(["flat", "peaked", "two-answers", "digit"].map(|name| (name, example(name))));
    sources
});

pub fn source(name: &str) -> &'static Source {
    &SOURCES.iter().find(|source| source.0 == name).unwrap().1
}

pub struct Picture {
    pub marks: Vec<Mark>,
    pub geometry: Geometry,
}

pub fn style(analysis: &Analysis) -> Style {
    Style { scale: bar_scale(analysis), heights: Heights::Linear, with_sums: true }
}

impl Picture {
    pub fn chart(words: &Words, analysis: &Analysis, size: Point, style: Style) -> Self {
        let mut scene = Scene::new(size, palette(), words, &measure);
        Self { geometry: bar_chart::draw(&mut scene, analysis, style), marks: scene.marks }
    }

    pub fn wall(words: &Words, analysis: &Analysis, size: Point, darts: &[Pick]) -> Self {
        let mut scene = Scene::new(size, palette(), words, &measure);
        Self { geometry: wall::draw(&mut scene, analysis, darts), marks: scene.marks }
    }

    /// Each label with the box that its letters fill.
    pub fn labels(&self) -> Vec<(&str, Rect)> {
        let labels = self.marks.iter().filter_map(|mark| {
            let Mark::Label(text, (x, y), align, font) = mark else { return None };
            let width = measure(text, font);
            let left = x - width * [0.0, 0.5, 1.0][*align as usize];
            Some((&**text, Rect::new(left, y - font.size * 0.4, left + width, y + font.size * 0.4)))
        });
        labels.collect()
    }

    pub fn says(&self, text: &str) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Mark::Label(own, ..) if own.contains(text)))
    }

    pub fn blocks(&self) -> impl Iterator<Item = (Part, Rect, RGBAColor)> {
        self.marks.iter().filter_map(|mark| match *mark {
            Mark::Block(part, rect, colour) => Some((part, rect, colour)),
            _ => None,
        })
    }

    pub fn block(&self, part: Part) -> Option<Rect> {
        self.blocks().find(|block| block.0 == part).map(|block| block.1)
    }
}

/// Every source under the sliders' extremes, with each kind of filter, and in llama.cpp's order.
pub fn states() -> impl Iterator<Item = (String, Analysis)> {
    let mut all =
        vec![(Engine::LLAMA_CPP, Settings { temperature: 1.5, ..Engine::LLAMA_CPP.defaults })];
    let mut add = |settings| all.push((Engine::TEXTBOOK, settings));
    for temperature in [0.0, 0.5, 1.0, 2.0, 3.0] {
        for (top_k, top_p, min_p) in
            [(0, 0.9, 0.0), (0, 1.0, 0.0), (0, 0.3, 0.0), (3, 1.0, 0.0), (40, 0.999, 0.05)]
        {
            add(Settings { temperature, top_k, top_p, min_p, ..Settings::OFF });
        }
    }
    for &stage in Stage::ALL {
        add(Settings::OFF.only(stage));
    }
    add(Settings::OFF.with(Stage::Typical, 0.5));
    SOURCES.iter().flat_map(move |(name, source)| {
        all.clone().into_iter().map(move |(engine, settings)| {
            let state = format!("{name}, {}, {:?}", engine.name, Vec::from(settings));
            (state, Analysis::new(source.clone(), &engine, &settings).unwrap())
        })
    })
}

/// Labels that leave the frame, or that share a pixel with an earlier one.
pub fn crowded(picture: &Picture, (width, height): Point) -> Vec<String> {
    let mut inked = std::collections::HashSet::new();
    let is_crowded = |(_, rect): &(&str, Rect)| {
        let is_outside = rect.left < -0.01
            || rect.top < 0.0
            || rect.right > width + 0.01
            || rect.bottom > height;
        // Every other pixel is enough to find letters that touch.
        let cells = |from: f64, to: f64| (from / 2.0).ceil() as i32..=(to / 2.0).floor() as i32;
        let pixels = cells(rect.left, rect.right)
            .flat_map(|x| cells(rect.top, rect.bottom).map(move |y| (x, y)));
        pixels.filter(|&pixel| !inked.insert(pixel)).count() > 0 || is_outside
    };
    picture.labels().into_iter().filter(is_crowded).map(|label| label.0.into()).collect()
}

pub fn assert_no_faults(faults: &[String]) {
    let some: Vec<_> = faults.iter().step_by(faults.len() / 25 + 1).collect();
    assert!(faults.is_empty(), "{} faults, such as {some:#?}", faults.len());
}
