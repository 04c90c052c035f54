//! Requests, good and bad, on the 8-bit model.

use crate::{ids, load};
use nucleus_data::{Ending, Request, Run, decode, encode};
use nucleus_model::{Error, Quantised, Runner};
use nucleus_sampling::decoding::{Obstacle, Strategy};
use nucleus_sampling::{Engine, Settings};

const CONTEXT: usize = 1024;

fn sampling(max_tokens: usize) -> Request {
    Request {
        seed: 3,
        ..Request::new("She opened the door and saw a", Strategy::Sample, max_tokens)
    }
}

#[test]
fn tokens_spell_the_prompt() {
    let model = load::<Quantised>();
    for prompt in ["  two\tspaces\r\n", "rødgrød\u{a0}med\u{ad}fløde", "日本語 🙂 12345"] {
        let tokens = model.encode(prompt).unwrap();
        let bytes = tokens.iter().flat_map(|&id| model.vocabulary().get(id as usize).unwrap());
        assert!(bytes.eq(prompt.as_bytes()), "{prompt}");
    }
}

#[test]
fn a_stopped_run_resumes_into_the_same_text() {
    let mut model = load::<Quantised>();
    let mut request = Request { order: Engine::MLX_LM.order.to_vec(), ..sampling(8) };
    request.penalties.frequency = 0.5;
    let whole = Runner::complete(&mut model, request.clone()).unwrap();
    assert_eq!((whole.tokens.len(), whole.ending), (8, Some(Ending::Length)));
    assert_eq!(decode::<Run>(&encode(&whole)).as_ref(), Some(&whole));

    let mut runner = Runner::new(&model, request.clone()).unwrap();
    assert!((0..3).all(|_| runner.advance(&mut model).unwrap()));
    runner.stop();
    assert!(!runner.advance(&mut model).unwrap());
    let start = runner.run(model.vocabulary());
    assert_eq!(start.ending, Some(Ending::Stopped));

    let rest = Request { generated: ids(&start), max_tokens: 5, ..request };
    let rest = Runner::complete(&mut model, rest).unwrap();
    assert_eq!([start.tokens, rest.tokens].concat(), whole.tokens);
}

#[test]
fn a_run_ends_when_the_context_is_full() {
    let mut model = load::<Quantised>();
    let request = Request::new(&"1".repeat(CONTEXT), Strategy::Greedy, 5);
    let run = Runner::complete(&mut model, request).unwrap();
    assert_eq!((run.tokens.len(), run.ending), (0, Some(Ending::ContextFull)));
}

#[test]
fn bad_requests_are_explained() {
    type Change = fn(&mut Request);
    let too_high = Settings { top_p: 2.0, ..Settings::OFF };
    let refusal = Engine::TEXTBOOK.read(&too_high, None).unwrap_err();
    let cases: [(Change, Error); 11] = [
        (|r| r.prompt.clear(), Error::EmptyPrompt),
        (|r| r.prompt = "1".repeat(CONTEXT + 1), Error::TooLong(CONTEXT)),
        (|r| r.prompt = "word ".repeat(1_000_000), Error::TooLong(CONTEXT)),
        (|r| r.generated = vec![5; CONTEXT], Error::TooLong(CONTEXT)),
        (|r| r.generated = vec![49_152], Error::UnknownToken(49_152)),
        (|r| r.engine = "other".into(), Error::BadRequest),
        (|r| r.strategy = Strategy::Beam { width: 0 }, Error::BeamWidth),
        (|r| r.strategy = Strategy::Beam { width: 9 }, Error::BeamWidth),
        (|r| r.settings.top_p = 2.0, Error::Blocked(Obstacle::Refused(refusal))),
        (|r| r.penalties.repetition = 0.0, Error::Blocked(Obstacle::Penalties)),
        (
            |r| (r.generated, r.choices) = (vec![555], vec!["cat".into()]),
            Error::Blocked(Obstacle::Choices),
        ),
    ];
    let mut model = load::<Quantised>();
    for (change, error) in cases {
        let mut request = sampling(1);
        change(&mut request);
        assert_eq!(Runner::complete(&mut model, request), Err(error.clone()));
        let english = error.to_string();
        assert!(english.ends_with('.') && !english.contains('{'), "{english}");
    }
}

#[test]
fn runs_written_together_are_those_written_alone() {
    let beam = Request { strategy: Strategy::Beam { width: 2 }, ..sampling(4) };
    let requests = [sampling(6), sampling(3), Request { seed: 4, ..sampling(5) }, beam];
    let together = Runner::complete_together(&mut load::<Quantised>(), &requests).unwrap();
    let mut model = load::<Quantised>();
    assert_eq!(together, requests.map(|request| Runner::complete(&mut model, request).unwrap()));
}

#[test]
fn reading_a_text_finds_the_ranks_that_it_was_written_with() {
    let mut model = load::<Quantised>();
    let run = Runner::complete(&mut model, sampling(20)).unwrap();
    let prompt = model.encode(&run.request.prompt).unwrap();
    let read = model.read(&[&prompt[..], &ids(&run)].concat(), prompt.len()).unwrap();
    let written = run.tokens.iter().map(|token| (token.step.id, token.step.rank as u32));
    assert!(read.iter().map(|token| (token.id, token.rank)).eq(written));
    assert_eq!(model.encode_reply("", "Two words").unwrap().1, 1);
}
