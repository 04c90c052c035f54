//! An outcome in words.

use crate::catalogue::{Piece, Words};
use nucleus_analysis::{Analysis, Origin, Source};
use nucleus_sampling::{Condition, Engine, Fate, Refusal, Settings, Size, Stage, SumBasis};

/// "top-p"
pub fn stage(words: &Words, stage: Stage) -> String {
    words.of("stage", stage.name())
}

/// "vLLM"
pub fn engine(words: &Words, engine: &Engine) -> String {
    words.of("engine", engine.name)
}

/// "Nucleus: 969 tokens"
pub fn headline(words: &Words, analysis: &Analysis) -> String {
    let outcome = &analysis.outcome;
    let key = if outcome.deciding_stage() == Some(Stage::TopP) {
        "headline.nucleus"
    } else {
        "headline.kept"
    };
    words.say(key, &[("tokens", &words.tokens(outcome.size()))])
}

/// "90.0% of the probability"
pub fn held(words: &Words, analysis: &Analysis) -> String {
    words.say("headline.share", &[("share", &words.share(analysis.mass()))])
}

/// What is kept, what is cut and which filter decided.
pub fn sentence(words: &Words, analysis: &Analysis) -> Vec<Piece> {
    let (outcome, settings) = (&analysis.outcome, analysis.outcome.settings());
    let kept = words.tokens(outcome.size());
    let Some(decider) = outcome.deciding_stage() else {
        return words.pieces("sentence.nothing_cut", &[("kept", &kept)]);
    };
    let values = [
        ("kept", &*kept),
        ("value", &words.setting(settings, decider)),
        ("p", &words.percent(settings.top_p)),
        ("min", &words.fine_share(nucleus_sampling::Span::exactly(settings.min_p))),
        (
            "cut",
            &analysis.cut_count().map_or(String::new(), |cut| words.tokens(Size::exactly(cut))),
        ),
        ("lost", &words.share(analysis.cut_mass())),
    ];
    let SumBasis { unheated, of_rest } = outcome.sum_basis();
    let decided = match decider {
        Stage::TopP if of_rest => "top_p_of_rest",
        Stage::TopP if unheated => "top_p_unheated",
        Stage::MinP if settings.temperature != 1.0 && !outcome.engine().is_heated_at(decider) => {
            "min_p_unheated"
        }
        _ => decider.name(),
    };
    let rest = match analysis.cut_count() {
        _ if decider == Stage::Temperature => "sentence.never_picked",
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
        Origin::Recorded(_) => "origin.recorded",
        Origin::Live(_) => "origin.live",
        Origin::MadeUp => "origin.made_up",
        Origin::Own(Some(model)) => return words.say("origin.own_model", &[("model", model)]),
        Origin::Own(None) => "origin.own",
    };
    let model = source.model().map_or("", |model| model.short_name());
    words
        .say(key, &[("model", model), ("n", &words.count(source.distribution.vocabulary_listed()))])
}

/// "temperature 1 · top-k off · top-p 0.9 · min-p off · Textbook", in the order the stages ran.
pub fn settings(words: &Words, analysis: &Analysis) -> String {
    let outcome = &analysis.outcome;
    let each = |of| format!("{} {} · ", stage(words, of), words.setting(outcome.settings(), of));
    shown_stages(outcome.engine(), outcome.settings()).map(each).collect::<String>()
        + &engine(words, outcome.engine())
}

/// The stages worth naming, in the engine's order: the basic four, and any other that is on.
pub fn shown_stages(engine: &Engine, settings: &Settings) -> impl Iterator<Item = Stage> {
    engine
        .order
        .iter()
        .copied()
        .filter(|&stage| Stage::BASIC.contains(&stage) || settings.is_on(stage))
}
