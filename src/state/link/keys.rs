//! The keys of a link, which are also the element's attributes. Those of the samplers come from
//! the registry in `nucleus_sampling`.

use super::choices::*;
use super::slider_range::SliderRange;
use super::value::{Choice, Subset, Syntax, Syntax::*, Value, same_name};
use nucleus_data::{MAX_BEAM_WIDTH, ModelInfo};
use nucleus_recipes::Target;
use nucleus_sampling::{Engine, Parameter, Role, Scale, Settings, Stage};
use std::marker::PhantomData;

pub const SECTION_COUNT: usize = 16;

const STEEPNESSES: Scale = Scale::stepped(&[(0.0, 4.0, 0.05)]);
const SEEDS: Scale = Scale::stepped(&[(0.0, u32::MAX as f64, 1.0)]).whole();
const FACTORS: Scale = Scale::stepped(&[(0.5, 3.0, 0.05)]);
const OFFSETS: Scale = Scale::stepped(&[(-2.0, 2.0, 0.05)]);
const WIDTHS: Scale = Scale::stepped(&[(2.0, MAX_BEAM_WIDTH as f64, 1.0)]).whole();
const POSITIONS: Scale = Scale::stepped(&[(1.0, 1e9, 1.0)]).whole();
const SECTIONS: Scale = Scale::stepped(&[(1.0, SECTION_COUNT as f64, 1.0)]).whole();

/// Each line has a key's constant and type, then its name, its default and its syntax.
macro_rules! keys {
    ($($key:ident: $type:ty = $name:literal $default:literal $syntax:expr;)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "named as the constants are")]
        enum Index { $($key),* }
        $(pub const $key: Key<$type> = Key(AnyKey::Listed(Index::$key as usize), PhantomData);)*
        const LISTED: &[(&str, &str, Syntax)] = &[$(($name, $default, $syntax)),*];
    };
}

keys! {
    VIEW: View = "view" "explore" OneOf(View::names);
    EXAMPLE: Example = "example" "flat" OneOf(Example::names);
    STEEPNESS: f64 = "steepness" "1.2" Number(STEEPNESSES);
    ENGINE: Engine = "engine" "textbook" OneOf(Engine::names);
    ORDER: Vec<Stage> = "order" "" Stages;
    CODE: Option<Target> = "code" "" OptionalOf(Target::names);
    SEED: usize = "seed" "1" Number(SEEDS);
    DRAWS: DrawCount = "draws" "0" OneOf(DrawCount::names);
    AXIS: Axis = "axis" "top_p" OneOf(Axis::names);
    MEASURE: MapMeasure = "measure" "position" OneOf(MapMeasure::names);
    COMPARE: Comparison = "compare" "examples" OneOf(Comparison::names);
    EXAMPLE_B: Example = "example_b" "peaked" OneOf(Example::names);
    ENGINE_B: Engine = "engine_b" "textbook" OneOf(Engine::names);
    REPETITION: f64 = "repetition_penalty" "1" Number(FACTORS);
    FREQUENCY: f64 = "frequency_penalty" "0" Number(OFFSETS);
    PRESENCE: f64 = "presence_penalty" "0" Number(OFFSETS);
    CHOICES: String = "choices" "" FreeText;
    MODEL: &ModelInfo = "model" "base" OneOf(<&ModelInfo>::names);
    PROMPT: String = "prompt" "" FreeText;
    TOKENS: Vec<u32> = "tokens" "" TokenIds;
    BEAMS: f64 = "beams" "4" Number(WIDTHS);
    DATA: String = "data" "" FreeText;
    KIND: String = "kind" "" ImportAnswers;
    DATA_B: String = "data_b" "" FreeText;
    KIND_B: String = "kind_b" "" ImportAnswers;
    POSITION: usize = "position" "1" Number(POSITIONS);
    POSITION_B: usize = "position_b" "1" Number(POSITIONS);
    LONG_SHOT: f64 = "long_shot" "0.0001" Number(Scale::SMALL_SHARE);
    SECTION: usize = "section" "1" Number(SECTIONS);
    PRESENT: bool = "present" "0" OneOf(bool::names);
    ONLY: Extent = "only" "all" OneOf(Extent::names);
    LANG: String = "lang" "" FreeText;
    THEME: Theme = "theme" "auto" OneOf(Theme::names);
    CONTROLS: Subset<Stage> = "controls" "temperature top-p top-k min-p" SomeOf(Stage::names);
    SHOW: Subset<Part> = "show" "" SomeOf(Part::names);
    CHART: ChartForm = "chart" "both" OneOf(ChartForm::names);
    HEIGHTS: HeightScale = "heights" "linear" OneOf(HeightScale::names);
    CAPTION: String = "caption" "" FreeText;
    PRESETS: String = "presets" "" NamedList(is_preset);
    LABELS: String = "labels" "" NamedList(|name, text| !text.is_empty() && slider_scale(name).is_some());
    HINTS: String = "hints" "" NamedList(|name, _| slider_scale(name).is_some());
    RANGES: String = "ranges" "" NamedList(|name, text| slider_range(name, text).is_some());
    EMBED: bool = "embed" "0" OneOf(bool::names);
}

