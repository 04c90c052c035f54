//! JSON, and what Python and JavaScript print, as one kind of tree. So each shape of data is
//! described once, whichever of the three it comes in.

mod escapes;
mod grammar;
mod node;

pub use node::Node;

use crate::problem;
use nucleus_data::Message;

/// Whether `text` is meant as a literal, even a broken one. A table may start with a token such as
/// `[CLS]` or `{`.
pub fn is_literal(text: &str) -> bool {
    // JSON after something else is broken JSON rather than a table.
    let opens_object = |line: &str| line.trim_end() == "{" || line.starts_with("{\"");
    grammar::opens(text) || (text.trim_end().ends_with('}') && text.lines().any(opens_object))
}

/// The values in `part`, a slice of `file`. There is at least one.
pub fn parse<'a>(file: &str, part: &'a str) -> Result<Vec<Node<'a>>, Message> {
    let at = |key, place: &str| problem::at(key, file, problem::offset_in(file, place));
    let misplaced = |rest: &str| match rest.lines().next() {
        None => at("import.cut_off", rest),
        Some(line) => at("import.syntax", rest).with("text", problem::excerpt(line, 20)),
    };
    let documents = grammar::documents(part.trim_end()).map_err(misplaced)?;
    if let Some(Node::Word(stray)) = documents.iter().find(|node| matches!(node, Node::Word(_))) {
        return Err(misplaced(&file[problem::offset_in(file, stray)..]));
    }
    match documents.iter().find_map(Node::first_gap) {
        Some(gap) => Err(at("import.shortened", gap)),
        None => Ok(documents),
    }
}

/// The text inside the quotation marks, if `cell` is one quoted string.
pub fn unquoted(cell: &str) -> Option<String> {
    let node = grammar::only_string(cell)?;
    Some(String::from_utf8_lossy(&node.bytes()?).into())
}
