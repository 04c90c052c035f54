//! Cases that a student can check with a pencil.

use nucleus_sampling::{
    Condition, Context, Distribution, Engine, Fate, Guide, InvalidDistribution, Parameter,
    Penalties, Pick, Settings, Size, Stage,
};

const OFF: Settings = Settings::OFF;
const MASKED: f64 = f64::NEG_INFINITY;

fn probabilities(values: &[f64]) -> Distribution {
    Distribution::from_probabilities(values.iter().copied()).unwrap()
}

fn logits(values: &[f64]) -> Distribution {
    Distribution::from_logits(values.iter().copied()).unwrap()
}

fn listed(values: &[f64]) -> Distribution {
    Distribution::from_top_logprobs(values.iter().map(|p| p.ln())).unwrap()
}

fn top_p(top_p: f64) -> Settings {
    Settings { top_p, ..OFF }
}

#[test]
fn kept_counts() {
    let falling = probabilities(&[0.4, 0.3, 0.2, 0.1]);
    let halves = probabilities(&[0.5, 0.25, 0.125, 0.125]);
    let capped = Settings { top_k: 2, top_p: 0.5, ..OFF };
    let cold = Settings { temperature: 0.5, top_p: 0.8, ..OFF };
    let tied = logits(&[2.0, 1.0, 1.0, 1.0, 0.0]);
    let textbook = Engine::TEXTBOOK;
    let cases = [
        ("the crossing token stays", falling.clone(), textbook, top_p(0.8), 3),
        ("equality stops", halves.clone(), textbook, top_p(0.75), 2),
        ("SGLang goes past equality", halves, Engine::SGLANG, top_p(0.75), 3),
        ("typed decimals add up", probabilities(&[0.7, 0.2, 0.1]), textbook, top_p(0.9), 2),
        ("a near miss is a miss", probabilities(&[0.7, 0.2, 0.1]), textbook, top_p(0.900_000_1), 3),
        ("p = 1 removes nothing", probabilities(&[1.0; 12]), textbook, top_p(1.0), 12),
        ("p = 0 is never empty", logits(&[0.0, 1.0, 3.0]), textbook, top_p(0.0), 1),
        ("nor is a tiny p", logits(&[0.0, 1.0, 3.0]), textbook, top_p(1e-8), 1),
        ("mlx-lm reads p = 0 as off", logits(&[0.0, 1.0, 3.0]), Engine::MLX_LM, top_p(0.0), 3),
        ("top-p sees what top-k left", falling.clone(), textbook, capped, 1),
        ("but not in SGLang", falling, Engine::SGLANG, capped, 2),
        ("temperature comes first", logits(&[3.0, 2.0, 1.0]), textbook, cold, 1),
        ("but last in llama.cpp", logits(&[3.0, 2.0, 1.0]), Engine::LLAMA_CPP, cold, 2),
        (
            "min-p on logits",
            logits(&[-5.0, -1.0, -2.0]),
            textbook,
            Settings { min_p: 0.1, ..OFF },
            2,
        ),
        (
            "min-p equality stays",
            probabilities(&[0.6, 0.3, 0.1]),
            textbook,
            Settings { min_p: 0.5, ..OFF },
            2,
        ),
        ("a masked token is never kept", logits(&[3.0, 2.0, 1.0, MASKED]), textbook, OFF, 3),
        (
            "underflow still counts",
            logits(&[3.0, 11.0]),
            textbook,
            Settings { temperature: 1e-4, ..OFF },
            2,
        ),
        ("top-k is exact", tied.clone(), textbook, Settings { top_k: 2, ..OFF }, 2),
        ("or keeps ties", tied, Engine::TRANSFORMERS, Settings { top_k: 2, ..OFF }, 4),
    ];
    for (name, distribution, engine, settings, kept) in cases {
        assert_eq!(
            distribution.apply(&engine, &settings).unwrap().size().exact(),
            Some(kept),
            "{name}"
        );
    }
}

#[test]
fn cold_gives_the_top_token_everything() {
    for temperature in [0.0, 1e-320, 1e-4] {
        let settings = Settings { temperature, ..OFF };
        let outcome = logits(&[3.0, 11.0]).apply(&Engine::TEXTBOOK, &settings).unwrap();
        assert_eq!(outcome.distribution().ids(), [1, 0]);
        assert_eq!(
            [outcome.after(0).low, outcome.after(1).high, outcome.mass().low],
            [1.0, 0.0, 1.0]
        );
    }
}

