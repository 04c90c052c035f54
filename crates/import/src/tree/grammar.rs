//! One grammar for JSON and for printed Python and JavaScript.
//!
//! Those languages' own parsers will not do, because printed output is not source code: it has
//! `grad_fn=<Mm0>`, `[1. 2. 3.]` and `... 80 more items`. Nothing here backtracks over a value, so
//! time is linear and a failure leaves the input at its cause.

use super::node::Node;
use winnow::Parser;
use winnow::ascii::{digit1, space0};
use winnow::combinator::{alt, delimited, eof, not, opt, peek, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::token::{any, one_of, take_till, take_until, take_while};

type Parsed<T> = Result<T, EmptyError>;
/// A value, and the key or name before it.
type Item<'a> = (Option<Node<'a>>, Node<'a>);

/// Far deeper than any response, and far shallower than the stack.
const MAX_DEPTH: usize = 64;
const GAPS: [&str; 4] = ["...", "…", "[Object]", "[Array]"];
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Every value in `text`, or else the rest of it from where it goes wrong. Values with names before
/// them, as in `logits = [1, 2]`, are the members of one map.
pub fn documents(mut text: &str) -> Result<Vec<Node<'_>>, &str> {
    let mut all = Vec::new();
    _ = prompt(&mut text);
    while all.is_empty() || !text.is_empty() {
        let item = (opt(caption), |input: &mut _| value(input, 0), blank, opt(','), blank)
            .parse_next(&mut text);
        all.push(item.map(|(name, value, ..)| (name, value)).map_err(|_| text)?);
    }
    Ok(match all.iter().all(|(name, _)| name.is_some()) {
        true => vec![map(all)],
        false => all.into_iter().map(|(_, value)| value).collect(),
    })
}

/// Whether `text` starts as only a literal does.
pub fn opens(text: &str) -> bool {
    let call = || (take_while(1.., |c: char| c.is_alphanumeric() || "._".contains(c)), '(').void();
    let bracket = || (one_of(['[', '{']), not('\t')).void();
    let inside = || {
        let constant = alt(("inf", "nan", "NaN", "null", "None", "<class"));
        let start = one_of((QUOTES, '0'..='9', ['-', '−', '+', '.', ']', '}']));
        alt((start.void(), constant.void(), (word, one_of([':', '='])).void(), eof.void()))
    };
    let nested = || {
        let opener = terminated(alt((bracket(), call(), '('.void())), blank);
        (repeat::<_, _, (), _, _>(1.., opener), inside()).void()
    };
    let tuple =
        ('(', peek(alt((one_of(QUOTES).void(), bracket(), call()))), alt((nested(), inside())));
    let fields = (word, '=', string, ' ', word, '=');
    let named = (opt(caption), not('('), nested());
    let mut start = alt((named.void(), tuple.void(), fields.void(), "<tf.Tensor".void()));
    (prompt, start.by_ref()).parse_peek(text).is_ok()
}

/// The string that all of `text` is.
pub fn only_string(text: &str) -> Option<Node<'_>> {
    terminated(string, eof).parse_peek(text).ok().map(|(_, node)| node)
}

fn blank(input: &mut &str) -> Parsed<()> {
    take_while(0.., char::is_whitespace).void().parse_next(input)
}

/// What a notebook puts before a result.
fn prompt(input: &mut &str) -> Parsed<()> {
    (blank, opt(("Out[", digit1, "]:")), blank).void().parse_next(input)
}

/// `Top logits:`, `logits =` or `"logprobs":`.
fn caption<'a>(input: &mut &'a str) -> Parsed<Node<'a>> {
    let words = take_while(1..40, |c: char| c.is_alphanumeric() || " _-.".contains(c));
    let name = alt((string, words.map(|words: &str| Node::Word(words.trim_end()))));
    terminated(name, (space0, one_of([':', '=']), blank)).parse_next(input)
}

fn word<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    let ends =
        ([',', ':', '=', '(', ')', '[', ']', '{', '}', '<', '>'], QUOTES, char::is_whitespace);
    take_till(1.., ends).parse_next(input)
}

