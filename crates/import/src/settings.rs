//! Sampling settings, which can look just like a map of token to value.

use nucleus_data::Message;

/// No model has these as tokens. Camel case and dashes count too.
const PARAMETERS: [&str; 16] = [
    "top_p",
    "top_k",
    "min_p",
    "typical_p",
    "do_sample",
    "max_tokens",
    "max_new_tokens",
    "max_output_tokens",
    "n_predict",
    "num_predict",
    "repeat_penalty",
    "repetition_penalty",
    "presence_penalty",
    "frequency_penalty",
    "generation_config",
    "eos_token_id",
];
/// More names than any engine has settings.
const MOST_SETTINGS: usize = 200;

/// Refuses an object's keys, or a table's labels, if they name settings.
pub fn refuse<T: AsRef<[u8]>>(names: impl ExactSizeIterator<Item = T>) -> Result<(), Message> {
    if names.len() > MOST_SETTINGS {
        return Ok(());
    }
    let names: Vec<String> =
        names.map(|name| snake_case(&String::from_utf8_lossy(name.as_ref()))).collect();
    // These are words too, so they count only in one another's company.
    let are_words = names.iter().all(|name| ["temperature", "seed", "model"].contains(&&**name));
    let setting = names
        .iter()
        .find(|&name| PARAMETERS.contains(&&**name) || (are_words && name == "temperature"));
    setting.map_or(Ok(()), |name| Err(Message::new("import.settings").with("name", name)))
}

fn snake_case(name: &str) -> String {
    let (mut snake, mut after_lowercase) = (String::new(), false);
    for character in name.trim_start_matches('-').chars() {
        if character.is_uppercase() && after_lowercase {
            snake.push('_');
        }
        after_lowercase = character.is_lowercase();
        snake.push(if character == '-' { '_' } else { character.to_ascii_lowercase() });
    }
    snake
}
