//! Settings as names with values, whatever they were written in.

use nucleus_data::Message;
use nucleus_sampling::Engine;

#[derive(Default)]
pub struct Given {
    /// Names in snake case. A list's items are parted by `;`.
    pub pairs: Vec<(String, String)>,
    /// The engine that the form they came in belongs to.
    pub engine: Option<&'static Engine>,
    /// They came with a prompt or a model's name.
    pub is_request: bool,
}

impl Given {
    /// Of two values for one name, the later counts.
    pub fn push(&mut self, name: &str, value: &str) {
        let name = snake_case(name);
        self.take(&name);
        if !["null", "None", "undefined"].contains(&value) {
            self.pairs.push((name, value.into()));
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.pairs.iter().map(|pair| &*pair.0)
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        self.names().any(|name| names.contains(&name))
    }

    /// Removes a name, and gives its value.
    pub fn take(&mut self, name: &str) -> Option<String> {
        let index = self.names().position(|other| other == name)?;
        Some(self.pairs.remove(index).1)
    }

    pub fn take_flag(&mut self, name: &str) -> Option<bool> {
        self.take(name).map(|value| value.eq_ignore_ascii_case("true"))
    }

    pub fn take_number(&mut self, name: &str) -> Result<Option<f64>, Message> {
        self.take(name).map(|value| number(name, &value)).transpose()
    }
}

pub fn number(name: &str, value: &str) -> Result<f64, Message> {
    let excerpt = crate::problem::excerpt(value, 20);
    let refusal = || Message::new("import.setting_value").with("name", name).with("text", excerpt);
    value.parse().ok().filter(|number: &f64| number.is_finite()).ok_or_else(refusal)
}

pub fn snake_case(name: &str) -> String {
    let (mut snake, mut after_lowercase) = (String::new(), false);
    for character in name.trim_start_matches('-').chars() {
        if character.is_uppercase() && after_lowercase {
            snake.push('_');
        }
        after_lowercase = character.is_lowercase();
        snake.push(if matches!(character, '-' | ' ') {
            '_'
        } else {
            character.to_ascii_lowercase()
        });
    }
    snake
}
