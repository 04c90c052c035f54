//! Decoding on models small enough to check by hand.
#![cfg(not(target_arch = "wasm32"))]

use nucleus_sampling::decoding::{
    Decoder, Failure, Finish, LanguageModel, Lexicon, Obstacle, Plan, Step, Strategy,
    allowed_tokens, perplexity, repeated, repetition_rate,
};
use nucleus_sampling::{Context, Distribution, Engine, Penalties, Pick, Settings};
use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::RngSeed;
use std::convert::Infallible;

const TOKENS: [&str; 6] = ["<end>", "a", "b", "ab", " ", " a"];
const PROMPT: Context = Context { tokens: &[4], prompt_length: 1 };

/// Row `n` holds the probabilities after token `n`.
struct Bigrams(Vec<Vec<f64>>);

impl LanguageModel for Bigrams {
    type Error = Infallible;

    fn predict(&mut self, tokens: &[u32]) -> Result<Distribution, Infallible> {
        let row = &self.0[tokens[tokens.len() - 1] as usize];
        Ok(Distribution::from_logits(row.iter().map(|p| p.ln())).unwrap())
    }
}

impl Lexicon for Bigrams {
    fn token_bytes(&self, id: u32) -> Option<&[u8]> {
        TOKENS.get(id as usize).map(|token| token.as_bytes())
    }

    fn end_tokens(&self) -> &[u32] {
        &[0]
    }
}

/// "a" is the likeliest start, but only "b" has a likely sequel.
fn garden_path() -> Bigrams {
    let mut rows = vec![vec![0.0, 0.4, 0.3, 0.3, 0.0, 0.0]; 6];
    rows[4] = vec![0.0, 0.5, 0.42, 0.08, 0.0, 0.0];
    rows[2] = vec![0.0, 0.0, 0.1, 0.9, 0.0, 0.0];
    rows[3] = vec![0.9, 0.1, 0.0, 0.0, 0.0, 0.0];
    Bigrams(rows)
}

fn decode(model: &mut Bigrams, plan: Plan, context: Context) -> (Vec<u32>, Finish) {
    let mut decoder = Decoder::new(plan, context);
    let finish = std::iter::repeat_with(|| decoder.advance(model).unwrap()).flatten().next();
    assert_eq!(decoder.advance(model), Ok(finish));
    (decoder.steps().iter().map(|step| step.id).collect(), finish.unwrap())
}

#[test]
fn strategies_on_a_garden_path() {
    let beam = |width| Strategy::Beam { width };
    let cases: [(Strategy, usize, &[u32], Finish); 6] = [
        (Strategy::Greedy, 0, &[], Finish::Length),
        (Strategy::Greedy, 3, &[1, 1, 1], Finish::Length),
        (beam(1), 3, &[1, 1, 1], Finish::Length),
        (beam(2), 2, &[2, 3], Finish::Length),
        (beam(2), 9, &[2, 3], Finish::EndToken),
        (beam(50), 1, &[1], Finish::Length),
    ];
    for (strategy, max_tokens, ids, finish) in cases {
        let decoded = decode(&mut garden_path(), Plan::new(strategy, max_tokens), PROMPT);
        assert_eq!(decoded, (ids.into(), finish), "{strategy:?} for {max_tokens}");
    }
}

#[test]
fn a_penalty_breaks_a_greedy_loop() {
    let penalties = Penalties { presence: 1.0, ..Penalties::OFF };
    let plan = Plan { penalties, ..Plan::new(Strategy::Greedy, 9) };
    assert_eq!(decode(&mut garden_path(), plan, PROMPT), (vec![1, 2, 3], Finish::EndToken));
}

#[test]
fn choices_allow_every_spelling() {
    let cases: [(&[&str], &[u32], &[u32]); 8] = [
        (&["ab"], &[], &[1, 3, 4, 5]),
        (&["ab"], &[4], &[1, 3]),
        (&["ab"], &[5], &[2]),
        (&["ab"], &[5, 2], &[0]),
        (&["ab"], &[2], &[]),
        (&["a", "ab"], &[1], &[0, 2]),
        (&["b a"], &[2], &[4, 5]),
        (&["<end>"], &[], &[4]),
    ];
    for (strings, generated, allowed) in cases {
        let strings: Vec<String> = strings.iter().map(|&string| string.into()).collect();
        assert_eq!(
            allowed_tokens(&strings, &garden_path(), generated),
            allowed,
            "{strings:?} after {generated:?}"
        );
    }
}

#[test]
fn preparing_penalises_and_then_masks() {
    let raw = Distribution::from_logits([0.0, 4.0, 9.0, 3.0, 1.0, 0.5]).unwrap();
    let context = Context { tokens: &[1], prompt_length: 1 };
    let penalties = Penalties { repetition: 2.0, ..Penalties::OFF };
    let plan = Plan { penalties, choices: vec!["ab".into()], ..Plan::new(Strategy::Sample, 1) };
    let seen = plan.prepare(&garden_path(), &raw, context).unwrap();
    assert_eq!(seen.penalised, [1]);
    assert_eq!(seen.distribution.ids()[..4], [3, 1, 4, 5]);
    assert_eq!(seen.distribution.logits(), [3.0, 2.0, 1.0, 0.5]);

    let logprobs = Distribution::from_probabilities([0.5, 0.5]).unwrap();
    let refused = plan.prepare(&garden_path(), &logprobs, context);
    assert_eq!(refused, Err(Obstacle::Penalties));
}

