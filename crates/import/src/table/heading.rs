//! What a column's heading says that it holds.

use nucleus_data::ValueKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Token,
    Id,
    Bytes,
    Unlisted,
    Position,
    Value(ValueKind),
    /// Numbers that are neither labels nor the values, such as a rank or a running sum.
    Derived,
    Unknown,
}

impl Heading {
    /// The kind of value that it names.
    pub fn kind(self) -> Option<ValueKind> {
        if let Self::Value(kind) = self { Some(kind) } else { None }
    }

    pub fn of(cell: &str) -> Self {
        let lower = cell.to_lowercase();
        let words: Vec<&str> =
            lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let has = |names: &[&str]| words.iter().any(|word| names.contains(word));
        let is = |name: &str| words == [name];
        let probability = has(&["prob", "probs", "probability", "probabilities", "sandsynlighed"]);

        if has(&[
            "rank",
            "cum",
            "cumulative",
            "cumsum",
            "running",
            "rang",
            "kumulativ",
            "bias",
            "log2",
            "log10",
        ]) {
            Self::Derived
        } else if has(&["logit", "logits"]) {
            Self::Value(ValueKind::Logit)
        } else if has(&["logprob", "logprobs", "logprobability", "logp"])
            || (has(&["log", "ln"]) && (probability || has(&["p"])))
        {
            Self::Value(ValueKind::Logprob)
        } else if is("unlisted") {
            Self::Unlisted
        } else if lower.contains('%')
            || has(&["percent", "percents", "percentage", "pct", "procent"])
        {
            Self::Value(ValueKind::Percent)
        } else if probability || is("p") {
            Self::Value(ValueKind::Probability)
        } else if has(&[
            "count",
            "counts",
            "frequency",
            "freq",
            "occurrences",
            "antal",
            "hyppighed",
        ]) {
            Self::Value(ValueKind::Count)
        } else if is("position") || is("pos") || is("step") {
            Self::Position
        } else if is("bytes") {
            Self::Bytes
        } else if has(&["id", "ids", "tokenid"]) || is("indices") {
            Self::Id
        } else if has(&["token", "tokens", "word", "words", "str", "string", "decoded", "piece"])
            || is("text")
            || is("label")
            || is("ord")
        {
            Self::Token
        } else {
            Self::Unknown
        }
    }
}
