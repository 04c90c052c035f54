//! The user's allowed answers, as text that no language reads as anything more.

/// A string in double quotes, as Python, JSON and llama.cpp's grammars all read it.
pub fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if character.is_control() => format!("\\u{:04x}", u32::from(character)),
        _ => character.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// One word of a POSIX shell.
pub fn shell_word(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// A regular expression that matches only `text`.
pub fn pattern(text: &str) -> String {
    let escaped = |character| {
        format!("{}{character}", if r"\.+*?()|[]{}^$".contains(character) { "\\" } else { "" })
    };
    text.chars().map(escaped).collect()
}
