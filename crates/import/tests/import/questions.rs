//! Files that two readings fit.

use crate::support::{answered, bare_text, float32, npz, read, shown, try_read};
use nucleus_data::{Answers, Unread};

#[test]
fn each_option_gives_its_own_reading() {
    let arrays = npz(&[("a", float32("(2,)", &[1.0, 3.0])), ("b", float32("(2,)", &[2.0, 2.0]))]);
    for (file, readings) in [
        (&b"a,3\nb,1"[..], ["a 0.75|b 0.25", "a 0.8808|b 0.1192"]),
        (b"a 43.5\nb 42.5", ["a 0.7311|b 0.2689", "a 0.435|b 0.425|unlisted 0.14"]),
        (b"a\t0.5\t0.4\nb\t0.5\t0.1", ["a 0.5|b 0.5", "a 0.4|b 0.1|unlisted 0.5"]),
        (b"word,count\na,3\nother,1", ["a 0.75|unlisted 0.25", "a 0.75|other 0.25"]),
        (b"a;1,500\nb;500", ["a 0.75|b 0.25", "b 1|a 0"]),
        (b"token,logprob\na,-2\nb,-1", ["b 0.3679|a 0.1353|unlisted 0.4968", "a 0.1353|b 0.3679"]),
        (b"a,0.9\nb,0.9", ["a 0.5|b 0.5", "a 0.9|b 0.9"]),
        (&arrays, ["#1 0.8808|#0 0.1192", "#0 0.5|#1 0.5"]),
    ] {
        let Err(Unread::Ask(question)) = try_read(&[file]) else { panic!("{readings:?}") };
        let found = question.options.iter().map(|(_, answers)| {
            assert_eq!(Answers::parse(&answers.to_string()), Some(*answers));
            let imported = answered(file, &answers.to_string());
            if imported.positions.is_empty() { bare_text(&imported) } else { shown(&imported, 0) }
        });
        assert_eq!(found.collect::<Vec<_>>(), readings);
    }
}

#[test]
fn logits_can_be_marked_as_only_the_top() {
    assert!(read("[3, 2]").table.unwrap().may_be_top);
    assert_eq!(shown(&answered("[3, 2]", "top"), 0), "#0 0.7311|#1 0.2689|and more");
    assert_eq!(shown(&answered("[0.5, 0.5]", "top"), 0), "#0 0.5|#1 0.5");
}

#[test]
fn successive_tokens_are_a_text() {
    for text in [
        "token,logprob\nwe,-0.693147\nate,-0.105361",
        "step,token,probability\n0,we,0.5\n1,ate,0.9",
        "[('we', -0.693147), ('ate', -0.105361)]",
        r#"[{"token": "we", "logprob": -0.693147}, {"token": "ate", "logprob": -0.105361}]"#,
        r#"{"tokens": ["we", "ate"], "token_logprobs": [-0.693147, -0.105361], "top_logprobs": null}"#,
        "{'meta_info': {'output_token_logprobs': [(-0.693147, 5, 'we'), (-0.105361, 6, 'ate')]}}",
    ] {
        let imported = match try_read(&[text.as_bytes()]) {
            Err(Unread::Ask(question)) => answered(text, &question.options[1].1.to_string()),
            read => read.unwrap(),
        };
        assert_eq!(bare_text(&imported), "we 0.5|ate 0.9", "{text}");
    }
}
