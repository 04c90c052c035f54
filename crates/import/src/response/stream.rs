//! Server-sent events.

/// HTTP headers and comments may come before the first event.
const LINES_SEARCHED: usize = 100;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

fn data(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix("data:")
}

pub fn is_event_stream(text: &str) -> bool {
    let mut fields = lines(text).take(LINES_SEARCHED).filter_map(data);
    fields.any(|field| field.trim_start().starts_with('{'))
}

/// The events' JSON, each at its line and column in `text` so that errors point to the right place.
pub fn event_data(text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    for line in lines(text) {
        if let Some(field) = data(line).filter(|field| field.trim() != "[DONE]") {
            json.extend(std::iter::repeat_n(' ', line.len() - field.len()));
            json.push_str(field);
        }
        json.push('\n');
    }
    json.truncate(json.trim_end().len());
    json
}