fn string<'a>(input: &mut &'a str) -> Parsed<Node<'a>> {
    let quote = peek(one_of(QUOTES)).parse_next(input)?;
    let piece = alt((take_till(1.., [quote, '\\']).void(), ('\\', any).void()));
    (quote, repeat::<_, _, (), _, _>(0.., piece), quote).take().map(Node::Text).parse_next(input)
}

/// With any words after the dots, as in `... 80 more items`.
fn gap<'a>(input: &mut &'a str) -> Parsed<Node<'a>> {
    (alt(GAPS), take_till(0.., [',', ']', '}', ')', '\n'])).take().map(Node::Gap).parse_next(input)
}

/// An object that has no literal, such as `<FinishReason.STOP: 'STOP'>`.
fn opaque<'a>(input: &mut &'a str) -> Parsed<Node<'a>> {
    ('<', take_till(0.., ['>', '\n']), '>').take().map(Node::Word).parse_next(input)
}

fn value<'a>(input: &mut &'a str, depth: usize) -> Parsed<Node<'a>> {
    let inside = |input: &mut &'a str, close| {
        preceded(any, |input: &mut _| items(input, close, depth + 1)).parse_next(input)
    };
    match peek(any).parse_next(input)? {
        _ if depth > MAX_DEPTH => Err(EmptyError),
        '.' | '…' | '[' if GAPS.iter().any(|gap| input.starts_with(gap)) => gap(input),
        '[' => inside(input, ']').map(list),
        '(' => inside(input, ')').map(list),
        '{' => inside(input, '}').map(map),
        '"' | '\'' | '`' => string(input),
        '<' if input.starts_with("<tf.Tensor") => {
            let array = |input: &mut _| value(input, depth + 1);
            delimited((take_until(..200, "numpy="), "numpy="), array, '>').parse_next(input)
        }
        '<' => opaque(input),
        _ => match word(input)? {
            _ if input.starts_with('(') => inside(input, ')').map(call),
            name => Ok(Node::Word(name)),
        },
    }
}

/// Up to and including `close`. NumPy parts them with spaces, everything else with commas.
fn items<'a>(input: &mut &'a str, close: char, depth: usize) -> Parsed<Vec<Item<'a>>> {
    let (mut items, mut has_commas) = (Vec::new(), None);
    blank(input)?;
    while opt(close).parse_next(input)?.is_none() {
        let mut next = terminated(|input: &mut _| value(input, depth), blank);
        let first = next.parse_next(input)?;
        let is_key = close == '}' && !matches!(first, Node::Gap(_));
        let sign = opt((one_of([':', '=']), blank)).parse_next(input)?;
        items.push(match sign {
            Some(_) if close != ']' => (Some(first), next.parse_next(input)?),
            None if !is_key => (None, first),
            _ => return Err(EmptyError),
        });
        let comma = input.starts_with(',');
        if !input.starts_with(close) && *has_commas.get_or_insert(comma) != comma {
            return Err(EmptyError);
        }
        (opt(','), blank).parse_next(input)?;
    }
    Ok(items)
}

fn list(items: Vec<Item>) -> Node {
    Node::List(items.into_iter().map(|(_, value)| value).collect())
}

fn map(items: Vec<Item>) -> Node {
    let member = |(key, value)| match key {
        Some(key) => (key, value),
        None => (value, Node::Absent),
    };
    Node::Map(items.into_iter().map(member).collect())
}

/// `Logprob(rank=1)` is a map. `tensor([1, 2], device='cpu')` and `float32(1)` are what they wrap.
fn call(mut arguments: Vec<Item>) -> Node {
    if arguments.iter().all(|(name, _)| name.is_some()) {
        return map(arguments);
    }
    arguments.retain(|(name, value)| name.is_none() && !value.written().starts_with("<class"));
    if arguments.len() == 1 { arguments.remove(0).1 } else { list(arguments) }
}
