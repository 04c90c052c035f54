use crate::support::{answered, fixture, float32, int64, npy, npz, read, shown, try_read};

#[test]
fn every_float_type_and_shape_reads() {
    let half = [0x3c00_u16, 0x4200, 0xfc00, 0x4000].map(u16::to_le_bytes);
    let values = [1.0, 3.0, f32::NEG_INFINITY, 2.0];
    for file in [
        fixture("logits.npy"),
        npy("<f2", false, "(4,)", half.as_flattened()),
        npy(">f4", false, "(4,)", values.map(f32::to_be_bytes).as_flattened()),
        npy("<f8", false, "(4,)", values.map(f64::from).map(f64::to_le_bytes).as_flattened()),
        float32("(1, 4)", &values),
        float32("(1, 1, 4)", &values),
    ] {
        let imported = read(file);
        assert_eq!(imported.positions.len(), 1);
        assert_eq!(shown(&imported, 0), "#1 0.6652|#3 0.2447|#0 0.09|#2 0");
    }
}

#[test]
fn rows_are_positions_in_either_order() {
    let by_column = [1.0, 6.0, 2.0, 5.0, 3.0, 4.0].map(f32::to_le_bytes);
    for file in [
        float32("(2, 3)", &[1.0, 2.0, 3.0, 6.0, 5.0, 4.0]),
        npy("<f4", true, "(2, 3)", by_column.as_flattened()),
    ] {
        let imported = read(file);
        assert_eq!(shown(&imported, 0), "#2 0.6652|#1 0.2447|#0 0.09");
        assert_eq!(shown(&imported, 1), "#0 0.6652|#1 0.2447|#2 0.09");
    }
}

#[test]
fn a_softmax_is_not_taken_for_logits() {
    let imported = read(float32("(2,)", &[0.25, 0.75]));
    assert_eq!(shown(&imported, 0), "#1 0.75|#0 0.25");
    assert_eq!(imported.notes[1].key, "import.kind.probability");
}

#[test]
fn a_vocabulary_gives_each_token_its_bytes() {
    let unigram = r#"{"model":{"vocab":[["<s>",0],["▁cat",-1],["<0xC3>",-2],["é",-3]]}}"#;
    let byte_level = r#"{"decoder":{"type":"ByteLevel"},"added_tokens":[{"id":3,"content":"é"}],
        "model":{"vocab":{"Ń":0,"ĉcat":1,"ġ":2}}}"#;
    for (vocabulary, expected) in [
        (fixture("vocab.json"), " cat 0.6652|é 0.2447|\n 0.09|\\xc3 0"),
        (fixture("tokenizer.json"), r" cat 0.6652|é 0.2447|<s> 0.09|\xc3 0"),
        (unigram.into(), r" cat 0.6652|é 0.2447|<s> 0.09|\xc3 0"),
        (byte_level.into(), "\tcat 0.6652|é 0.2447|\\xad 0.09|\x7f 0"),
        (r#"{"a":0,"é":1,"c":2}"#.into(), "é 0.6652|#3 0.2447|a 0.09|c 0"),
    ] {
        for values in [fixture("logits.npy"), "[1, 3, -inf, 2]".into()] {
            assert_eq!(shown(&try_read(&[&values, &vocabulary]).unwrap(), 0), expected);
            assert_eq!(shown(&try_read(&[&vocabulary, &values]).unwrap(), 0), expected);
        }
    }
    let by_id = try_read(&[b"id,count\n3,3\n1,1", &fixture("vocab.json")]).unwrap();
    assert_eq!(shown(&by_id, 0), "é 0.75| cat 0.25");
}

#[test]
fn progress_rises_to_one_in_few_steps() {
    for file in [float32("(50, 200)", &[1.5; 10_000]), "1.5\n".repeat(10_000).into()] {
        let mut shares = Vec::new();
        nucleus_import::read(&[&file], Default::default(), &mut |share| shares.push(share))
            .unwrap();
        assert!(shares.is_sorted() && (10..=60).contains(&shares.len()), "{shares:?}");
        assert_eq!(shares.last(), Some(&1.0));
    }
}

#[test]
fn top_values_are_never_a_whole_vocabulary() {
    let ids = [9_i64, 4, 7, 5, 8, 2].map(i64::to_le_bytes);
    let values = float32("(2, 3)", &[0.5, 0.25, 0.125, 0.4, 0.2, 0.1]);
    assert_eq!(shown(&read(&values), 1), "#0 0.4|#1 0.2|#2 0.1|unlisted 0.3");
    let both =
        npz(&[("indices", npy("<i8", false, "(2, 3)", ids.as_flattened())), ("values", values)]);
    assert_eq!(shown(&read(both), 1), "#5 0.4|#8 0.2|#2 0.1|unlisted 0.3");

    let logits = float32("(2, 3)", &[9.0, 8.0, 7.0, 12.0, 11.0, 10.0]);
    assert_eq!(shown(&read(&logits), 0), "#0 0.6652|#1 0.2447|#2 0.09|and more");
    assert_eq!(shown(&answered(&logits, "whole"), 0), "#0 0.6652|#1 0.2447|#2 0.09");
}

