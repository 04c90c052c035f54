//! Every error and note, and the catalogue that words them.

use crate::support::{chat, fixture, float32, in_project, int64, npy, npz, try_read};
use nucleus_data::{Message, Unread};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Files, and a message that they must give: its key without `import.`, then its first values.
type Case = (Vec<Vec<u8>>, &'static str);

fn case(file: impl Into<Vec<u8>>, expected: &'static str) -> Case {
    (vec![file.into()], expected)
}

const NAMES: [&str; 13] = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m"];

/// Two rows of three logits, and token ids.
fn with_ids(name: &str, ids: &[i64]) -> Vec<u8> {
    npz(&[("logits", float32("(2, 3)", &[1.0, 3.0, 2.0, 1.0, 3.0, 2.0])), (name, int64(ids))])
}

fn errors() -> Vec<Case> {
    let one_position = chat(("a", 0.5), &[("a", 0.5)]);
    vec![
        (vec![], "empty"),
        case("\u{feff} \r\n", "empty"),
        (vec![b"a,1".into(), b"b,2".into()], "files"),
        case(vec![0; nucleus_import::MAX_BYTES + 1], "too_large 64.1 64"),
        case(float32("(4000001,)", &vec![0.0; 4_000_001]), "too_many_tokens 4"),
        case(float32("(100001, 2)", &vec![0.0; 200_002]), "too_many_positions 100000"),
        case(
            npy("<f2", false, "(4001, 4000)", &[0, 0x3c].repeat(4001 * 4000)),
            "too_many_values 16",
        ),
        case(npy("<f4", true, "(2, 2)", &vec![0; 321 << 20]), "array_too_large 321 320"),
        case(with_ids("ids", &[0, 3]), "id_outside 1 3"),
        case("PK\x03\x04", "archive"),
        case(b"token,count\ncaf\xe9,1", "not_text 2"),
        case("Once upon a time", "no_table"),
        case("token,logit\n", "no_values"),
        case("[]", "no_values"),
        case("{}", "no_values"),
        case("token,count\na,0", "no_probability"),
        case("token,logit\r\na,1\r\n\r\nb,\r\n", "missing_value 4 2"),
        case("token,logit\na,n/a", "not_a_number 2 1 n/a"),
        case("[1,\n2, x]", "not_a_number 2 3 x"),
        case("token,logit\na,1\nb,NaN", "not_finite 3 2 NaN"),
        case("{\"a\": 1,\n\"b\": Infinity}", "not_finite 2 2 Infinity"),
        case("[nan, 1]", "not_finite 1 1 nan"),
        case("token,probability\na,0.5\nb,-0.1", "negative 3 2 -0.1"),
        case("token,logprob\na,2", "positive_logprob 2 1 2"),
        case("token,probability\na,0.6\nb,0.3\nc,0.2", "sum_too_large 110"),
        case("token,logprob\na,0\nb,0", "sum_too_large 200"),
        case("a,50%\nb,0.5", "stray_percent 1 1 50%"),
        case("a\t1,234\nb\t567", "ask.mark 1 1 1,234"),
        case("0,5\n0,3\n0,2", "ambiguous_commas 1"),
        case("a,0,5\nb,0,3", "ambiguous_commas 1"),
        case("token,probability\na,0,5", "extra_cells 2"),
        case("the,1,234\na,987\nb,500", "extra_cells 1"),
        case("cat,0.5x\ndog,0.3\nfox,0.2", "not_a_number 1 1 0.5x"),
        case(",,3.5\ndog,1.3\nfox,0.2", "extra_cells 1"),
        case("cat 0,5\ndog 0,3", "ambiguous_commas 1"),
        case("der;1.234\ndie;987", "ask.mark 1 1 1.234"),
        case("token,log2_prob\na,-1\nb,-2", "derived_column log2_prob"),
        case("token,count\n\"a,b\",2\n\",30\nb,1\n", "bare_quote 3"),
        case("scores 1,\nweights(2, 3.5)", "no_table"),
        case(r#"{"temperature": 0.6, "top_p": 0.95}"#, "settings_alone"),
        case(r#"{"max_tokens": 5}"#, "settings max_tokens"),
        case("temperature;0,6\nmin_p;0,05", "settings min_p"),
        case("--top-p high", "setting_value top_p high"),
        case("a,3\nb,1", "ask.kind"),
        case("[43.5, 21]", "ask.kind"),
        case("[0.9, 0.8]", "ask.not_probabilities 170"),
        case("token,logprob\na,-2\nb,-1\nc,-3", "ask.order"),
        case("a\t0.5\t0.3\nb\t0.2\t0.1", "ask.column 1"),
        case("word,count\na,3\nother,1", "ask.rest other"),
        case(npz(&[("a", fixture("logits.npy")), ("b", fixture("logits.npy"))]), "ask.array"),
        case(npz(&NAMES.map(|name| (name, fixture("logits.npy")))), "many_arrays 13"),
        case("{'probs': [[0.5, 0.5], [0.5, -0.5]]}", "row_signs 1"),
        case("token,count\na,1\nb,1\nTotal,\nc,1", "early_total 4"),
        case("Generating (1 / 8 tokens) [( a 31.25%) ( b 6", "log_line 1"),
        case("{ choices: [ { logprobs: [Object] } ] }", "shortened 1"),
        case("[ 1.5, 2.5,\n  ... 80 more items ]", "shortened 2"),
        case("   token  logit\n0      a    1.5\n..   ...    ...\n99     b    0.5", "shortened 3"),
        case("[".repeat(100_000) + "1", "syntax 1"),
        case("ChatCompletion(id='a', choices=[Choice(logprobs=None)])", "no_alternatives"),
        case("position,token,logit\n0,a,3\n0,b,2\n1,c,5", "several_positions 4"),
        case("token,bytes,logit\na,0x6,1", "bad_bytes 2"),
        case("tensor([[ 1.5, 2.5,  ..., 0.5]])", "shortened 1"),
        case("[1.5 2.5\n ... 0.5]", "shortened 2"),
        case("[1, 2,\n3", "cut_off 2"),
        case("[[1, 2],\n[3]]", "unknown_shape"),
        case("{\"a\": 1,\n\"b\" 2}", "syntax 2 2}"),
        case("HTTP/1.1 200 OK\r\n\r\n{\"a\" 1}", "syntax 3 1}"),
        case("Here it is.\nEnjoy!\n{\"a\": 1}", "syntax 1 Here it is."),
        case("token prob logit\n0 a b 0.5 1.5\n1 c 0.2 0.5\n2 d e f 0.1 0.1", "no_table"),
        case("data: {}\n\ndata: {\"choices\": [", "cut_off 3"),
        case(r#"{"rows": {"a": [1], "b": 2}}"#, "unknown_shape"),
        case(r#"["a", "b"]"#, "unknown_shape"),
        case(r#"{"error": {"message": "Bad key", "code": 401}}"#, "api_error Bad key"),
        case(r#"{"error": "no model"}"#, "api_error no model"),
        case(r#"[{"error": {"message": "Quota"}}]"#, "api_error Quota"),
        case(r#"{"object": "error", "message": "Too long"}"#, "api_error Too long"),
        case(r#"{"detail": [{"msg": "Field required"}]}"#, "api_error Field required"),
        case(format!("data: {one_position}\n\ndata: {{\"error\": \"Lost\"}}"), "api_error Lost"),
        case(
            r#"{"choices": [{"text": "a", "logprobs": null}]}"#,
            r#"no_alternatives "logprobs": 5"#,
        ),
        case(r#"{"object": "response", "output": []}"#, r#"no_alternatives "include":"#),
        case(r#"{"content": "a", "stop": true}"#, r#"no_alternatives "n_probs":"#),
        case(r#"{"response": "a", "done": true}"#, r#"no_alternatives "logprobs": true,"#),
        case(r#"{"candidates": [{}]}"#, r#"no_alternatives "generationConfig":"#),
        case(chat(("a", 0.9), &[("a", 0.9), ("b", 0.6)]), "position_sum 1 150"),
        case(r#"{"logprobs": [{"top_logprobs": [{"logprob": NaN}]}]}"#, "position_value 1 1"),
        case(chat(("a", 0.0), &[("a", 0.0)]), "position_masked 1"),
        case(npy("<f4", false, "(", &[]), "array_damaged"),
        case(float32("(3,)", &[1.0]), "array_cut_off"),
        case(b"\x93NUMPY\x02\x00\xff\xff\xff\xff", "array_cut_off"),
        case(float32("(1,)", &[1.0, 2.0]), "array_surplus"),
        case(npy("<i8", false, "(1,)", &[0; 8]), "array_type int"),
        case(float32("(2, 2, 2)", &[0.0; 8]), "array_shape [2, 2, 2]"),
        case(float32("(2, 2)", &[1.0, 2.0, f32::NAN, 3.0]), "row_not_finite 1 0"),
        case(float32("(1,)", &[f32::NEG_INFINITY]), "row_masked 0"),
        case(fixture("vocab.json"), "vocabulary_alone"),
        case(fixture("tokenizer.json"), "vocabulary_alone"),
        (
            vec![fixture("logits.npy"), br#"{"model": {"vocab": {"a": 0.5}}}"#.into()],
            "not_vocabulary",
        ),
    ]
}

fn notes() -> Vec<Case> {
    let echoed = r#"{"choices": [{"text": "", "logprobs": {"tokens": ["a", "b"],
        "token_logprobs": [null, -1], "top_logprobs": [null, {"b": -1}]}}]}"#;
    vec![
        case(with_ids("ids", &[0, 1]), "ids_sampled"),
        case(with_ids("input_ids", &[0, 1]), "ids_shifted"),
        case(with_ids("sequences", &[0, 1, 2]), "ids_after_prompt 1"),
        case(fixture("gemini.json"), "format.response Gemini"),
        case("logit,token\n1,a", "format.table 1"),
        case(r#"{"a": 1.5}"#, "format.object"),
        case("[1]", "format.list"),
        case(fixture("logits.npy"), "format.array [4]"),
        case("[3, 2]", "kind.logit"),
        case("[-1, -2]", "kind.logprob"),
        case("[0.5, 0.5]", "kind.probability"),
        case("[50, 50]", "kind.percent"),
        case("[500, 50]", "kind.count"),
        case("[3, 2]", "guessed"),
        case("[0.5, 0.27]", "partial 77"),
        case("[0.5, 0.499980]", "rescaled 99.998"),
        case("Animals\n\nkind,size\na,3.5", "first_row 4"),
        case("a,300\nb,100\nSum,400", "total_row 3"),
        case("count\n1,234", "read_as_thousands 2 1 1,234"),
        case("a,50%\n(the rest),50%", "rest_row (the rest)"),
        case("token,logit\na,1\n...", "kind.top_logit"),
        case(fixture("pasted/sampled-outsider.json"), "outsider 27301"),
        case(fixture("pasted/transition-scores.txt"), "successive"),
        case(fixture("pasted/mlx-server.json"), "after_penalties"),
        case(
            chat(("Ġa", 0.5), &[("Ġa", 0.5)]).replace(r#""index":0"#, r#""text":"b""#),
            "sampled_unknown",
        ),
        case(fixture("pasted/batch-one-failed.jsonl"), "failed_requests 1"),
        case(fixture("pasted/llamacpp-split-character.json"), "fewer_positions 6 2"),
        case(fixture("openai-no-alternatives.json"), r#"no_alternatives "logprobs": true,"#),
        case(
            npz(&[("a", fixture("logits.npy")), ("b", npy("|b1", false, "(1,)", &[1]))]),
            "other_arrays a 1",
        ),
        (vec![b"a,1.5\nb,2".into(), fixture("vocab.json")], "vocabulary_unused"),
        (vec![b"[0.5, 0.2]".into(), fixture("vocab.json")], "vocabulary_without_ids"),
        (vec![b"[1, 2]".into(), fixture("vocab.json")], "vocabulary_size 4 2"),
        case(fixture("openai-chat.json"), "taken_as_raw"),
        case(fixture("vllm-cut.json"), "already_cut"),
        case(fixture("llamacpp-post-sampling.json"), "after_sampling"),
        case(fixture("llamacpp-old.sse"), "perhaps_after_sampling"),
        case(
            chat(("a", 0.5), &[("a", 0.5)]).replace(r#""index":0"#, r#""matched_stop":null"#),
            "already_heated",
        ),
        case(fixture("ollama.json").repeat(3), "first_choice 3"),
        case(echoed, "positions_left_out 1"),
    ]
}

fn catalogue() -> BTreeMap<String, String> {
    let file = std::fs::read(in_project("assets/lang/en/import.json")).unwrap();
    serde_json::from_slice(&file).unwrap()
}

fn says(message: &Message, expected: &str) -> bool {
    let values: String = message.values.iter().map(|(_, text)| format!("{text} ")).collect();
    format!("{} {values}", message.key).starts_with(&format!("import.{expected} "))
}

fn assert_fills_its_placeholders(message: &Message) {
    let text = &catalogue()[&message.key];
    let wanted: BTreeSet<&str> = text.split(['{', '}']).skip(1).step_by(2).collect();
    let given: BTreeSet<&str> = message.values.iter().map(|(name, _)| &**name).collect();
    assert_eq!(wanted, given, "{}", message.key);
}

#[test]
fn bad_input_names_its_cause_and_place() {
    for (files, expected) in errors() {
        let files: Vec<&[u8]> = files.iter().map(Vec::as_slice).collect();
        let error = try_read(&files).expect_err(expected).message();
        assert!(says(&error, expected), "{error:?} instead of {expected}");
        assert_fills_its_placeholders(&error);
    }
}

#[test]
fn notes_say_how_the_file_was_read() {
    for (files, expected) in notes() {
        let files: Vec<&[u8]> = files.iter().map(Vec::as_slice).collect();
        let notes = try_read(&files).expect(expected).notes;
        assert!(notes.iter().any(|note| says(note, expected)), "{notes:?} lacks {expected}");
        notes.iter().for_each(assert_fills_its_placeholders);
    }
}

fn keys_in(path: &Path) -> Vec<String> {
    if let Ok(entries) = path.read_dir() {
        return entries.flat_map(|entry| keys_in(&entry.unwrap().path())).collect();
    }
    let source = std::fs::read_to_string(path).unwrap();
    source.split('"').filter(|text| text.starts_with("import.")).map(String::from).collect()
}

#[test]
fn the_catalogue_has_exactly_the_keys_in_use_and_each_has_a_case() {
    let catalogued: BTreeSet<String> = catalogue().into_keys().collect();
    let sources = ["crates/import/src", "crates/data/src", "web/workers/import.ts"].map(in_project);
    assert_eq!(catalogued, sources.iter().flat_map(|path| keys_in(path)).collect());

    let expected = errors().into_iter().chain(notes()).map(|(_, expected)| expected);
    let tested = expected.filter_map(|text| text.split(' ').next()).chain(["crashed"]);
    let options = errors().into_iter().flat_map(|(files, _)| {
        match try_read(&files.iter().map(Vec::as_slice).collect::<Vec<_>>()) {
            Err(Unread::Ask(question)) => question.options,
            _ => Vec::new(),
        }
    });
    let options =
        options.map(|(name, _)| name).inspect(assert_fills_its_placeholders).map(|name| name.key);
    assert_eq!(catalogued, tested.map(|key| format!("import.{key}")).chain(options).collect());
}
