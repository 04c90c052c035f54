use crate::support::{fixture, float32, npy, read, shown, try_read};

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
    for file in [float32("(2, 5000)", &[1.5; 10_000]), "1.5\n".repeat(10_000).into()] {
        let mut shares = Vec::new();
        nucleus_import::read(&[&file], None, &mut |share| shares.push(share)).unwrap();
        assert!(shares.is_sorted() && (10..=60).contains(&shares.len()), "{shares:?}");
        assert_eq!(shares.last(), Some(&1.0));
    }
}
