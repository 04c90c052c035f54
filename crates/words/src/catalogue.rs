//! Interface strings in one language, read from `assets/lang/`.
//!
//! A string may hold `{placeholders}`, and `[marked words](target)` where the target is a CSS
//! class or an `https:` address. Values go in after the marks are read, so they stay text.

use nucleus_data::Message;
use rustc_hash::FxHashMap;

/// Placeholder names with their text.
pub type Values<'a> = &'a [(&'a str, &'a str)];

/// A run of text with the target of its mark, empty when it has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub text: String,
    pub target: String,
}

/// The CLDR plural category of a count in a language, such as `one` or `few`.
pub type PluralRule = fn(language: &str, count: usize) -> String;

#[derive(Debug, Default)]
pub struct Words {
    entries: FxHashMap<String, String>,
    plural_rule: Option<PluralRule>,
}

fn fill(template: &str, values: Values) -> String {
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let named = part.split_once('}').and_then(|(name, rest)| {
            values.iter().find(|value| value.0 == name).map(|value| [value.1, rest])
        });
        text.extend(named.unwrap_or(["{", part]));
    }
    text
}

impl Words {
    pub fn new(
        entries: impl IntoIterator<Item = (String, String)>,
        plural_rule: PluralRule,
    ) -> Self {
        Self { entries: entries.into_iter().collect(), plural_rule: Some(plural_rule) }
    }

    /// The string `key.<category>` that suits `count`, or else `key.other`.
    pub fn plural(&self, key: &str, count: usize, values: Values) -> String {
        let category = self.plural_rule.map(|rule| rule(self.get("language.code"), count));
        let own =
            category.map(|category| [key, ".", &category].concat()).filter(|own| self.has(own));
        self.say(&own.unwrap_or_else(|| [key, ".other"].concat()), values)
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// The string for `key`, or the key itself, which a test then notices.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.entries.get(key).map_or(key, String::as_str)
    }

    /// The string for `group.name`.
    pub fn of(&self, group: &str, name: &str) -> String {
        self.get(&[group, ".", name].concat()).to_owned()
    }

    pub fn say(&self, key: &str, values: Values) -> String {
        self.pieces(key, values).into_iter().map(|piece| piece.text).collect()
    }

    pub fn message(&self, message: &Message) -> String {
        let values: Vec<_> = message.values.iter().map(|(name, text)| (&**name, &**text)).collect();
        // Messages quote users' files.
        nucleus_analysis::harmless(&fill(self.get(&message.key), &values))
    }

    pub fn pieces(&self, key: &str, values: Values) -> Vec<Piece> {
        let piece = |text, target| Piece { text: fill(text, values), target: fill(target, values) };
        let mut pieces = Vec::new();
        let mut rest = self.get(key);
        while let Some((plain, marked, target, after)) = next_mark(rest) {
            pieces.extend([piece(plain, ""), piece(marked, target)]);
            rest = after;
        }
        pieces.push(piece(rest, ""));
        pieces
    }
}

fn next_mark(text: &str) -> Option<(&str, &str, &str, &str)> {
    let (plain, rest) = text.split_once('[')?;
    let (marked, rest) = rest.split_once(']')?;
    let (target, after) = rest.strip_prefix('(')?.split_once(')')?;
    Some((plain, marked, target, after))
}

#[cfg(test)]
mod tests {
    use super::*;
    use nucleus_data::ModelInfo;
    use nucleus_sampling::{Engine, Parameter, Role, Stage};

    #[test]
    fn every_sampler_engine_and_live_model_has_its_strings() {
        let mut keys = Vec::new();
        for &stage in Stage::ALL {
            keys.push(("stage", stage.name()));
            keys.extend((!Stage::BASIC.contains(&stage)).then_some(("about", stage.name())));
            keys.extend(
                (stage.sampler().role == Role::Filters).then_some(("sentence", stage.name())),
            );
        }
        for key in Parameter::all().map(|parameter| parameter.info().key) {
            keys.extend([("slider", key), ("hint", key)]);
        }
        for engine in Engine::ALL {
            keys.extend([("engine", engine.name), ("engine_note", engine.name)]);
        }
        keys.extend(ModelInfo::LIVE.iter().map(|model| ("live_model", model.live_name)));
        let english = crate::fixtures::words("en");
        keys.retain(|(group, name)| !english.has(&format!("{group}.{name}")));
        assert!(keys.is_empty(), "the catalogue lacks {keys:?}");
    }

    #[test]
    fn values_are_never_read_as_marks_or_placeholders() {
        let words =
            Words::new([("k".into(), "See [{a}](kept) and {b}.".into())], |_, _| "other".into());
        let pieces = words.pieces("k", &[("a", "{b}"), ("b", "[x](https://example.com)")]);
        let pieces: Vec<_> = pieces.iter().map(|piece| (&*piece.text, &*piece.target)).collect();
        assert_eq!(pieces, [("See ", ""), ("{b}", "kept"), (" and [x](https://example.com).", "")]);
    }
}
