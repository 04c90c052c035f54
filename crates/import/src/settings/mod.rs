//! Sampling settings: a model's configuration, a request, a command line, a Modelfile or a preset.
//! As an object they can look just like a map of token to value.

mod given;
mod names;
mod preset;
mod syntax;

use crate::tree::Node;
use given::{Given, snake_case};
use nucleus_data::{Message, Unread};

/// More names than any engine has settings.
const MOST_SETTINGS: usize = 400;
/// Longer than any command or Modelfile, licence included.
const LONGEST_TEXT: usize = 200_000;

/// Ends the reading with a preset if `node` holds settings.
pub fn in_object(node: &Node) -> Result<(), Unread> {
    conclude((node.members().len() <= MOST_SETTINGS).then(|| syntax::object(node)))
}

/// The same for the forms that are not an object.
pub fn in_text(text: &str) -> Result<(), Unread> {
    conclude((text.len() <= LONGEST_TEXT).then(|| syntax::text(text)).flatten())
}

/// Refuses a table whose labels name settings.
pub fn refuse<T: AsRef<[u8]>>(labels: impl ExactSizeIterator<Item = T>) -> Result<(), Message> {
    if labels.len() > MOST_SETTINGS {
        return Ok(());
    }
    let names: Vec<String> =
        labels.map(|label| snake_case(&String::from_utf8_lossy(label.as_ref()))).collect();
    names::telling(names.iter().map(String::as_str)).map_or(Ok(()), |name| Err(unusable(name)))
}

fn unusable(name: &str) -> Message {
    Message::new("import.settings").with("name", name)
}

fn conclude(given: Option<Given>) -> Result<(), Unread> {
    let Some(given) = given else { return Ok(()) };
    let telling = names::telling(given.names());
    let is_marked = given.engine.is_some() || given.is_request;
    let Some(name) = telling
        .or(is_marked.then(|| given.names().find(|name| names::key(name).is_some())).flatten())
    else {
        return Ok(());
    };
    let nothing_to_set = unusable(name);
    match preset::of(given)? {
        preset if preset.is_whole || !preset.values.is_empty() => Err(Unread::Settings(preset)),
        _ => Err(nothing_to_set.into()),
    }
}