#[test]
fn numbered_safetensors_are_positions() {
    let tensor = |name: &str, start: usize| {
        format!(
            r#""{name}":{{"dtype":"BF16","shape":[1,2],"data_offsets":[{start},{}]}}"#,
            start + 4
        )
    };
    let header = format!("{{{},{}}}", tensor("logits_10", 0), tensor("logits_9", 4));
    let data = [0x3f80_u16, 0x4040, 0x4040, 0x3f80].map(u16::to_le_bytes);
    let length = (header.len() as u64).to_le_bytes();
    let imported = read([&length, header.as_bytes(), data.as_flattened()].concat());
    assert_eq!(
        [0, 1].map(|position| shown(&imported, position)),
        ["#0 0.8808|#1 0.1192", "#1 0.8808|#0 0.1192"]
    );
}

#[test]
fn a_vocabulary_labels_whatever_goes_by_id() {
    for values in [
        r#"{"3": -0.693147, "1": -1.386294}"#,
        "{3: -0.693147, 1: -1.386294}",
        "(tensor([0.5000, 0.2500]), tensor([3, 1]))",
        r#"{"token": "token_id:1", "logprob": -1.386294, "top_logprobs": [
            {"token": "token_id:3", "logprob": -0.693147}, {"token": "token_id:1", "logprob": -1.386294}]}"#,
    ] {
        let imported = try_read(&[values.as_bytes(), &fixture("vocab.json")]).unwrap();
        assert_eq!(shown(&imported, 0), "é 0.5| cat 0.25|unlisted 0.25", "{values}");
        assert!(imported.positions[0].chosen.iter().all(|chosen| chosen.token == b" cat"));
    }
}

fn picked(imported: &nucleus_data::Imported) -> Vec<Option<(String, Option<u32>)>> {
    let shown = |chosen: &nucleus_data::Chosen| {
        (String::from_utf8_lossy(&chosen.token).into(), chosen.rank)
    };
    imported.positions.iter().map(|position| position.chosen.as_ref().map(shown)).collect()
}

#[test]
fn sampled_ids_line_up_with_their_rows() {
    let logits = float32("(2, 4)", &[1.0, 3.0, 0.0, 2.0, 4.0, 1.0, 2.0, 3.0]);
    let token = |text: &str, rank| Some((text.to_owned(), Some(rank)));
    let with = |name, ids: &[i64]| {
        npz(&[("logits", logits.clone()), (name, int64(ids)), ("attention_mask", int64(&[1, 1]))])
    };
    assert_eq!(picked(&read(&logits)), [None, None]);
    assert_eq!(picked(&read(with("ids", &[3, 1]))), [token("#3", 1), token("#1", 3)]);
    assert_eq!(picked(&read(with("sequences", &[0, 0, 3, 1]))), [token("#3", 1), token("#1", 3)]);
    assert_eq!(picked(&read(with("input_ids", &[3, 1]))), [token("#1", 0), None]);
    let apart = try_read(&[&int64(&[3, 1]), &fixture("vocab.json"), &logits]).unwrap();
    assert_eq!(picked(&apart), [token("é", 1), token(" cat", 3)]);
    assert_eq!(try_read(&[&with("ids", &[3, 4])]).unwrap_err().message().key, "import.id_outside");
}

#[test]
fn a_large_tensor_is_condensed_and_read_a_row_at_a_time() {
    use nucleus_import::{File, Storage};
    const WIDTH: usize = 100_000;

    struct Watched<'a>(&'a [u8]);
    impl Storage for Watched<'_> {
        fn size(&self) -> usize {
            self.0.len()
        }

        fn bytes(&self, range: std::ops::Range<usize>) -> std::borrow::Cow<'_, [u8]> {
            assert!(range.len() <= 4 * WIDTH);
            self.0[range].into()
        }
    }

    let logit = |index: usize| -(((index % WIDTH + index / WIDTH) % WIDTH) as f32) / 8192.0;
    let logits = float32("(41, 100000)", &(0..41 * WIDTH).map(logit).collect::<Vec<_>>());
    let ids = int64(&[5000; 41]);
    let files = [File::new(Watched(&logits)), File::new(Watched(&ids))];
    let imported = nucleus_import::read_stored(&files, Default::default(), &mut |_| {}).unwrap();
    assert_eq!(picked(&imported)[40], Some(("#5000".into(), Some(5040))));
    assert!(nucleus_data::encode(&imported).len() < 41 * 3000);
    let row = nucleus_import::read_row(&files, Default::default(), 40).unwrap();
    assert_eq!((row.live(), row.rank_of(5000)), (WIDTH, 5040));
    assert!(imported.condensed[40].ids().eq(row.ids()[..64].iter().copied()));
}