#[test]
fn each_token_knows_what_cut_it() {
    let settings = Settings { top_k: 4, top_p: 0.9, min_p: 0.6, ..OFF };
    let distribution = probabilities(&[0.4, 0.3, 0.2, 0.06, 0.04, 0.0]);
    let outcome = distribution.apply(&Engine::TEXTBOOK, &settings).unwrap();
    let cut = [Stage::MinP, Stage::TopP, Stage::TopK].map(Fate::Cut);
    let fates: Vec<Fate> = (0..6).map(|rank| outcome.fate(rank)).collect();
    assert_eq!(fates, [Fate::Kept, Fate::Kept, cut[0], cut[1], cut[2], Fate::Masked]);
    assert_eq!(outcome.deciding_stage(), Some(Stage::MinP));
    assert!((outcome.running_sum(3).low - 0.9 / 0.96).abs() < 1e-12);
    let Guide::Floor(floor) = outcome.stages()[2].guide else { panic!("min-p has a floor") };
    assert!((outcome.height_of(floor).low - 0.24).abs() < 1e-12);
}

#[test]
fn engines_refuse_what_they_would_refuse() {
    let cases = [
        (Engine::VLLM, Stage::TopP, 0.0, Condition::Zero),
        (Engine::SGLANG, Stage::TopP, 0.0, Condition::Zero),
        (Engine::VLLM, Stage::Temperature, 2.01, Condition::Above(2.0)),
        (Engine::TRANSFORMERS, Stage::Temperature, 0.0, Condition::Zero),
        (Engine::MLX_LM, Stage::TopK, 2.0, Condition::WholeVocabulary),
        (Engine::TEXTBOOK, Stage::MinP, f64::NAN, Condition::Meaningless),
        (Engine::TEXTBOOK, Stage::Temperature, -1.0, Condition::Meaningless),
    ];
    for (engine, stage, value, when) in cases {
        let refusal = logits(&[1.0, 0.0]).apply(&engine, &OFF.with(stage, value)).unwrap_err();
        assert_eq!((refusal.stage, refusal.when), (stage, when));
    }
}

#[test]
fn bad_values_are_named() {
    let error =
        |values: &[f64]| Distribution::from_probabilities(values.iter().copied()).unwrap_err();
    assert_eq!(error(&[]), InvalidDistribution::Empty);
    assert_eq!(error(&[0.0]), InvalidDistribution::Empty);
    assert_eq!(error(&[0.5, -0.1]), InvalidDistribution::BadValue(1));
    assert_eq!(error(&[f64::NAN]), InvalidDistribution::BadValue(0));
}

#[test]
fn entropy_is_in_bits() {
    let distribution = probabilities(&[0.5, 0.25, 0.125, 0.125]);
    assert!((distribution.heat(1.0).entropy().unwrap() - 1.75).abs() < 1e-12);
    let outcome = probabilities(&[1.0; 8]).apply(&Engine::TEXTBOOK, &top_p(0.5)).unwrap();
    assert!((outcome.entropy().unwrap() - 2.0).abs() < 1e-12);
}

#[test]
fn unlisted_tokens_give_bounds() {
    let open = Size::UNBOUNDED;
    let heated = Settings { temperature: 0.9, top_p: 0.78, ..OFF };
    let cases = [
        (top_p(0.7), 2, 2),
        (top_p(0.8), 3, 3),
        (top_p(0.85), 4, open),
        (OFF, 5, open),
        (heated, 2, 3),
        (Settings { top_k: 4, ..OFF }, 4, 4),
        (Settings { min_p: 0.15, ..OFF }, 3, 5),
    ];
    for (settings, low, high) in cases {
        let outcome = listed(&[0.5, 0.2, 0.1]).apply(&Engine::TEXTBOOK, &settings).unwrap();
        assert_eq!(outcome.size(), Size { low, high }, "{settings:?}");
    }
}

#[test]
fn draws_follow_the_final_probabilities() {
    let outcome = listed(&[0.5, 0.2, 0.1]).apply(&Engine::TEXTBOOK, &OFF).unwrap();
    for (pick, chance) in [(Pick::Rank(0), 0.5), (Pick::Rank(2), 0.1), (Pick::Unlisted, 0.2)] {
        let hits = outcome.draws(7).take(20_000).filter(|&drawn| drawn == pick).count();
        assert!((outcome.chance(pick) - chance).abs() < 1e-9);
        assert!((hits as f64 / 20_000.0 - chance).abs() < 0.01, "{pick:?}: {hits}");
    }
    assert!(outcome.draws(7).take(50).eq((0..50).map(|position| outcome.draw_at(7, position))));
    assert!(outcome.draws(7).take(50).ne(outcome.draws(8).take(50)));
}