fn slider_scale(name: &str) -> Option<Scale> {
    AnyKey::named(name)?.scale()
}

pub fn slider_range(name: &str, text: &str) -> Option<SliderRange> {
    SliderRange::parse(text, slider_scale(name)?)
}

/// The names and values in `temperature=1.2&top_p=0.95`.
pub fn preset_entries(text: &str) -> Vec<(String, String)> {
    let entry = |entry: &str| {
        let (name, value) = entry.split_once('=').unwrap_or((entry, ""));
        (name.trim().into(), value.into())
    };
    text.split('&').map(entry).collect()
}

fn is_preset(label: &str, text: &str) -> bool {
    let is_valid = |(name, value): &(String, String)| AnyKey::settable(name, value).is_some();
    !label.is_empty() && preset_entries(text).iter().all(is_valid)
}

/// A sampler on the map's vertical axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis(pub Stage);

impl Choice for Axis {
    const ALL: &[Self] = {
        const FILTERS: ([Axis; Stage::COUNT], usize) = {
            let (mut filters, mut count, mut index) = ([Axis(Stage::TopP); Stage::COUNT], 0, 0);
            while index < Stage::COUNT {
                let stage = Stage::ALL[index];
                if !matches!(stage.sampler().role, Role::Penalises)
                    && !matches!(stage, Stage::Temperature)
                {
                    filters[count] = Axis(stage);
                    count += 1;
                }
                index += 1;
            }
            (filters, count)
        };
        FILTERS.0.split_at(FILTERS.1).0
    };

    fn name(self) -> &'static str {
        Parameter::dial(self.0).info().key
    }
}

/// One of the two sets of settings. Only a comparison uses the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    First,
    Second,
}

impl Slot {
    pub fn defaults(self) -> Settings {
        match self {
            Self::First => Settings { top_p: 0.9, ..Settings::OFF },
            Self::Second => Settings { top_k: 40, ..Settings::OFF },
        }
    }

    pub fn key(self, parameter: impl Into<Parameter>) -> Key<f64> {
        Key(AnyKey::Setting(self, parameter.into()), PhantomData)
    }

    pub fn engine(self) -> Key<Engine> {
        [ENGINE, ENGINE_B][self as usize]
    }
}

/// A key that holds a `T`.
pub struct Key<T>(AnyKey, PhantomData<fn() -> T>);

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Key<T> {}

impl<T> Key<T> {
    pub const fn any(self) -> AnyKey {
        self.0
    }
}

/// A key of any type, for links and attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyKey {
    /// One of those above.
    Listed(usize),
    Setting(Slot, Parameter),
}

impl AnyKey {
    pub fn listed() -> impl Iterator<Item = Self> {
        (0..LISTED.len()).map(Self::Listed)
    }

    /// Whether it shapes a figure for someone else's page, and so has no place in the whole app.
    pub fn shapes_figure(self) -> bool {
        let words = [CAPTION, PRESETS, LABELS, HINTS, RANGES].map(Key::any);
        words.contains(&self)
            || [CONTROLS.any(), SHOW.any(), CHART.any(), ONLY.any()].contains(&self)
    }

    /// Whether it means anything only while the user's own data is shown.
    pub fn describes_own_data(self) -> bool {
        [DATA.any(), KIND.any(), POSITION.any()].contains(&self)
    }

