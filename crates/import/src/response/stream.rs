//! Server-sent events.

/// Other fields, and a terminal's prompt, may come before the first event.
const LINES_SEARCHED: usize = 100;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    // A server sends comments for as long as it likes, to keep the line open.
    text.split(['\n', '\r']).filter(|line| !line.is_empty() && !line.starts_with(':'))
}

fn data(line: &str) -> Option<&str> {
    Some(line.trim_start().strip_prefix("data:")?.trim())
}

pub fn is_event_stream(text: &str) -> bool {
    lines(text).take(LINES_SEARCHED).filter_map(data).any(|field| field.starts_with('{'))
}

/// Each event's JSON.
pub fn event_data(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter_map(data).filter(|field| !["", "[DONE]"].contains(field))
}
