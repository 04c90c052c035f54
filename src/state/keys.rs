//! The keys of a link, which are also the element's attributes: names, defaults and valid values.

use nucleus_data::ValueKind;
use nucleus_sampling::{Engine, MAX_TOKENS, Stage};

/// The examples in `assets/examples/`.
pub const RECORDED: [&str; 7] = ["peaked", "flat", "two-answers", "coin", "digit", "name", "code"];

pub const SECTION_COUNT: usize = 9;

const VIEWS: &[&str] = &["explore", "compare", "map", "generate", "lesson"];
const CONTROLS: &[&str] = &["temperature", "top-p", "top-k", "min-p", "none"];
const PARTS: &[&str] = &["examples", "sentence", "table", "draws", "engines", "data", "export"];

#[derive(Clone, Copy)]
enum Rule {
    Number(f64, f64),
    Whole(f64, f64),
    OneOf(&'static [&'static str]),
    SomeOf(&'static [&'static str]),
    Example,
    Engine,
    Order,
    TokenIds,
    Text,
}

macro_rules! keys {
    ($($key:ident $name:literal $default:literal $rule:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Key { $($key),* }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key),*];
            const SPECS: &[(&str, &str, Rule)] = &[$(($name, $default, $rule)),*];
        }
    };
}

keys! {
    View "view" "explore" Rule::OneOf(VIEWS);
    Example "example" "flat" Rule::Example;
    Steepness "steepness" "1.2" Rule::Number(0.0, 4.0);
    Temperature "temperature" "1" Rule::Number(0.0, 3.0);
    TopP "top_p" "0.9" Rule::Number(0.0, 1.0);
    TopK "top_k" "0" Rule::Whole(0.0, MAX_TOKENS as f64);
    MinP "min_p" "0" Rule::Number(0.0, 1.0);
    Engine "engine" "textbook" Rule::Engine;
    Order "order" "" Rule::Order;
    Seed "seed" "1" Rule::Whole(0.0, u32::MAX as f64);
    Draws "draws" "0" Rule::OneOf(&["0", "1", "100", "10000"]);
    Axis "axis" "top_p" Rule::OneOf(&["top_p", "min_p", "top_k"]);
    Measure "measure" "position" Rule::OneOf(&["position", "median", "single"]);
    Compare "compare" "examples" Rule::OneOf(&["examples", "settings"]);
    ExampleB "example_b" "peaked" Rule::Example;
    TemperatureB "temperature_b" "1" Rule::Number(0.0, 3.0);
    TopPB "top_p_b" "1" Rule::Number(0.0, 1.0);
    TopKB "top_k_b" "40" Rule::Whole(0.0, MAX_TOKENS as f64);
    MinPB "min_p_b" "0" Rule::Number(0.0, 1.0);
    EngineB "engine_b" "textbook" Rule::Engine;
    Repetition "repetition_penalty" "1" Rule::Number(0.5, 3.0);
    Frequency "frequency_penalty" "0" Rule::Number(-2.0, 2.0);
    Presence "presence_penalty" "0" Rule::Number(-2.0, 2.0);
    Choices "choices" "" Rule::Text;
    Prompt "prompt" "" Rule::Text;
    Tokens "tokens" "" Rule::TokenIds;
    Beams "beams" "4" Rule::Whole(2.0, 8.0);
    Data "data" "" Rule::Text;
    Kind "kind" "" Rule::OneOf(&ValueKind::NAMES);
    Position "position" "1" Rule::Whole(1.0, 1e9);
    Section "section" "1" Rule::Whole(1.0, SECTION_COUNT as f64);
    Present "present" "0" Rule::OneOf(&["0", "1"]);
    Lang "lang" "" Rule::Text;
    Theme "theme" "auto" Rule::OneOf(&["auto", "light", "dark"]);
    Controls "controls" "temperature top-p top-k min-p" Rule::SomeOf(CONTROLS);
    Show "show" "" Rule::SomeOf(PARTS);
    Chart "chart" "both" Rule::OneOf(&["both", "bars"]);
    Embed "embed" "0" Rule::OneOf(&["0", "1"]);
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([' ', ',']).filter(|item| !item.is_empty())
}

/// Lists take `top-p` and `top_p` alike, and any letter case.
fn same_name(a: &str, b: &str) -> bool {
    let plain = |byte: u8| if byte == b'-' { b'_' } else { byte.to_ascii_lowercase() };
    a.bytes().map(plain).eq(b.bytes().map(plain))
}

fn one_of<'a>(names: &[&'a str], text: &str) -> Option<&'a str> {
    names.iter().copied().find(|name| same_name(name, text))
}

/// Rust's own parser would add 14 kB to the first download, so the browser's does the work there.
pub fn parse_decimal(text: &str) -> Option<f64> {
    if text.is_empty() || !text.bytes().all(|byte| b"0123456789.eE+-".contains(&byte)) {
        return None;
    }
    #[cfg(target_arch = "wasm32")]
    return Some(wasm_bindgen::JsValue::from(text).unchecked_into_f64());
    #[cfg(not(target_arch = "wasm32"))]
    text.parse().ok()
}

