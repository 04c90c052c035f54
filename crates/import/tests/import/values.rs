//! Tables, objects and lists.

use crate::support::{answered, fixture, float32, read, shown, typed};
use nucleus_data::{Table, ValueKind, ValueKind::*};
use nucleus_sampling::{Engine, Settings};

#[test]
fn a_header_names_the_kind() {
    for (text, kind) in [
        ("token,probability\na,0.75\nb,0.25", Probability),
        ("token,probability\na,75%\nb,25%", Percent),
        ("Word;P\na;0,75\nb;0,25", Probability),
        ("token,prob\na,75%\nb,0.25", Probability),
        ("token\tProbability (%)\na\t75\nb\t25", Percent),
        ("Ord;Procent\na;75\nb;25", Percent),
        ("position,token,count\n1,a,3\n2,b,1", Count),
        ("a;75 %\nb;25 %", Percent),
        ("token,count\na,3\nb,1", Count),
        ("token,count\na,\"3,000\"\nb,\"1,000\"", Count),
        ("token;count\na;1.500\nb;500", Count),
        ("token;count\na;3 000 000\nb;1.000.000", Count),
        ("token,count\na,3.375\nb,1.125", Count),
        ("token,count\na,3\nb,1\nTotal,4", Count),
        ("token,log_prob\na,-0.287682\nb,−1.386294", Logprob),
        ("token;logit\na;2,09861\nb;1,000", Logit),
        ("count,token,probability,logit\n1,a,0.5,1.098612\n1,b,0.5,0", Logit),
        ("token,cumulative probability,probability\na,0.75,0.75\nb,1,0.25", Probability),
        ("rank, token, count\n1, a, 3\n2, b, 1", Count),
        ("Word counts, 2024\n\n,,\n,word,count\n,a,3\n,word,count\n,b,1", Count),
        ("token,count\na,3\nb,1\n,4", Count),
        ("token;count\na;3\nb;1\nI alt ;4", Count),
        ("token,logit,probability\na,1.098612,0.75\nb,0,0.25\nTotal,,1", Logit),
        ("token,prob_after,prob_before\na,1,0.75\nb,0,0.25", Probability),
        ("word,frequency\na,75%\nb,25%", Percent),
        ("token,a,b\ncount,3,1", Count),
        ("token probability\na 0,75\nb 0,25", Probability),
        ("| token | count |\n|---|--:|\n| a | 3 |\n| b | 1 |", Count),
        (
            r#"[{"token": "a", "prob": 0.75, "bytes": [97]}, {"prob": 0.25, "token": "b", "bytes": null}]"#,
            Probability,
        ),
        ("{\"token\": \"a\", \"count\": 3}\n{\"token\": \"b\", \"count\": 1}", Count),
        ("```csv\ntoken,count\na,3\nb,1\n```\n", Count),
    ] {
        let imported = read(text);
        assert_eq!(shown(&imported, 0), "a 0.75|b 0.25", "{text}");
        assert_eq!(imported.table.map(|t| (t.kind, t.guessed)), Some((kind, false)), "{text}");
    }
}

