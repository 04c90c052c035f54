//! Turns `assets/models.json` into constants, so that the app needs no JSON parser to read it.

use serde_json::Value;
use std::path::PathBuf;

const MODELS: &str = "../../assets/models.json";

/// The Rust expression for a JSON value; an object becomes the struct that its `field` holds.
fn expression(field: &str, value: &Value) -> String {
    match value {
        Value::Null => "None".into(),
        Value::String(text) => format!("{text:?}"),
        Value::Array(items) => {
            let items: Vec<String> = items.iter().map(|item| expression(field, item)).collect();
            format!("&[{}]", items.join(", "))
        }
        Value::Object(members) => {
            let member =
                |(name, value): (&String, _)| format!("{name}: {}", expression(name, value));
            let members = members.iter().map(member).collect::<Vec<_>>().join(", ");
            match field {
                "files" => format!("PinnedFile {{ {members} }}"),
                "chat_template" => format!("Some(ChatTemplate {{ {members} }})"),
                _ => format!("ModelInfo {{ {members} }}"),
            }
        }
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={MODELS}");
    let models: Vec<Value> = serde_json::from_slice(&std::fs::read(MODELS)?)?;
    let live: Vec<String> = (0..models.len())
        .filter(|&index| models[index]["live_name"] != "")
        .map(|index| format!("&MODELS[{index}]"))
        .collect();
    let folder = PathBuf::from(std::env::var("OUT_DIR")?);
    std::fs::write(folder.join("live.rs"), format!("&[{}]", live.join(", ")))?;
    Ok(std::fs::write(folder.join("models.rs"), expression("", &models.into()))?)
}