pub fn parse_order(text: &str) -> Option<[Stage; 4]> {
    let named = |name| Stage::ALL.into_iter().find(|stage| same_name(stage.name(), name));
    let order: [Stage; 4] = items(text).map(named).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Stage::ALL.iter().all(|stage| order.contains(stage)).then_some(order)
}

pub fn parse_token_ids(text: &str) -> Option<Vec<u32>> {
    items(text).map(|id| id.parse().ok()).collect()
}

impl Key {
    /// What acts on the logits before the samplers do.
    pub const SHAPING: [Self; 4] =
        [Self::Repetition, Self::Frequency, Self::Presence, Self::Choices];

    pub fn name(self) -> &'static str {
        Self::SPECS[self as usize].0
    }

    pub fn default(self) -> &'static str {
        Self::SPECS[self as usize].1
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| same_name(key.name(), name))
    }

    /// The least and greatest value of a number.
    pub fn range(self) -> Option<(f64, f64)> {
        match Self::SPECS[self as usize].2 {
            Rule::Number(least, most) | Rule::Whole(least, most) => Some((least, most)),
            _ => None,
        }
    }

    pub fn is_whole(self) -> bool {
        matches!(Self::SPECS[self as usize].2, Rule::Whole(..))
    }

    /// The values that this key takes, if it takes them from a list.
    pub fn options(self) -> Vec<&'static str> {
        match Self::SPECS[self as usize].2 {
            Rule::OneOf(names) | Rule::SomeOf(names) => names.to_vec(),
            Rule::Example => [&RECORDED[..], &super::MADE_UP, &["own", "live"]].concat(),
            Rule::Engine => Engine::ALL.map(|engine| engine.name).to_vec(),
            Rule::Order => Stage::ALL.map(Stage::name).to_vec(),
            _ => Vec::new(),
        }
    }

    /// `text` in the one spelling that links use; `None` when it is no value of this key.
    pub fn canonical(self, text: &str) -> Option<String> {
        let trimmed = text.trim();
        match Self::SPECS[self as usize].2 {
            Rule::Text => Some(text.into()),
            _ if trimmed.is_empty() && self.default().is_empty() => Some(String::new()),
            Rule::Number(least, most) => {
                let value = parse_decimal(&trimmed.replace(',', "."))?;
                (least..=most).contains(&value).then(|| (value + 0.0).to_string())
            }
            Rule::Whole(least, most) => {
                let value: u32 = ungrouped(trimmed)?.parse().ok()?;
                (least..=most).contains(&value.into()).then(|| value.to_string())
            }
            Rule::SomeOf(names) => Some(
                items(text).map(|item| one_of(names, item)).collect::<Option<Vec<_>>>()?.join(" "),
            ),
            Rule::Order => Some(parse_order(text)?.map(Stage::name).join(",")),
            Rule::TokenIds => parse_token_ids(text).map(|_| trimmed.into()),
            Rule::OneOf(_) | Rule::Example | Rule::Engine => {
                one_of(&self.options(), trimmed).map(Into::into)
            }
        }
    }
}

/// "49,152" and "49.152" are whole numbers; "2.5" is not.
fn ungrouped(text: &str) -> Option<String> {
    let groups: Vec<&str> = text.split([',', '.']).collect();
    let grouped = groups[1..].iter().all(|group| group.len() == 3) && !groups[0].starts_with('0');
    (groups.len() == 1 || grouped).then(|| groups.concat())
}

#[cfg(test)]
mod tests {
    use super::Key;

    #[test]
    fn values_have_one_spelling() {
        let cases = [
            (Key::TopP, " 0,90 ", Some("0.9")),
            (Key::TopP, "1e-8", Some("0.00000001")),
            (Key::TopP, "1.5", None),
            (Key::TopP, "NaN", None),
            (Key::Temperature, "-0", Some("0")),
            (Key::Temperature, "", None),
            (Key::TopK, "49,152", Some("49152")),
            (Key::TopK, "2.5", None),
            (Key::TopK, "0.040", None),
            (Key::Engine, "vLLM", Some("vllm")),
            (Key::Example, "toast", None),
            (Key::Controls, "top_p,Temperature", Some("top-p temperature")),
            (Key::Order, "top-k top-p min-p temperature", Some("top_k,top_p,min_p,temperature")),
            (Key::Order, "top_k,top_k,min_p,temperature", None),
            (Key::Tokens, "1,x", None),
        ];
        for (key, text, expected) in cases {
            assert_eq!(key.canonical(text).as_deref(), expected, "{text}");
        }
    }

    #[test]
    fn defaults_are_valid_and_documented() {
        let manual = include_str!("../../docs/embedding.md");
        for key in Key::ALL {
            assert_eq!(key.canonical(key.default()).as_deref(), Some(key.default()));
            assert!(
                manual.contains(&format!("`{}`", key.name())),
                "{} is not in the manual",
                key.name()
            );
        }
    }
}
