use crate::support::{chat, fixture, read, shown};
use nucleus_data::Imported;

fn chosen(imported: &Imported, position: usize) -> (&[u8], Option<u32>, Option<f64>) {
    let chosen = imported.positions[position].chosen.as_ref().unwrap();
    (&chosen.token, chosen.rank, chosen.probability.map(|p| (p * 1e4).round() / 1e4))
}

#[test]
fn every_server_gives_the_same_two_positions() {
    for (name, api, engine, has_ids) in [
        ("openai-chat.json", "Chat Completions", None, false),
        ("openai-chat.sse", "Chat Completions", None, false),
        ("openai-completions.json", "Completions", None, false),
        ("openai-responses.json", "Responses", None, false),
        ("openai-responses.sse", "Responses", None, false),
        ("vllm-chat.json", "Chat Completions", Some("vllm"), false),
        ("llamacpp.json", "llama.cpp", Some("llama.cpp"), true),
        ("llamacpp-old.sse", "llama.cpp", Some("llama.cpp"), false),
        ("ollama.json", "Ollama", Some("ollama"), false),
        ("ollama.jsonl", "Ollama", Some("ollama"), false),
        ("gemini.json", "Gemini", None, true),
        ("gemini-stream.json", "Gemini", None, true),
    ] {
        let imported = read(fixture(name));
        assert_eq!(imported.positions.len(), 2, "{name}");
        assert_eq!(shown(&imported, 0), "The 0.6|A 0.25|One 0.05|unlisted 0.1", "{name}");
        assert_eq!(shown(&imported, 1), " dog 0.5| cat 0.3| fox 0.1|unlisted 0.1", "{name}");
        assert_eq!(chosen(&imported, 1), (&b" cat"[..], Some(1), Some(0.3)), "{name}");
        assert_eq!(imported.notes.len(), 2, "{name}");
        assert_eq!(imported.notes[0].values[0].1, api, "{name}");
        assert_eq!(imported.model.as_deref(), Some("tiny-model"), "{name}");
        assert_eq!(imported.engine.as_deref(), engine, "{name}");
        let ids: &[u32] = if has_ids { &[464, 32, 3198, 3290, 3797, 21831] } else { &[] };
        assert_eq!(imported.token_ids, ids, "{name}");
    }
}

#[test]
fn a_stream_reads_alike_with_any_line_ending_and_after_headers() {
    let stream = String::from_utf8(fixture("openai-chat.sse")).unwrap();
    let headers = format!("HTTP/1.1 200 OK\r\n\r\n: ping\n\n{stream}");
    for variant in [stream.replace('\n', "\r\n"), stream.replace('\n', "\r"), headers] {
        assert_eq!(shown(&read(variant), 1), shown(&read(&stream), 1));
    }
}

#[test]
fn a_list_is_complete_only_when_the_response_shows_it() {
    let post_sampling = read(fixture("llamacpp-post-sampling.json"));
    assert_eq!(shown(&post_sampling, 0), "The 0.75|A 0.25");
    assert_eq!(shown(&post_sampling, 1), " dog 0.5| cat 0.3|unlisted 0.2");
    assert_eq!(shown(&read(fixture("vllm-cut.json")), 0), "The 0.75|A 0.25|! 0");
    for (listed, expected) in [
        ([("a", 0.75), ("b", 0.25)], "a 0.75|b 0.25|unlisted 0"),
        ([("a", 0.75), ("b", 0.0)], "a 0.75|b 0|unlisted 0.25"),
    ] {
        assert_eq!(shown(&read(chat(("a", 0.75), &listed)), 0), expected);
    }
}

#[test]
fn a_sampled_token_outside_the_top_bounds_nothing() {
    let vllm = read(fixture("vllm-outsider.json"));
    assert_eq!(shown(&vllm, 1), " dog 0.5| cat 0.3|unlisted 0.2");
    assert_eq!(chosen(&vllm, 1), (&b" owl"[..], None, Some(0.001)));

    let legacy = read(
        r#"{"choices":[{"text":"","logprobs":{"tokens":["a","z","b"],"token_logprobs":[-1,-9,-2],
        "top_logprobs":[{"a":-1,"b":-2},{"a":-1,"b":-2,"z":-9},{"a":-1,"b":-2}]}}]}"#,
    );
    assert_eq!(shown(&legacy, 1), shown(&legacy, 0));
    assert_eq!([0, 1, 2].map(|position| chosen(&legacy, position).1), [Some(0), None, Some(1)]);
}

