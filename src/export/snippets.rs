//! A state as a link, an iframe or an element.

use crate::browser::files::{parse_url, script_address};
use crate::browser::js::field;
use wasm_bindgen::UnwrapThrowExt;

/// A key's name with its value.
pub type Entry = (String, String);

const SANDBOX: &str = "allow-scripts allow-popups allow-popups-to-escape-sandbox allow-downloads";
/// Pixels for an iframe's padding and its link to the full page.
const FRAME_MARGIN: f64 = 60.0;

fn escaped(text: &str) -> String {
    let escape = |character| match character {
        '&' => "&amp;".into(),
        '<' | '>' | '"' | '\r' | '\n' => format!("&#{};", character as u32),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}

pub fn attribute_name(key: &str) -> String {
    key.replace('_', "-")
}

/// `embed` belongs to the frame that a state is shown in, so it is never passed on.
fn shared(entries: &[Entry]) -> impl Iterator<Item = &Entry> {
    entries.iter().filter(|entry| entry.0 != "embed")
}

fn address<'a>(page_url: &str, entries: impl Iterator<Item = &'a Entry>) -> String {
    let fragment = web_sys::UrlSearchParams::new().unwrap_throw();
    entries.for_each(|(key, value)| fragment.append(key, value));
    match String::from(fragment.to_string()) {
        fragment if fragment.is_empty() => page_url.into(),
        fragment => [page_url, "#", &fragment].concat(),
    }
}

pub fn link(page_url: &str, entries: &[Entry]) -> String {
    address(page_url, shared(entries))
}

/// How high a figure is to be, in pixels.
#[derive(Clone, Copy)]
pub enum Height {
    /// What it takes by itself.
    Natural(f64),
    Fitted(f64),
}

pub fn iframe(page_url: &str, entries: &[Entry], title: &str, height: Height) -> String {
    let embed = ("embed".into(), "1".into());
    let src = escaped(&address(page_url, [&embed].into_iter().chain(shared(entries))));
    let height = match height {
        Height::Natural(height) => (height / 10.0).ceil() * 10.0 + FRAME_MARGIN,
        Height::Fitted(height) => height,
    };
    format!(
        "<iframe src=\"{src}\"\n  title=\"{}\" width=\"100%\" height=\"{height}\" frameborder=\"0\" \
         loading=\"lazy\"\n  sandbox=\"{SANDBOX}\" allow=\"clipboard-write\"></iframe>",
        escaped(title)
    )
}

/// Data that an author can read and edit, unless the element would take its spaces for indentation.
fn child_data(data: &str) -> Option<String> {
    let line = |line: &str| line.split('"').map(escaped).collect::<Vec<_>>().join("\"");
    // In Markdown, an empty line would end the element.
    let lines =
        data.split('\n').map(line).collect::<Vec<_>>().join("\n").replace("\n\n", "&#10;&#10;");
    (!data.starts_with(char::is_whitespace)).then(|| format!("  <pre hidden>{lines}</pre>\n"))
}

/// `fallback` is the address and the title of the link that stands in for it without scripts.
pub fn element(entries: &[Entry], fallback: (&str, &str), height: Height) -> String {
    let is_data = |entry: &&Entry| entry.0 == "data";
    let child = entries.iter().find(is_data).and_then(|entry| child_data(&entry.1));
    let attribute =
        |(key, value): &Entry| format!(" {}=\"{}\"", attribute_name(key), escaped(value));
    let attributes = shared(entries).filter(|entry| child.is_none() || !is_data(entry));
    let attributes: String = attributes.map(attribute).collect();
    let script = Some(script_address()).filter(|address| !address.is_empty());
    let script = escaped(script.as_deref().unwrap_or("nucleus-explorer.js"));
    let (link, title, child) =
        (escaped(fallback.0), escaped(fallback.1), child.unwrap_or_default());
    let (fit, height) = match height {
        Height::Natural(height) => ("", height.ceil()),
        Height::Fitted(height) => (" fit", height),
    };
    // The empty picture holds the height until the script runs; a strict policy would block a style.
    // Markdown leaves an element alone only inside a block that it knows.
    format!(
        "<script type=\"module\" src=\"{script}\"></script>\n<div><nucleus-explorer{attributes} height=\"{height}\"{fit}>\n\
         {child}  <a href=\"{link}\">{title}</a>\n  <svg width=\"1\" height=\"{height}\" aria-hidden=\"true\"></svg>\n\
         </nucleus-explorer></div>"
    )
}

/// A saved picture that links to the live state.
pub fn markdown(link: &str, picture: &str, description: &str) -> String {
    let escape = |character: char| match character {
        '\\' | '[' | ']' | '<' | '&' | '*' | '_' | '`' => format!("\\{character}"),
        _ if character.is_control() => " ".into(),
        _ => character.to_string(),
    };
    let description: String = description.chars().map(escape).collect();
    format!("[![{description}]({picture})]({})", link.replace('(', "%28").replace(')', "%29"))
}

/// Whether other people could open a link to this address.
pub fn is_public(page_url: &str) -> bool {
    let url = parse_url(page_url);
    let [protocol, host] =
        ["protocol", "hostname"].map(|part| field(&url, part).as_string().unwrap_or_default());
    let is_local = ["localhost", "[::1]", "0.0.0.0"].contains(&&*host)
        || host.ends_with(".localhost")
        || host.starts_with("127.");
    protocol.starts_with("http") && !is_local
}