#[test]
fn penalties_follow_each_engine() {
    let penalties = Penalties { repetition: 2.0, frequency: 0.5, presence: 1.0 };
    let context = Context { tokens: &[0, 1, 1], prompt_length: 1 };
    let cases = [
        (Engine::TEXTBOOK, [0.5, -4.0, 3.0]),
        (Engine::TRANSFORMERS, [2.0, -2.0, 3.0]),
        (Engine::VLLM, [2.0, -4.0, 3.0]),
        (Engine::SGLANG, [4.0, -6.0, 3.0]),
    ];
    for (engine, expected) in cases {
        let (moved, _) =
            logits(&[4.0, -1.0, 3.0]).penalised(&penalties, &engine.penalties, context).unwrap();
        let wanted = logits(&expected);
        assert_eq!(
            (moved.ids(), moved.logits()),
            (wanted.ids(), wanted.logits()),
            "{}",
            engine.name
        );
    }
    assert!(
        probabilities(&[0.5, 0.5])
            .penalised(&penalties, &Engine::VLLM.penalties, context)
            .is_none()
    );
}

#[test]
fn a_mask_leaves_only_the_allowed_tokens() {
    let masked = logits(&[MASKED, 4.0, 1.0, 3.0]).only(&[2, 3]).unwrap();
    assert_eq!((&masked.ids()[..2], masked.logits()), (&[3, 2][..], &[3.0, 1.0][..]));
    assert_eq!(masked.vocabulary(), Some(4));
    assert_eq!(masked.only(&[1]), Err(InvalidDistribution::Empty));
}

#[test]
fn draws_from_the_tail_include_the_unlisted_tokens_that_are_cut() {
    let listed = Distribution::from_top_logprobs([0.5_f64, 0.2, 0.1].map(f64::ln)).unwrap();
    for (top_p, expected) in [(0.7, 3_000), (0.9, 1_000), (1.0, 0)] {
        let outcome =
            listed.apply(&Engine::TEXTBOOK, &Settings { top_p, ..Settings::OFF }).unwrap();
        let drawn = outcome.tail_draws(1, 10_000).count();
        assert!(drawn.abs_diff(expected) <= expected / 10, "{drawn} at {top_p}");
    }
}

#[test]
fn a_band_may_start_after_the_top_token() {
    // The surprises are 0.92, 1.61, 1.90, 2.04 and 2.12, and the entropy is 1.49.
    let five = probabilities(&[0.4, 0.2, 0.15, 0.13, 0.12]);
    let typical = |p| OFF.with(Stage::Typical, p);
    let cases = [
        (Engine::TEXTBOOK, typical(0.1), 1..2),
        (Engine::TEXTBOOK, typical(0.35), 1..3),
        (Engine::LLAMA_CPP, typical(0.35), 1..4),
        (Engine::TEXTBOOK, typical(0.5), 0..4),
        (Engine::LLAMA_CPP, Settings { min_p: 0.7, ..typical(0.4) }, 1..3),
        (Engine::LLAMA_CPP, Settings { temperature: 0.0, ..typical(0.4) }, 1..2),
        (Engine::VLLM, typical(0.1), 0..5),
        (Engine::TEXTBOOK, OFF.with(Stage::TopA, 0.9), 0..3),
    ];
    for (engine, settings, kept) in cases {
        assert_eq!(five.apply(&engine, &settings).unwrap().kept_listed(), kept, "{settings:?}");
    }
    let outcome = five.apply(&Engine::TEXTBOOK, &typical(0.35)).unwrap();
    assert_eq!(outcome.fate(0), Fate::Cut(Stage::Typical));
    assert!((outcome.mass().low - 0.35).abs() + (outcome.after(1).low - 0.2 / 0.35).abs() < 1e-12);

    let cold = Settings { temperature: 1e-4, ..typical(0.4) };
    assert_eq!(five.apply(&Engine::LLAMA_CPP, &cold).unwrap().after(1).low, 1.0, "it underflowed");
    let unknown = listed(&[0.5, 0.2]).apply(&Engine::TEXTBOOK, &typical(0.5)).unwrap();
    assert_eq!((unknown.fate(0), unknown.draw_at(1, 0)), (Fate::Undetermined, Pick::Unlisted));
}

#[test]
fn an_order_may_name_only_some_stages() {
    use Stage::{MinP, Temperature, TopK, TopP, Typical};
    let reordered = Engine::VLLM.reordered(&[TopP, Typical, Temperature]);
    assert_eq!(*reordered.order, [TopP, MinP, TopK, Temperature]);
}

#[test]
fn sliders_stop_at_the_values_that_people_use() {
    for parameter in Parameter::all() {
        let info = parameter.info();
        let stops = info.scale.stops(49_152);
        assert!(stops.contains(&info.off) && stops.contains(&info.usual), "{}", info.key);
        assert!(stops.iter().all(|&stop| info.scale.holds(stop)), "{}", info.key);
    }
    for (stage, value) in
        [(Stage::TopP, 0.95), (Stage::TopP, 0.999), (Stage::TopK, 49_152.0), (Stage::MinP, 0.001)]
    {
        assert!(Parameter::from(stage).info().scale.stops(49_152).contains(&value));
    }
}