    /// In the order of a link.
    pub fn all() -> Vec<Self> {
        let settings = |slot| Parameter::all().map(move |parameter| Self::Setting(slot, parameter));
        let mut all: Vec<Self> = Self::listed().chain(settings(Slot::Second)).collect();
        let before_engine = Index::ENGINE as usize;
        all.splice(before_engine..before_engine, settings(Slot::First));
        all
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|key| same_name(&key.name(), name))
    }

    /// What a preset, or a link in an author's prose, sets. Those bring no data.
    pub(super) fn settable(name: &str, text: &str) -> Option<(Self, Value)> {
        let key = Self::named(name).filter(|key| !key.holds_data())?;
        Some((key, key.parse(text)?))
    }

    pub(super) fn holds_data(self) -> bool {
        [DATA, KIND, DATA_B, KIND_B].map(Key::any).contains(&self)
    }

    pub fn name(self) -> String {
        match self {
            Self::Listed(index) => LISTED[index].0.into(),
            Self::Setting(slot, parameter) => {
                [parameter.info().key, ["", "_b"][slot as usize]].concat()
            }
        }
    }

    fn syntax(self) -> Syntax {
        match self {
            Self::Listed(index) => LISTED[index].2,
            Self::Setting(_, parameter) => Number(parameter.info().scale),
        }
    }

    pub(super) fn default(self) -> Value {
        match self {
            Self::Listed(index) => {
                self.parse(LISTED[index].1).expect("a test parses every default")
            }
            Self::Setting(slot, parameter) => Value::Number(slot.defaults().get(parameter)),
        }
    }

    pub(super) fn parse(self, text: &str) -> Option<Value> {
        self.syntax().parse(text)
    }

    pub(super) fn print(self, value: &Value) -> String {
        self.syntax().print(value)
    }

    /// The range and stops of a number.
    pub fn scale(self) -> Option<Scale> {
        if let Number(scale) = self.syntax() { Some(scale) } else { None }
    }

    /// The names that it takes, if it takes them from a list.
    pub fn options(self) -> Vec<&'static str> {
        self.syntax().options()
    }
}

#[cfg(test)]
mod tests {
    use super::AnyKey;

    #[test]
    fn values_have_one_spelling() {
        let cases = [
            ("top_p", " 0,90 ", Some("0.9")),
            ("top-p", "1e-8", Some("0.00000001")),
            ("top_p", "1.5", None),
            ("top_p_b", "NaN", None),
            ("temperature", "-0", Some("0")),
            ("temperature", "", None),
            ("top_k", "49,152", Some("49152")),
            ("top_k", "2.5", None),
            ("top_k", "0.040", None),
            ("typical_p_b", ".5", Some("0.5")),
            ("engine", "vLLM", Some("vllm")),
            ("example", "toast", None),
            ("axis", "top_a", Some("top_a")),
            ("axis", "temperature", None),
            ("controls", "top_p,Temperature", Some("temperature top-p")),
            ("controls", "none", Some("none")),
            ("order", "top-k top-p min-p temperature", Some("top_k,top_p,min_p,temperature")),
            ("order", "min_p,top_k", Some("min_p,top_k")),
            ("order", "top_k,top_k,min_p,temperature", None),
            ("tokens", "1,x", None),
            ("labels", "top-p: top_p ", Some("top-p: top_p")),
            ("labels", "top_q: q", None),
            ("ranges", "temperature: 0 to 9", None),
            ("presets", "Hot: temperature=2&top_p=1", Some("Hot: temperature=2&top_p=1")),
            ("presets", "Hot: temperature=9", None),
            ("presets", "Hot", None),
        ];
        for (name, text, expected) in cases {
            let key = AnyKey::named(name).unwrap();
            assert_eq!(
                key.parse(text).map(|value| key.print(&value)).as_deref(),
                expected,
                "{text}"
            );
        }
    }

    #[test]
    fn defaults_are_valid_and_keys_are_documented() {
        let manual = include_str!("../../../docs/embedding.md");
        for key in AnyKey::all() {
            assert_eq!(key.parse(&key.print(&key.default())), Some(key.default()));
        }
        for name in AnyKey::listed().map(AnyKey::name) {
            assert!(manual.contains(&format!("`{name}`")), "{name} is not in the manual");
        }
    }
}
