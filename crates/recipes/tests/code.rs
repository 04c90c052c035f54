//! Copied code, its caveats, and the published settings.

use nucleus_data::Unread;
use nucleus_recipes::{Recommended, Target};
use nucleus_sampling::decoding::{Plan, Strategy};
use nucleus_sampling::{Distribution, Engine, Parameter, Penalties, Settings, Stage};
use nucleus_words::fixtures::{example, words};

fn plan(engine: Engine, values: &[(&str, f64)]) -> Plan {
    let set = |all: Settings, &(key, value): &(&str, f64)| {
        all.with(Parameter::named(key).unwrap(), value)
    };
    Plan {
        engine,
        settings: values.iter().fold(Settings::OFF, set),
        ..Plan::new(Strategy::Sample, 0)
    }
}

fn caveats(target: Target, shown: &Plan, distribution: &Distribution) -> String {
    target
        .caveats(&words("en"), shown, &|plan| distribution.apply(&plan.engine, &plan.settings).ok())
        .join(" ")
}

#[test]
fn every_sampler_comes_back_when_its_code_is_pasted() {
    for target in Target::ALL {
        let engine = target.engine();
        for &stage in engine.order.iter() {
            let shown = Plan {
                settings: Settings::OFF.with(Stage::Temperature, 0.9).only(stage),
                ..plan(*engine, &[])
            };
            let code = target.code(&shown);
            let Err(Unread::Settings(preset)) =
                nucleus_import::read(&[code.as_bytes()], Default::default(), &mut |_| {})
            else {
                panic!("{code}")
            };
            let set = |all: Settings, (key, value): &(String, f64)| {
                Parameter::named(key).map_or(all, |one| all.with(one, *value))
            };
            let read = preset.values.iter().fold(engine.defaults, set);
            assert_eq!(engine.read(&read, None), Ok(shown.settings), "{code}");
            assert_eq!(
                preset.engine.as_deref(),
                (target != Target::OpenAi).then_some(engine.name),
                "{code}"
            );
            assert_eq!(caveats(target, &shown, &example("flat").distribution), "", "{code}");
        }
    }
}

#[test]
fn llama_cpp_gets_the_order_on_the_screen_and_keeps_its_other_samplers() {
    let code =
        Target::LlamaCpp.code(&plan(Engine::TEXTBOOK, &[("temperature", 2.5), ("min_p", 0.05)]));
    assert!(
        code.contains(r#""penalties;dry;top_n_sigma;temperature;top_k;top_p;min_p;typ_p;xtc""#),
        "{code}"
    );
    assert!(code.contains("--top-k 0") && code.contains("--top-p 1.0"), "{code}");
}

#[test]
fn a_hosted_api_is_sent_only_what_is_on() {
    let code = Target::OpenAi.code(&plan(Engine::TEXTBOOK, &[("top_p", 0.9), ("top_k", 3.0)]));
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&code).unwrap(),
        serde_json::json!({"top_p": 0.9})
    );
}

#[test]
fn allowed_answers_stay_text() {
    let shown =
        Plan { choices: vec!["it's".into(), "\"a.b\"\\".into()], ..plan(Engine::TEXTBOOK, &[]) };
    let grammar = r#"--grammar 'root ::= " "? ("it'\''s" | "\"a.b\"\\")'"#;
    assert!(Target::LlamaCpp.code(&shown).ends_with(grammar));
    assert!(
        Target::Vllm
            .code(&shown)
            .contains(r#"choice=["it's", " it's", "\"a.b\"\\", " \"a.b\"\\"]"#)
    );
    let request: serde_json::Value = serde_json::from_str(&Target::Sglang.code(&shown)).unwrap();
    assert_eq!(request["sampling_params"]["regex"], r#" ?(it's|"a\.b"\\)"#);
}

#[test]
fn what_the_code_does_otherwise_is_said() {
    let (flat, uniform) =
        (example("flat").distribution, Distribution::from_logits([0.0; 12]).unwrap());
    let textbook = |values: &[(&str, f64)]| plan(Engine::TEXTBOOK, values);
    let hot = [("temperature", 2.5), ("min_p", 0.05)];
    let penalised = |repetition| Plan {
        penalties: Penalties { repetition, ..Penalties::OFF },
        ..textbook(&[])
    };
    let cases = [
        (
            Target::Transformers,
            textbook(&[("top_k", 3.0)]),
            &uniform,
            "keeps 12 tokens here, not 3, as it treats ties",
        ),
        (Target::Transformers, plan(Engine::LLAMA_CPP, &hot), &flat, "another order"),
        (
            Target::Transformers,
            Plan { choices: vec!["a".into()], ..textbook(&[]) },
            &flat,
            "has no list of allowed answers",
        ),
        (Target::Vllm, textbook(&hot), &flat, "refuses temperature above 2"),
        (Target::Vllm, textbook(&[("top_a", 0.2)]), &flat, "keeps 49,152 tokens here"),
        (Target::OpenAi, textbook(&hot), &flat, "has no min-p"),
        (Target::MlxLm, penalised(1.3), &flat, "another part of the text"),
        (Target::Sglang, penalised(2.5), &flat, "refuses a repetition penalty"),
        (
            Target::LlamaCpp,
            textbook(&[("mirostat", 2.0), ("top_k", 3.0)]),
            &flat,
            "With Mirostat on",
        ),
    ];
    for (target, shown, distribution, expected) in cases {
        let said = caveats(target, &shown, distribution);
        assert!(said.contains(expected), "{target:?}: {said}");
    }
    assert_eq!(caveats(Target::LlamaCpp, &penalised(1.3), &flat), "");
    assert_eq!(caveats(Target::Transformers, &textbook(&[("temperature", 0.0)]), &flat), "");
}

#[test]
fn an_engine_fills_in_what_a_maker_leaves_out() {
    let file = include_str!("../../../assets/recommended.tsv");
    assert_eq!(Recommended::all().count(), file.lines().count() - 1);
    let llama = Recommended::all().find(|one| one.model == "Llama 3").unwrap();
    let published = Settings { temperature: 0.6, top_p: 0.9, ..Settings::OFF };
    assert_eq!(llama.on(&Engine::VLLM), published);
    assert_eq!(llama.on(&Engine::LLAMA_CPP), Settings { top_k: 40, min_p: 0.05, ..published });
}