#[test]
fn without_a_header_the_kind_is_a_declared_guess() {
    for (text, kind, expected) in [
        ("a,0.75\nb,0.25", Probability, "a 0.75|b 0.25"),
        ("a\t0,5\nb\t0,25", Probability, "a 0.5|b 0.25|unlisted 0.25"),
        ("a,62.5\nb,37.5", Percent, "a 0.625|b 0.375"),
        ("count,3\nword,1", Count, "count 0.75|word 0.25"),
        ("Wort;Anzahl\na;3\nb;1", Count, "a 0.75|b 0.25"),
        ("1,a,0.75\n2,b,0.25", Probability, "a 0.75|b 0.25"),
        ("7\t30\n8\t10", Count, "7 0.75|8 0.25"),
        ("[CLS],0.75\n{,0.25", Probability, "[CLS] 0.75|{ 0.25"),
        ("{,0.75\n[,0.25", Probability, "{ 0.75|[ 0.25"),
        ("0.25\n0.75\n", Probability, "#1 0.75|#0 0.25"),
        (r#"{"a": -0.693147, "b": -1.386294}"#, Logprob, "a 0.5|b 0.25|unlisted 0.25"),
        (r#"{"a": 1.5, "b": -Infinity, "NaN": 1.5}"#, Logit, "a 0.5|NaN 0.5|b 0"),
        (r#"{"error": 0.75, "choices": "0.25"}"#, Probability, "error 0.75|choices 0.25"),
        ("[-100.5, -100.5]", Logit, "#0 0.5|#1 0.5"),
        (",0\na,0.75\nb,0.25", Probability, "a 0.75|b 0.25"),
        (",0\n0,0.75\n1,0.25", Probability, "0 0.75|1 0.25"),
        ("0,1\na,0.75\nb,0.25", Probability, "a 0.75|b 0.25"),
        (",0,1\n0,a,0.75\n1,b,0.25", Probability, "a 0.75|b 0.25"),
        ("0\t1\n1\t3", Count, "1 0.75|0 0.25"),
        ("heads\ttails\n0,75\t0,25", Probability, "heads 0.75|tails 0.25"),
        ("a,3,likeliest\nb,1", Count, "a 0.75|b 0.25"),
        ("a cat 0.75\nb: 0.25", Probability, "a cat 0.75|b 0.25"),
        ("0,75, 0,25", Probability, "#0 0.75|#1 0.25"),
        ("[0, 0]", Logit, "#0 0.5|#1 0.5"),
    ] {
        let imported = answered(text, "guess");
        assert_eq!(shown(&imported, 0), expected, "{text}");
        assert_eq!(imported.table.map(|t| (t.kind, t.guessed)), Some((kind, true)), "{text}");
    }
}

#[test]
fn the_users_choice_replaces_a_guess_but_not_a_header() {
    let with = |text: &str, kind: ValueKind| answered(text, kind.name());
    assert_eq!(shown(&with("a,3\nb,1", Logit), 0), "a 0.8808|b 0.1192");
    assert_eq!(shown(&with("a,3\nb,1", Percent), 0), "a 0.03|b 0.01|unlisted 0.96");
    assert_eq!(shown(&with("[3, 1]", Count), 0), "#0 0.75|#1 0.25");
    assert_eq!(shown(&with("token,count\na,3\nb,1", Logit), 0), "a 0.75|b 0.25");
}

#[test]
fn lists_read_as_python_prints_them() {
    for text in [
        "[3, 2, -inf, 1]",
        "[3.0, 2.0, -Infinity, 1.0,]",
        "[ 3.   2. -inf\n  1.]",
        "array([ 3.,  2., -inf,\n        1.], dtype=float32)",
        "tensor([[3.0000e+00, 2.0000e+00, -inf, 1.0000e+00]], device='cuda:0', grad_fn=<Mm0>)",
        "[np.float32(3.0), np.float32(2.0), np.float32(-inf), np.float32(1.0)]",
        "logits = [3, 2, -inf, 1]\n",
        "logits: [3, 2, -inf, 1]",
        "Out[3]: tensor([3., 2., -inf, 1.])",
        "<tf.Tensor: shape=(4,), dtype=float32, numpy=array([3., 2., -inf, 1.], dtype=float32)>",
        "3 2 -inf 1",
        "3,0\t2,0\t-inf\t1,0",
    ] {
        assert_eq!(shown(&read(text), 0), "#0 0.6652|#1 0.2447|#3 0.09|#2 0", "{text}");
    }
}

#[test]
fn a_sum_within_rounding_is_complete() {
    for (values, complete) in [
        ("0.33\n0.33\n0.33", true),
        ("0,17\n0,17\n0,17\n0,17\n0,17\n0,17", true),
        ("33%\n33%\n33%", true),
        ("0.330\n0.330\n0.330", false),
        ("0.5\n0.3\n0.1", false),
        ("0.99\n0.0099", true),
        ("0.9900\n0.0090", false),
    ] {
        let imported = read(format!("probability\n{values}"));
        assert_eq!(imported.positions[0].distribution.unlisted().is_none(), complete, "{values}");
    }
}

#[test]
fn a_list_of_top_tokens_is_never_renormalised() {
    let many: Vec<String> =
        (0..200).map(|rank| format!("{:.9}", 0.003_f64.ln() - f64::from(rank) * 1e-9)).collect();
    for (file, unlisted) in [
        (b"token,logit,probability\na,9.7,0.4\nb,9,0.2".to_vec(), Some(0.4)),
        (b"token,logit,probability\na,9.7,0.6\nb,9,0.3\nc,1,0".to_vec(), Some(0.0999)),
        (b"token,logit,probability\na,0,0.97\nb,-4.2,0\nc,-4.2,0".to_vec(), None),
        (float32("(2,)", &[0.4, 0.2]), Some(0.4)),
        (float32("(2,)", &[0.4_f32.ln(), 0.2_f32.ln()]), Some(0.4)),
        (float32("(2,)", &[0.2, 0.4]), None),
        (many.join(" ").into(), Some(0.4)),
    ] {
        let found = read(&file).positions[0].distribution.unlisted();
        assert_eq!(
            found.map(|mass| (mass * 1e4).round() / 1e4),
            unlisted,
            "{}",
            file.escape_ascii()
        );
    }
}

#[test]
fn typed_values_keep_every_digit() {
    let imported = read(fixture("probabilities.csv"));
    let settings = Settings { top_p: 0.9, ..Settings::OFF };
    let outcome = imported.positions[0].distribution.apply(&Engine::TEXTBOOK, &settings).unwrap();
    assert_eq!(outcome.size().exact(), Some(2));
    assert_eq!(typed(&imported), [0.7, 0.2, 0.1]);
    assert_eq!(typed(&read("token;probability\na;33,3%\nb;0,5")), [0.333, 0.5]);
    assert_eq!(typed(&read("token;probability\na;33,3%\nb;50%")), [33.3, 50.0]);
    assert_eq!(typed(&read(fixture("counts.tsv"))), [12500.0, 6250.0, 1000.0, 250.0]);
    assert_eq!(typed(&read(fixture("logits.json"))), [3.5, 2.25, -1.0]);
    assert!(read("1.5\n".repeat(Table::EDITABLE_ROWS + 1)).table.unwrap().rows.is_empty());
}

#[test]
fn tokens_stay_as_written() {
    for (text, expected) in [
        ("token,count\n a,4\na,3\na,2\n\" \",1", " a 0.4|a 0.3|a 0.2|  0.1"),
        ("token,count\n\"\n\",2\n\"\"\"\",1\n\",\",1", "\n 0.5|\" 0.25|, 0.25"),
        ("token\tcount\na\t4\n\"\t3\nb\t2\n.\"\t1\n", "a 0.4|\" 0.3|b 0.2|.\" 0.1"),
        ("token,count\n\"Hi,30\nb,10\n", "\"Hi 0.75|b 0.25"),
        ("token,count\n\",\n\",3\nb,1\n", ",\n 0.75|b 0.25"),
        ("face,count\n1,30\n2,10", "1 0.75|2 0.25"),
        (r#"{"a": 4, "a": 3, " a": 2, "\ud83d": 1}"#, r"a 0.4|a 0.3| a 0.2|\xed\xa0\xbd 0.1"),
    ] {
        assert_eq!(shown(&answered(text, "guess"), 0), expected);
    }
}

#[test]
fn utf16_with_a_byte_order_mark_reads_too() {
    let text = "\u{feff}token\tcount\r\né\t3\r\nb\t1\r\n".encode_utf16();
    let file: Vec<u8> = text.flat_map(u16::to_le_bytes).collect();
    assert_eq!(shown(&read(file), 0), "é 0.75|b 0.25");
}

#[test]
fn the_apps_export_reads_back() {
    let complete = read(
        "\u{feff}rank,id,token,bytes,logit,before,after,running_sum,status\r\n\
         1,9,'=,0x3d,1.5,0.5,1,0.5,kept\r\n2,4,�,0xc3,1.5,0.5,0,1,cut\r\n3,7,x,,-inf,0,0,1,cut\r\n",
    );
    assert_eq!(shown(&complete, 0), r"= 0.5|\xc3 0.5|x 0");
    assert_eq!(complete.token_ids, [9, 4, 7]);

    let partial = read(
        "\u{feff}rank,id,token,bytes,logprob,before_low,before_high,after_low,after_high,\
         running_sum_low,running_sum_high,status,unlisted\r\n\
         1,,a,0x61,-1e-9,1,1,1,1,1,1,kept,0\r\n2,,,0x,-30,0,0,0,0,1,1,cut,\r\n",
    );
    assert_eq!(shown(&partial, 0), "a 1| 0|unlisted 0");
    assert_eq!(partial.positions[0].distribution.logits(), [-1e-9, -30.0]);
    assert!(partial.token_ids.is_empty());
}

#[test]
fn the_apps_export_may_be_larger_than_other_files() {
    let size = 8.0 * nucleus_import::MAX_BYTES as f64;
    let check = |start: &str| nucleus_import::check_size([(size, start.as_bytes())]);
    assert_eq!(check("\u{feff}rank,id,token,bytes,logit,before"), Ok(()));
    assert_eq!(check("token,logit").unwrap_err().key, "import.too_large");
}

#[test]
fn a_row_for_all_the_others_is_the_unlisted_tail() {
    for text in [
        "a,50%\nb,20%\n(all other tokens),30%",
        "a,50%\nEverything else,30%\nb,20%",
        "token\tprobability\na\t0.5\nb\t0.2\n…\t0.3",
        "token;procent\na;50\nb;20\nAndre;30\nI alt;100",
        "word,count\na,500\nb,200\n(49 000 others),300",
        "a: 50%\nb: 20%\n...",
        "1. a 50%\n2. b 20%\n... and 49,000 more",
        "- a (50%)\n- b (20%)\n- other words (30%)",
        "| Token | Probability |\n|---|---|\n| `a` | 50% |\n| `b` | 20% |\n| ... | ... |",
        r#"{"a": 0.5, "b": 0.2, "other": 0.3}"#,
    ] {
        assert_eq!(shown(&read(text), 0), "a 0.5|b 0.2|unlisted 0.3", "{text}");
    }
    for (text, expected) in [
        ("token,logit\na,1\nb,1\n...", "a 0.5|b 0.5|and more"),
        ("token,probability\na,0.5\n...,0.2", "a 0.5|... 0.2|unlisted 0.3"),
        ("token,probability\na,0.75\n other,0.25", "a 0.75| other 0.25"),
        ("token,probability\nother,0.75\neach other,0.25", "other 0.75|each other 0.25"),
    ] {
        assert_eq!(shown(&read(text), 0), expected);
    }
}
