//! The recordings are up to date, and show what they are there to show.

use crate::{read, recorded_logits, recorded_runs, recordings};
use nucleus_data::{ModelInfo, Run, Vocabulary, decode};
use nucleus_sampling::Distribution;

fn vocabulary() -> Vocabulary {
    decode(&read("assets/vocabulary.bin")).unwrap()
}

#[test]
fn the_runs_answer_the_listed_requests() {
    for (name, requests) in recordings().requests {
        let answered: Vec<_> = recorded_runs(&name).into_iter().map(|run| run.request).collect();
        assert_eq!(answered, requests);
    }
}

#[test]
fn the_end_token_is_the_models() {
    let config: serde_json::Value =
        serde_json::from_slice(&read(".tools/model/config.json")).unwrap();
    let &[end_token] = ModelInfo::base().end_tokens else { panic!("it has one end token") };
    assert_eq!(config["eos_token_id"], end_token);
    assert_eq!(vocabulary().get(end_token as usize), Some(&b"<|endoftext|>"[..]));
}

#[test]
fn the_expected_answers_lead_and_hold_the_mass() {
    let digits = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    let cases: [(&str, &[&str], f64); 5] = [
        ("peaked", &[" Paris"], 0.98),
        ("two-answers", &[" Canberra", " Sydney"], 0.9),
        ("coin", &[" heads", " tails"], 0.8),
        ("code", &[" np", " sum"], 0.5),
        ("digit", &digits, 0.99),
    ];
    let vocabulary = vocabulary();
    for (name, answers, mass) in cases {
        let distribution = Distribution::from_logits(recorded_logits(name)).unwrap();
        for &id in &distribution.ids()[..answers.len()] {
            let token = str::from_utf8(vocabulary.get(id as usize).unwrap()).unwrap();
            assert!(answers.contains(&token), "{name}: {token:?}");
        }
        assert!(distribution.heat(1.0).probability(0..answers.len()).low > mass, "{name}");
    }
}

#[test]
fn greedy_loops_and_pure_sampling_strays() {
    let [greedy, _, pure, _, top_p, _] = &recorded_runs("strategies")[..] else {
        panic!("there are six strategies");
    };
    assert!(greedy.text().starts_with(" man standing in the doorway."));
    assert!(greedy.text().matches("I am a man of the world.").count() > 1);
    assert!(greedy.repetition_rate > 0.3 && greedy.repetition_rate > top_p.repetition_rate);
    assert!(pure.tokens.iter().any(|token| token.step.tail));
    assert!(top_p.tokens.iter().all(|token| !token.step.tail));
    assert!(greedy.perplexity < top_p.perplexity && top_p.perplexity < pure.perplexity);
}

#[test]
fn a_penalty_breaks_the_loop() {
    let runs = recorded_runs("penalties");
    assert!(runs[1].repetition_rate < runs[0].repetition_rate / 4.0);
}

#[test]
fn a_constraint_rules_out_the_wrong_answer_in_the_nucleus() {
    let texts: Vec<String> = recorded_runs("facts").iter().map(Run::text).collect();
    assert!(texts[..8].iter().any(|text| text.starts_with(" Sydney")));
    assert!(texts[8].starts_with(" Canberra"));
    assert_eq!(texts[9], " Canberra");
}

#[test]
fn the_beam_tree_leads_to_the_text_that_won() {
    let run = &recorded_runs("strategies")[1];
    let (mut place, mut ids) = (0, Vec::new());
    for step in run.beam_tree.iter().rev() {
        assert!(step.len() == 4 && step.is_sorted_by(|a, b| a.0.score >= b.0.score));
        ids.insert(0, step[place].0.id);
        place = step[place].0.parent;
    }
    assert_eq!(ids, crate::ids(run));
}
