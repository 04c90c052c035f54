//! A JSON list of flat objects, such as one position's `top_logprobs`. It is a table by another name.

use crate::json::{self, Bytes, Members};
use crate::table;
use nucleus_data::Message;

/// Whether `first`, the first object of several, has a token and a value but no alternatives.
pub fn is_record(first: &Members) -> bool {
    let nests = |value: &str| value.contains('{') && !value.starts_with('"');
    first.0.iter().any(|(name, _)| table::names_values(&String::from_utf8_lossy(&name.0)))
        && first.0.iter().any(|(_, value)| value.get().starts_with('"'))
        && !first.0.iter().any(|(_, value)| nests(value.get()))
}

/// The records in `text`, a list or JSON Lines, under a header of the first one's names.
pub fn as_table(text: &str) -> Result<String, Message> {
    let records: Result<Vec<Members>, _> = if text.trim_start().starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::Deserializer::from_str(text).into_iter().collect()
    };
    let records = records.map_err(json::explain)?;
    let names = records.iter().take(1).flat_map(|first| &first.0);
    let names: Vec<String> =
        names.map(|(name, _)| String::from_utf8_lossy(&name.0).into()).collect();
    let cell = |record: &Members, name: &str| {
        let written = record.get(name).unwrap_or_default();
        match serde_json::from_str::<Bytes>(written) {
            Ok(bytes) if name == "bytes" => format!("0x{}", hex::encode(bytes.0)),
            Ok(text) => String::from_utf8_lossy(&text.0).into(),
            Err(_) => written.into(),
        }
    };
    let rows = records.iter().map(|record| names.iter().map(|name| cell(record, name)).collect());
    Ok(table::tabbed([names.clone()].into_iter().chain(rows)))
}
