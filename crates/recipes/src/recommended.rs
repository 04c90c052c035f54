//! The settings that well-known models' makers publish, from `assets/recommended.tsv`.

use nucleus_sampling::{Engine, Settings, Stage};

/// One model's published settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recommended {
    /// The model's name.
    pub model: &'static str,
    /// The address of the maker's own page.
    pub source: &'static str,
    /// The day that the page was read.
    pub read: &'static str,
    values: [(Stage, Option<f64>); 4],
}

impl Recommended {
    /// In the file's order.
    pub fn all() -> impl Iterator<Item = Self> {
        include_str!("../../../assets/recommended.tsv").lines().skip(1).filter_map(|line| {
            let mut cells = line.split('\t');
            let model = cells.next()?;
            let stages = [Stage::Temperature, Stage::TopP, Stage::TopK, Stage::MinP];
            let values = stages.map(|stage| (stage, cells.next().and_then(decimal)));
            Some(Self { model, values, source: cells.next()?, read: cells.next()? })
        })
    }

    /// The stages that the maker gives a value for.
    pub fn named(&self) -> impl Iterator<Item = Stage> {
        self.values.into_iter().filter_map(|(stage, value)| value.and(Some(stage)))
    }

    /// What `engine` runs when it is given these: its own defaults fill in the rest.
    pub fn on(&self, engine: &Engine) -> Settings {
        let fill = |settings: Settings, &(stage, value): &(Stage, Option<f64>)| {
            value.map_or(settings, |value| settings.with(stage, value))
        };
        self.values.iter().fold(engine.defaults, fill)
    }
}

/// The standard library's parser of floats would add more to the download than all of this crate.
fn decimal(text: &str) -> Option<f64> {
    let places = text.split_once('.').map_or(0, |parts| parts.1.len());
    Some(f64::from(text.replace('.', "").parse::<u32>().ok()?) / 10_f64.powi(places as i32))
}
