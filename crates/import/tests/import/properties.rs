use crate::support::{answered, chat, in_project, read, shown, typed};
use nucleus_data::{Answers, Imported, ValueKind};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const PIECES: [&str; 40] = [
    "token",
    "logit",
    "prob",
    "count",
    "bytes",
    "id",
    "total",
    "%",
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    " ",
    "\"",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    ":",
    "data:",
    "0",
    "1",
    "234",
    ".",
    "-",
    "e",
    "e308",
    "inf",
    "NaN",
    "null",
    "0x",
    "\\",
    "é",
    "\u{feff}",
    "\u{a0}",
    "```",
    "99999999999",
];

fn fixtures() -> Vec<Vec<u8>> {
    let folders = ["tests/fixtures", "tests/fixtures/pasted"].map(in_project);
    let entries = folders.iter().flat_map(|folder| folder.read_dir().unwrap());
    let mut files: Vec<_> = entries.filter_map(|e| std::fs::read(e.ok()?.path()).ok()).collect();
    files.sort();
    files
}

fn mutated_fixture() -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![select(&PIECES[..]).prop_map(Vec::from), vec(any::<u8>(), 0..2)];
    (select(fixtures()), vec((any::<Index>(), 0..6_usize, piece), 0..4)).prop_map(
        |(mut file, edits)| {
            for (place, removed, inserted) in edits {
                let start = place.index(file.len() + 1);
                file.splice(start..(start + removed).min(file.len()), inserted);
            }
            file
        },
    )
}

fn any_file() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![
        1 => vec(any::<u8>(), 0..200),
        4 => vec(select(&PIECES[..]), 0..24).prop_map(|pieces| pieces.concat().into_bytes()),
        4 => mutated_fixture(),
    ]
}

/// One of the ways that a spreadsheet saves a table of tokens and values.
#[derive(Clone, Debug)]
struct Style {
    delimiter: char,
    line_end: &'static str,
    flags: [bool; 8],
}

impl Style {
    fn write(&self, kind: &str, rows: &[(String, String)]) -> String {
        let [bom, title, gaps, capitals, extra, swapped, decimal_comma, quote_all] = self.flags;
        let line = |token: &str, value: &str, comment: &str| {
            let mut cells = if swapped { vec![value, token] } else { vec![token, value] };
            cells.extend(extra.then_some(comment));
            let quoted = cells.into_iter().map(|cell| {
                let needs_quotes = quote_all || cell.contains([self.delimiter, '"', '\n']);
                if needs_quotes {
                    format!("\"{}\"", cell.replace('"', "\"\""))
                } else {
                    cell.into()
                }
            });
            quoted.collect::<Vec<String>>().join(&self.delimiter.to_string()) + self.line_end
        };
        let mut text = String::from(if bom { "\u{feff}" } else { "" });
        if title {
            text += &(line("Next word: probabilities", "", "") + self.line_end);
        }
        let header = line("token", kind, "note");
        text += &if capitals { header.to_uppercase() } else { header };
        for (token, value) in rows {
            text += &line(token, &value.replace('.', if decimal_comma { "," } else { "." }), "7");
            if gaps {
                text += &line("", "", "");
            }
        }
        text
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_input_panics(
        files in prop_oneof![4 => vec(any_file(), 1), 1 => vec(mutated_fixture(), 2)],
        kind in proptest::option::weighted(0.3, select(&ValueKind::ALL[..])),
    ) {
        let files: Vec<&[u8]> = files.iter().map(Vec::as_slice).collect();
        match nucleus_import::read(&files, Answers { kind, ..Answers::default() }, &mut |_| {}) {
            Err(unread) => prop_assert!(unread.message().key.starts_with("import.")),
            Ok(imported) => {
                let sent: Imported = nucleus_data::decode(&nucleus_data::encode(&imported)).unwrap();
                prop_assert!(sent.positions.is_empty() != sent.bare_text.is_empty() && !sent.notes.is_empty());
                prop_assert!(sent.positions.iter().all(|p| p.distribution.live() > 0));
            }
        }
    }

    #[test]
    fn a_spreadsheets_variations_read_like_the_clean_file(
        rows in vec(("[a-c1 ,;\t\n\"é%-]{1,4}", 1..1200_u32), 1..8),
        kind in select(&ValueKind::ALL[..]),
        delimiter in select(&[',', ';', '\t'][..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        flags in any::<[bool; 8]>(),
    ) {
        let value = |n: u32| match kind {
            ValueKind::Logit => f64::from(n) / 100.0,
            ValueKind::Logprob => -f64::from(n + 2000) / 1000.0,
            ValueKind::Probability => f64::from(n) / 10_000.0,
            ValueKind::Percent => f64::from(n) / 100.0,
            ValueKind::Count => f64::from(n),
        };
        let values: Vec<f64> = rows.iter().map(|row| value(row.1)).collect();
        let rows: Vec<_> = rows.into_iter().map(|(token, n)| (token, value(n).to_string())).collect();
        let clean = Style { delimiter: ',', line_end: "\n", flags: [false; 8] };
        let read = |text: String| answered(text, "alternatives");
        let varied = read(Style { delimiter, line_end, flags }.write(kind.name(), &rows));
        prop_assert_eq!(shown(&varied, 0), shown(&read(clean.write(kind.name(), &rows)), 0));
        prop_assert_eq!(&varied.labels, &rows.iter().map(|row| &row.0).collect());
        prop_assert_eq!(typed(&varied), values);
    }

    #[test]
    fn the_last_listed_token_bounds_the_unlisted_ones_whatever_vllm_sampled(
        mut weights in vec(1..1000_u32, 6..12),
        top in 2..6_usize,
        sampled in any::<Index>(),
    ) {
        weights.sort_by_key(|&weight| std::cmp::Reverse(weight));
        let total = f64::from(weights.iter().sum::<u32>());
        let names: Vec<String> = (0..weights.len()).map(|rank| rank.to_string()).collect();
        let mut all: Vec<_> = names.iter().zip(weights).map(|(n, w)| (&**n, f64::from(w) / total)).collect();
        all[..=sampled.index(names.len())].rotate_right(1);

        let imported = read(chat(all[0], &all[..top]));
        let listed = imported.positions[0].distribution.logits();
        let bound = listed[listed.len() - 1].exp() + 1e-12;
        let is_listed = |name: &str| (0..listed.len()).any(|id| imported.labels.get(id) == Some(name.as_bytes()));
        prop_assert!(all.iter().all(|&(name, probability)| is_listed(name) || probability <= bound));
    }
}
