//! The form in which an author lists texts: `name: text | name: text`. A `|` in a text is `\|`.

/// Stands in for an escaped bar while a list is split.
const BAR: char = '\0';

/// An item without a colon has an empty text.
pub fn parse(list: &str) -> Vec<(String, String)> {
    let plain = |part: &str| part.trim().replace(BAR, "|");
    let item = |item: &str| {
        let (name, text) = item.split_once(':').unwrap_or((item, ""));
        (plain(name), plain(text))
    };
    let list = list.replace("\\|", "\0");
    list.split('|').filter(|item| !item.trim().is_empty()).map(item).collect()
}

pub fn print(items: &[(String, String)]) -> String {
    let item = |(name, text): &(String, String)| [name, ": ", text].concat().replace('|', "\\|");
    items.iter().map(item).collect::<Vec<_>>().join(" | ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_may_hold_colons_and_bars() {
        let list = r"top_p: P(x \| y): kept | min_p: floor";
        let items = parse(&format!(" {list} |\n"));
        assert_eq!(items[0], ("top_p".into(), "P(x | y): kept".into()));
        assert_eq!(print(&items), list);
    }
}
