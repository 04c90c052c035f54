//! Tables as CSV that a spreadsheet shows as text and the importer reads back.

use nucleus_analysis::{Analysis, visible_in_full};
use nucleus_sampling::Fate;
use std::fmt::Write;
use std::ops::Range;

fn quoted(text: &str) -> String {
    ["\"", &text.replace('"', "\"\""), "\""].concat()
}

/// A spreadsheet would run `=1+1` and turn `007` into 7. The apostrophe makes them text.
fn as_text(label: &str) -> String {
    let plain = label.starts_with(|first: char| first.is_alphabetic() || first == '␣');
    quoted(&[if plain { "" } else { "'" }, label].concat())
}

fn push_share(line: &mut String, share: f64) {
    // Twelve places drop the noise of floating point from a share that was typed.
    _ = if share == 0.0 || share >= 1e-4 {
        write!(line, ",{}", (share * 1e12).round() / 1e12)
    } else {
        write!(line, ",{share:e}")
    };
}

/// The byte-order mark tells Excel that the file is UTF-8.
pub fn header(analysis: &Analysis) -> String {
    let values = if analysis.source.distribution.is_partial() {
        "logprob,before_low,before_high,after_low,after_high,running_sum_low,running_sum_high,status,unlisted"
    } else {
        "logit,before,after,running_sum,status"
    };
    format!("\u{feff}rank,id,token,bytes,{values}\r\n")
}

/// `bytes` holds each token exactly; `token` is for analysis.
pub fn rows(analysis: &Analysis, ranks: Range<usize>) -> String {
    let Analysis { source, outcome } = analysis;
    let mut text = String::new();
    for rank in ranks {
        let id = source.known_id(rank).map(|id| id.to_string());
        _ = write!(text, "{},{},", rank + 1, id.unwrap_or_default());
        match source.token(rank) {
            Some(token) => {
                _ = write!(text, "{},0x", as_text(&visible_in_full(token)));
                token.iter().for_each(|&byte| _ = write!(text, "{:02x}", u32::from(byte)));
            }
            None => text.push(','),
        }
        _ = write!(text, ",{}", source.distribution.logit(rank));
        for span in [outcome.before(rank), outcome.after(rank), outcome.running_sum(rank + 1)] {
            push_share(&mut text, span.low);
            if source.distribution.is_partial() {
                push_share(&mut text, span.high);
            }
        }
        text.extend(match outcome.fate(rank) {
            Fate::Kept => [",kept", ""],
            Fate::Cut(stage) => [",cut by ", stage.name()],
            Fate::Masked => [",masked", ""],
            Fate::Undetermined => [",undetermined", ""],
        });
        match source.distribution.unlisted() {
            Some(mass) if rank == 0 => push_share(&mut text, mass),
            Some(_) => text.push(','),
            None => {}
        }
        text.push_str("\r\n");
    }
    text
}
