//! What people paste: printed objects and tables, and the shapes of more servers.

use crate::support::{bare_text, fixture, labels, read, shown};
use nucleus_sampling::{Engine, Settings};
use serde_json::Value;

#[test]
fn every_case_gives_its_worked_out_result() {
    let cases: Vec<Value> = serde_json::from_slice(&fixture("pasted/cases.json")).unwrap();
    // The others are worded, and are tested below and with the messages.
    for case in cases.iter().filter(|case| case["expect"].is_object()) {
        let (name, expected) = (case["file"].as_str().unwrap(), &case["expect"]);
        let imported = read(fixture(&format!("pasted/{name}")));
        let position = case["position"].as_u64().unwrap_or(1) as usize - 1;
        let top_p = case["set"]["top-p"].as_str().unwrap().parse().unwrap();
        let distribution = &imported.positions[position].distribution;
        let outcome =
            distribution.apply(&Engine::TEXTBOOK, &Settings { top_p, ..Settings::OFF }).unwrap();

        assert_eq!(outcome.size().low, expected["size"], "{name}");
        assert_eq!(outcome.size().exact().is_some(), expected["exact"], "{name}");
        assert!((outcome.mass().low - expected["mass"].as_f64().unwrap()).abs() < 1e-4, "{name}");
        let top = expected["top"].as_array().unwrap();
        assert_eq!(top[..], labels(&imported, position)[..top.len()], "{name}");
    }
}

#[test]
fn tokens_without_alternatives_are_a_text() {
    for name in ["pasted/sampled-only.json", "pasted/transition-scores.txt"] {
        let expected = " we 0.19| ate 0.06| by 0.11| the 0.31| lake 0.04";
        assert_eq!(bare_text(&read(fixture(name))), expected, "{name}");
    }
}

#[test]
fn printed_objects_read_like_json() {
    let (a, b) = ("token='a', logprob=-0.693147", r#"token="b's", logprob=-1.386294"#);
    let top = format!("[Top({a}), Top({b})]");
    for text in [
        "{'a': 0.5, \"b's\": 0.25}".into(),
        r"{'a': np.float32(0.5), 'b\x27s': tensor(0.2500, device='cuda:0')}".into(),
        "defaultdict(<class 'float'>, {'a': 0.5, \"b's\": 0.25})".into(),
        "{ a: 0.5, \"b's\": 0.25, }".into(),
        "[('a', 0.5), (\"b's\", 0.25)]".into(),
        "('a', 0.5)\n(\"b's\", 0.25)".into(),
        "{'token': ['a', \"b's\"], 'prob': [0.5, 0.25]}".into(),
        "Top tokens: {'a': 0.5, \"b's\": 0.25}".into(),
        "[{'a': -0.693147, \"b's\": -1.386294}]".into(),
        "{ token: 'a', logprob: -0.693147, top_logprobs: [ { token: 'a', logprob: -0.693147, bytes: [Array] },
            { token: `b's`, logprob: -1.386294, bytes: [Array] } ] }".into(),
        format!("[{top}]"),
        format!("token='a' bytes=[97] logprob=-0.693147 top_logprobs={top}"),
        format!("\"logprobs\": {{\"content\": [Token({a}, top_logprobs={top})]}}"),
        format!("Response(candidates=[Candidate(finish_reason=<FinishReason.STOP: 'STOP'>,
            logprobs_result=Result(top_candidates=[Top(candidates={top})]))])"),
        "RequestOutput(request_id=0, prompt_logprobs=None, outputs=[CompletionOutput(index=0, logprobs=[{
            9: Logprob(logprob=-9.5, rank=70, decoded_token='z'), 1: Logprob(logprob=-0.693147, rank=1,
            decoded_token='a'), 2: Logprob(logprob=-1.386294, rank=2, decoded_token=\"b's\")}], finish_reason=length)])".into(),
        r#"{"a": -0.693147, "b's": -1.386294, "sampled": -12}"#.into(),
        top,
    ] {
        assert_eq!(shown(&read(&text), 0), "a 0.5|b's 0.25|unlisted 0.25", "{text}");
    }
}

#[test]
fn printed_topk_keeps_its_ids_and_is_only_the_top() {
    for (text, expected) in [
        (
            "torch.return_types.topk(\nvalues=tensor([[9., 8.]], grad_fn=<TopkBackward0>),\nindices=tensor([[555, 7]]))",
            "#555 0.7311|#7 0.2689|and more",
        ),
        (
            "topk(values=tensor([[0.5, 0.2], [0.9, 0.1]]), indices=tensor([[5, 7], [8, 9]]))",
            "#5 0.5|#7 0.2|unlisted 0.3",
        ),
        (
            "torch.return_types.sort(values=tensor([9., 8.]), indices=tensor([1, 0]))",
            "#1 0.7311|#0 0.2689",
        ),
        ("[[1. 2.]\n [4. 3.]]", "#1 0.7311|#0 0.2689"),
    ] {
        assert_eq!(shown(&read(text), 0), expected, "{text}");
    }
}

#[test]
fn printed_tables_keep_their_labels_and_their_column() {
    for (text, expected) in [
        (
            "      token  prob  cumsum\n7  New York  0.50    0.50\n3         ,  0.25    0.75",
            "New York 0.5|, 0.25",
        ),
        (
            "   score  token token_str  sequence\n0   0.50     91         a  It is a.\n1   0.25      4         7  It is 7.",
            "a 0.5|7 0.25",
        ),
        ("token  prob  logit\n0   a b  0.50    1.5\n1     c  0.25    0.8", "a b 0.5|c 0.25"),
        ("a     0.50\nbb    0.25\nName: p, dtype: float64", "a 0.5|bb 0.25"),
        ("Rank Token Prob\n1 ' a' 50 %\n2 '\\n' 25 %", " a 0.5|\n 0.25"),
        ("| ' a' | 50% |\n| '' b | 25% |", " a 0.5|'' b 0.25"),
        ("a -> 0.5\n- -> 0.25", "a 0.5|- 0.25"),
        ("token_id,decoded,probability\n5,a,0.5\n6,b,0.25", "a 0.5|b 0.25"),
    ] {
        assert_eq!(shown(&read(text), 0), format!("{expected}|unlisted 0.25"), "{text}");
    }
}
