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

pub fn iframe(page_url: &str, entries: &[Entry], title: &str, height: f64) -> String {
    let embed = ("embed".into(), "1".into());
    let src = escaped(&address(page_url, [&embed].into_iter().chain(shared(entries))));
    let (title, height) = (escaped(title), (height / 10.0).ceil() * 10.0 + FRAME_MARGIN);
    format!(
        "<iframe src=\"{src}\"\n  title=\"{title}\" width=\"100%\" height=\"{height}\" frameborder=\"0\" \
         loading=\"lazy\"\n  sandbox=\"{SANDBOX}\" allow=\"clipboard-write\"></iframe>"
    )
}

pub fn element(page_url: &str, entries: &[Entry], title: &str, height: f64) -> String {
    let attribute =
        |(key, value): &Entry| format!(" {}=\"{}\"", attribute_name(key), escaped(value));
    let attributes: String = shared(entries).map(attribute).collect();
    let script = Some(script_address()).filter(|address| !address.is_empty());
    let script = escaped(script.as_deref().unwrap_or("nucleus-explorer.js"));
    let (link, title, height) = (escaped(&link(page_url, entries)), escaped(title), height.ceil());
    // The empty picture holds the height until the script runs; a strict policy would block a style.
    format!(
        "<script type=\"module\" src=\"{script}\"></script>\n<nucleus-explorer{attributes} height=\"{height}\">\n  \
         <a href=\"{link}\">{title}</a>\n  <svg width=\"1\" height=\"{height}\" aria-hidden=\"true\"></svg>\n\
         </nucleus-explorer>"
    )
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
