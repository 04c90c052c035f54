//! An outcome in words.

use super::{Piece, Words};
use crate::state::{Origin, Reading, Source};
use nucleus_sampling::{Condition, Engine, Fate, Refusal, Size, Stage};

/// "top-p"
pub fn stage(words: &Words, stage: Stage) -> String {
    words.of("stage", stage.name())
}

/// "vLLM"
pub fn engine(words: &Words, engine: &Engine) -> String {
    words.of("engine", engine.name)
}

/// "Nucleus: 969 tokens"
pub fn headline(words: &Words, reading: &Reading) -> String {
    let outcome = &reading.outcome;
    let key =
        if outcome.binding() == Some(Stage::TopP) { "headline.nucleus" } else { "headline.kept" };
    words.say(key, &[("tokens", &words.tokens(outcome.size()))])
}

/// "90.0% of the probability"
pub fn held(words: &Words, reading: &Reading) -> String {
    words.say("headline.share", &[("share", &words.share(reading.mass()))])
}

/// What is kept, what is cut and which filter decided.
pub fn sentence(words: &Words, reading: &Reading) -> Vec<Piece> {
    let (outcome, settings) = (&reading.outcome, reading.outcome.settings());
    let kept = words.tokens(outcome.size());
    let Some(binding) = outcome.binding() else {
        return words.pieces("sentence.nothing_cut", &[("kept", &kept)]);
    };
    let values = [
        ("kept", &*kept),
        ("value", &words.setting(settings, binding)),
        ("p", &words.percent(settings.top_p)),
        ("min", &words.fine_share(nucleus_sampling::Span::exactly(settings.min_p))),
        ("cut", &reading.cut_count().map_or(String::new(), |cut| words.tokens(Size::exactly(cut)))),
        ("lost", &words.share(reading.cut_mass())),
    ];
    let (unheated, renormalised) = outcome.running_sum_differs();
    let decided = match binding {
        Stage::TopP if renormalised => "top_p_of_rest",
        Stage::TopP if unheated => "top_p_unheated",
        Stage::MinP if settings.temperature != 1.0 && !outcome.engine().is_heated_at(binding) => {
            "min_p_unheated"
        }
        _ => binding.name(),
    };
    let rest = match reading.cut_count() {
        _ if binding == Stage::Temperature => "sentence.never_picked",
        Some(_) => "sentence.cut",
        None => "sentence.cut_unlisted",
    };
    [words.pieces(&["sentence.", decided].concat(), &values), words.pieces(rest, &values)].concat()
}

pub fn fate(words: &Words, fate: Fate) -> String {
    match fate {
        Fate::Kept => words.say("fate.kept", &[]),
        Fate::Cut(by) => words.say("fate.cut", &[("stage", &stage(words, by))]),
        Fate::Masked => words.say("fate.masked", &[]),
        Fate::Undetermined => words.say("fate.undetermined", &[]),
    }
}

/// "vLLM refuses temperature above 2."
pub fn refusal(words: &Words, by: &Engine, refusal: &Refusal) -> String {
    let (key, limit) = match refusal.when {
        Condition::Zero => ("refusal.zero", 0.0),
        Condition::Above(most) => ("refusal.above", most),
        Condition::WholeVocabulary => ("refusal.vocabulary", 0.0),
        Condition::Meaningless => ("refusal.meaningless", 0.0),
    };
    let values = [
        ("engine", &*engine(words, by)),
        ("stage", &stage(words, refusal.stage)),
        ("limit", &words.decimal(limit)),
    ];
    words.say(key, &values)
}

/// Where a distribution came from: the model, or that it is made up.
pub fn provenance(words: &Words, source: &Source) -> String {
    let key = match &source.origin {
        Origin::Recorded => "origin.recorded",
        Origin::Live => "origin.live",
        Origin::MadeUp => "origin.made_up",
        Origin::Own(Some(model)) => return words.say("origin.own_model", &[("model", model)]),
        Origin::Own(None) => "origin.own",
    };
    words.say(key, &[("n", &words.count(source.distribution.vocabulary_listed()))])
}

/// "temperature 1 · top-k off · top-p 0.9 · min-p off · Textbook", in the order the stages ran.
pub fn settings(words: &Words, reading: &Reading) -> String {
    let outcome = &reading.outcome;
    let each = |of| format!("{} {} · ", stage(words, of), words.setting(outcome.settings(), of));
    outcome.engine().order.map(each).concat() + &engine(words, outcome.engine())
}