#[test]
fn an_answer_that_cannot_be_spelt_is_an_obstacle() {
    for strategy in [Strategy::Greedy, Strategy::Beam { width: 2 }, Strategy::Sample] {
        let plan = Plan { choices: vec!["c".into()], ..Plan::new(strategy, 5) };
        let advanced = Decoder::new(plan, PROMPT).advance(&mut garden_path());
        assert_eq!(advanced, Err(Failure::Blocked(Obstacle::Choices)));
    }
}

#[test]
fn steps_describe_the_raw_distribution() {
    let raw = Distribution::from_probabilities([0.1, 0.7, 0.2]).unwrap();
    let steps = [0, 1, 2].map(|id| Step::new(&raw, id));
    assert_eq!(steps.map(|step| (step.rank, step.tail)), [(2, true), (0, false), (1, false)]);
    assert!((perplexity(&steps) - 0.014_f64.powf(-1.0 / 3.0)).abs() < 1e-9);
    assert_eq!(perplexity(&[]), 1.0);
}

#[test]
fn only_later_occurrences_of_a_phrase_are_marked() {
    let cases = [
        ("", "", 0.0),
        ("abcxabcy", "........", 0.0),
        ("abcd-abcd-", ".....^^^^^", 0.5),
        ("abcdxabcdy", ".....^^^^.", 0.4),
        ("aaaaa", ".^^^^", 0.8),
    ];
    for (text, expected, rate) in cases {
        let marks = repeated(&text.chars().map(u32::from).collect::<Vec<_>>());
        let drawn: String = marks.iter().map(|&mark| if mark { '^' } else { '.' }).collect();
        assert_eq!((drawn.as_str(), repetition_rate(&marks)), (expected, rate));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..<_>::default() })]

    #[test]
    fn a_wide_beam_finds_the_likeliest_text(mut rows in vec(vec(0.01..1.0, 6), 6)) {
        rows.iter_mut().for_each(|row| row[0] = 0.0);
        let chance = |from: u32, to: u32| {
            rows[from as usize][to as usize] / rows[from as usize].iter().sum::<f64>()
        };
        let likelihood = |t: &[u32]| chance(4, t[0]) * chance(t[0], t[1]) * chance(t[1], t[2]);
        let best = (0..216).map(|n| likelihood(&[n / 36, n / 6 % 6, n % 6])).fold(0.0, f64::max);
        let plan = Plan::new(Strategy::Beam { width: 25 }, 3);
        let (found, _) = decode(&mut Bigrams(rows.clone()), plan, PROMPT);
        assert!((likelihood(&found) - best).abs() < 1e-9);
    }

    #[test]
    fn sampling_is_stepping_by_hand_and_can_resume(
        mut rows in vec(vec(0.01..1.0, 6), 6),
        seed in 0..1000u64,
        pause in 0..8usize,
    ) {
        rows.iter_mut().for_each(|row| row[0] = 0.0);
        let mut model = Bigrams(rows);
        let plan = Plan {
            seed,
            engine: Engine::VLLM,
            settings: Settings { temperature: 1.5, top_p: 0.8, ..Settings::OFF },
            penalties: Penalties { frequency: 0.3, ..Penalties::OFF },
            ..Plan::new(Strategy::Sample, 8)
        };
        let mut tokens = PROMPT.tokens.to_vec();
        for position in 0..8 {
            let (raw, context) = (model.predict(&tokens).unwrap(), Context { tokens: &tokens, ..PROMPT });
            let seen = plan.prepare(&model, &raw, context).unwrap();
            let outcome = seen.distribution.apply(&plan.engine, &plan.settings).unwrap();
            let Pick::Rank(rank) = outcome.draw_at(seed, position) else { panic!("unlisted") };
            tokens.push(seen.distribution.ids()[rank]);
        }
        let (start, rest) = tokens.split_at(1 + pause);
        let plan = Plan { max_tokens: rest.len(), ..plan };
        assert_eq!(decode(&mut model, plan, Context { tokens: start, ..PROMPT }).0, rest);
    }

    #[test]
    fn a_constrained_text_is_one_of_the_choices(
        rows in vec(vec(0.01..1.0, 6), 6),
        seed in 0..1000u64,
    ) {
        let choices: Vec<String> = vec!["ab".into(), "abba".into(), "b a".into()];
        for strategy in [Strategy::Greedy, Strategy::Beam { width: 3 }, Strategy::Sample] {
            let plan = Plan { seed, choices: choices.clone(), ..Plan::new(strategy, 9) };
            let (ids, finish) = decode(&mut Bigrams(rows.clone()), plan, PROMPT);
            let text: String = ids.iter().map(|&id| TOKENS[id as usize]).collect();
            assert!(choices.contains(&text.strip_prefix(' ').unwrap_or(&text).into()), "{text}");
            assert_eq!(finish, Finish::EndToken);
        }
    }
}