#[test]
fn the_sampled_token_gets_its_rank_when_it_is_among_the_top() {
    for (sampled, listed, rank, probability) in [
        (("b", 0.2), [("b", 0.2), ("a", 0.7)], Some(1), Some(0.2)),
        (("b", 0.1), [("a", 0.2), ("b", 0.1)], Some(1), Some(0.1)),
        (("z", 0.01), [("a", 0.5), ("b", 0.1)], None, Some(0.01)),
        (("z", 0.0), [("a", 0.5), ("b", 0.1)], None, None),
        (("�", 0.1), [("�", 0.5), ("�", 0.1)], Some(1), Some(0.1)),
        (("�", 0.01), [("�", 0.5), ("b", 0.1)], None, Some(0.01)),
    ] {
        let imported = read(chat(sampled, &listed));
        assert_eq!(chosen(&imported, 0), (sampled.0.as_bytes(), rank, probability));
    }
}

#[test]
fn parts_of_characters_keep_their_bytes() {
    let named = [(r"bytes: \\xe2\\x80", 0.5), (r"byte: \\x89", 0.25), ("bytes:", 0.125)];
    let expected = r" \xe2\x80 0.5|\x89 0.25|bytes: 0.125|unlisted 0.125";
    assert_eq!(shown(&read(chat(named[0], &named)), 0), expected);
    let listed = r#"{"logprobs":[{"top_logprobs":[{"token":"�","bytes":[195],"logprob":-0.693147},
        {"token":"<end>","bytes":null,"logprob":-0.693147},{"token":"x","logprob":-Infinity}]}]}"#;
    assert_eq!(shown(&read(listed), 0), r"\xc3 0.5|<end> 0.5|x 0");
}

#[test]
fn choices_and_responses_are_not_interleaved() {
    let event = |index: u32, token: &str| {
        let event = chat((token, 0.5), &[(token, 0.5)]);
        format!("data: {}\n\n", event.replace(r#""index":0"#, &format!(r#""index":{index}"#)))
    };
    let imported = read([event(1, "x"), event(0, "a"), event(1, "y"), event(0, "b")].concat());
    assert_eq!(imported.positions.len(), 2);
    assert_eq!([chosen(&imported, 0).0, chosen(&imported, 1).0], [b"a", b"b"]);

    for name in ["openai-chat.sse", "openai-responses.sse", "llamacpp.json", "ollama.jsonl"] {
        let twice = read(fixture(name).repeat(2));
        assert_eq!(twice.positions.len(), 2, "{name}");
        assert_eq!(twice.notes[2].key, "import.first_choice", "{name}");
    }
}

#[test]
fn a_chat_endpoint_shows_its_engine() {
    for (from, to, engine) in [
        (r#""index":0"#, r#""matched_stop":2"#, Some("sglang")),
        (r#"{"choices""#, r#"{"system_fingerprint":"b9222-abc","choices""#, Some("llama.cpp")),
        (r#"{"choices""#, r#"{"system_fingerprint":"fp_ollama","choices""#, Some("ollama")),
        (r#"{"choices""#, r#"{"system_fingerprint":"fp_123","choices""#, None),
    ] {
        let response = chat(("a", 0.5), &[("a", 0.5)]).replace(from, to);
        assert_eq!(read(response).engine.as_deref(), engine);
    }
}

#[test]
fn a_part_copied_out_of_a_response_reads_like_the_whole() {
    let top = r#"[{"token": "a", "logprob": -0.693147}, {"token": "b", "logprob": -1.386294}]"#;
    let position = format!(r#"{{"token": "a", "logprob": -0.693147, "top_logprobs": {top}}}"#);
    let logprobs = format!(r#"{{"content": [{position}]}}"#);
    let printed =
        format!("HTTP/2 200\r\ndate: today\r\n\r\n{{\"choices\": [{{\"logprobs\": {logprobs}}}]}}");
    for part in [top, &position, &format!("[{position}]"), &logprobs, &printed] {
        assert_eq!(shown(&read(part), 0), "a 0.5|b 0.25|unlisted 0.25", "{part}");
    }
}

#[test]
fn mlx_lms_sampled_token_is_found_from_its_message() {
    let position = |first: &str, second: &str| {
        let entry = |token: &str, logprob: f64| format!(r#""token":"{token}","logprob":{logprob}"#);
        let (first, second) = (entry(first, -0.5), entry(second, -1.5));
        format!(r#"{{{first},"top_logprobs":[{{{first}}},{{{second}}}]}}"#)
    };
    let content = [position("Ġthe", "Ġthere"), position("Ġcat", "Ġdog")].join(",");
    let response = |message: &str| {
        read(format!(
            r#"{{"choices":[{{"message":{{"content":"{message}"}},"logprobs":{{"content":[{content}]}}}}]}}"#
        ))
    };
    let found = response(" there cat");
    assert_eq!(chosen(&found, 0), (&b" there"[..], Some(1), Some(0.2231)));
    assert_eq!(chosen(&found, 1), (&b" cat"[..], Some(0), Some(0.6065)));
    assert!(response(" an owl").positions.iter().all(|position| position.chosen.is_none()));
}
