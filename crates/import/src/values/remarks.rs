//! Rows that speak about the other rows, rather than name a token.

const TOTALS: [&str; 7] = ["total", "totals", "sum", "grand total", "i alt", "summe", "gesamt"];
const REST: &str = "other others rest remaining remainder tail etc andre øvrige resten";
/// These name the rest only beside a number or one of [`AMOUNTS`].
const MORE: &str = "more else flere";
const AMOUNTS: &str = "everything anything thousands many tusindvis mange";
/// What else such a remark is made of. With any word allowed, "each other" would be one.
const FILLERS: &str = "all the every and of long token tokens word words vocabulary vocab combined \
    together alle de og ord tilsammen";

/// How surely a label stands for all the tokens that are not listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rest {
    /// Such as "(all other tokens)".
    Surely,
    /// Such as "other" or "…", which are tokens too.
    Perhaps,
}

pub fn is_total(label: &[u8]) -> bool {
    let label = String::from_utf8_lossy(label).to_lowercase();
    TOTALS.contains(&label.trim_end_matches([' ', ':']))
}

fn starts_with_dots(text: &str) -> bool {
    text.trim_start_matches(['(', '[', ' ']).starts_with(['…', '⋮']) || text.contains("..")
}

pub fn names_the_rest(label: &[u8]) -> Option<Rest> {
    let label = str::from_utf8(label).ok().filter(|label| label.len() < 80)?.to_lowercase();
    let words: Vec<&str> =
        label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_in = |list: &str, word: &&str| list.split(' ').any(|listed| listed == *word);
    let has = |list| words.iter().any(|word| is_in(list, word));
    let has_amount = has(AMOUNTS) || label.contains(|character: char| character.is_ascii_digit());
    let is_remark = (has(REST) || (has(MORE) && has_amount))
        && words
            .iter()
            .all(|word| [REST, MORE, AMOUNTS, FILLERS].iter().any(|list| is_in(list, word)));
    match words[..] {
        [] => matches!(label.trim_matches(['(', ')']), "..." | "…" | "⋮").then_some(Rest::Perhaps),
        // A leading space is the mark of a real token.
        [word] if label.trim_start() == word => {
            (is_remark && label == word).then_some(Rest::Perhaps)
        }
        _ => is_remark.then_some(Rest::Surely),
    }
}

/// Whether a line that has no value says that tokens were left out.
pub fn says_more_follow(line: &str) -> bool {
    let start: String = line.trim_start().chars().take(4).collect();
    starts_with_dots(&start) || names_the_rest(line.trim().as_bytes()) == Some(Rest::Surely)
}
