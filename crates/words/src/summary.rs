//! An outcome in words.

use crate::catalogue::Words;
use nucleus_analysis::{Analysis, Origin, Source};
use nucleus_sampling::{Condition, Engine, Fate, Pick, Refusal, Role, Settings, Stage};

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
    let about = if analysis.is_size_approximate() { "≈" } else { "" };
    words.say(key, &[("tokens", &[about, &words.tokens(outcome.size())].concat())])
}

/// "of 49,152 can be picked, with 90.0% of the probability"
pub fn held(words: &Words, analysis: &Analysis) -> String {
    let (outcome, share) = (&analysis.outcome, words.share(analysis.mass()));
    let Some((kept, all)) = outcome.size().exact().zip(outcome.size_before().exact()) else {
        return words.say("headline.share", &[("share", &share)]);
    };
    if kept == all {
        return words.say("headline.all", &[]);
    }
    words.say("headline.share_of", &[("all", &words.count(all)), ("share", &share)])
}

/// Sentences on the samplers that are on in `asked`, but that do nothing in `analysis`.
pub fn idle_samplers(words: &Words, asked: &Settings, analysis: &Analysis) -> Vec<String> {
    let (by, read) = (analysis.outcome.engine(), analysis.outcome.settings());
    let reason = |of: Stage| match read.is_on(of) {
        _ if !asked.is_on(of) => None,
        true if of.sampler().role == Role::Penalises
            && analysis.source.prefix.tokens.is_empty() =>
        {
            Some("idle.no_text")
        }
        true => None,
        false if !by.order.contains(&of) => Some("idle.lacked"),
        false if by.is_taken_over(asked) => Some("idle.mirostat"),
        false if !by.runs(of, asked) => Some("idle.greedy"),
        false => Some("idle.zero"),
    };
    let say = |&of: &Stage| {
        Some(
            words.say(reason(of)?, &[("engine", &engine(words, by)), ("stage", &stage(words, of))]),
        )
    };
    let mut sentences: Vec<String> = Stage::ALL.iter().filter_map(say).collect();
    sentences.dedup();
    if by.counts_masked && read.is_on(Stage::TopNSigma) && read.is_on(Stage::Typical) {
        sentences.push(words.say("engines.masked_typical", &[]));
    }
    sentences
}

/// What the penalties did to the likeliest token that they moved, from the catalogue's `group`.
pub fn penalised(words: &Words, source: &Source, group: &str) -> Option<String> {
    let (id, was) = source.penalised_most?;
    let (after, rank) = (&source.distribution, source.distribution.rank_of(id));
    let now = (rank < after.live()).then(|| after.heat(1.0).probability(rank..rank + 1));
    let values = [
        ("token", &*source.labels(&[rank])[0]),
        ("was", &words.fine_share(was)),
        ("now", &now.map(|now| words.fine_share(now)).unwrap_or_default()),
    ];
    Some(words.say(&[group, if now.is_some() { ".moved" } else { ".banned" }].concat(), &values))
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
        Origin::Recorded(_) if source.is_condensed() => "origin.recorded_text",
        Origin::Live(_) if source.is_condensed() => "origin.live_text",
        Origin::Recorded(_) => "origin.recorded",
        Origin::Live(_) => "origin.live",
        Origin::MadeUp => "origin.made_up",
        Origin::Own(Some(model)) => {
            return words.say(
                "origin.own_model",
                &[("model", &nucleus_analysis::readable(model.as_bytes()))],
            );
        }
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

/// “yes” or “no”. The quotes tell one answer with a comma in it from two answers.
pub fn choices(words: &Words, choices: &[String]) -> String {
    choices
        .iter()
        .map(|choice| format!("“{choice}”"))
        .collect::<Vec<_>>()
        .join(words.get("constraint.or"))
}

/// Drawn tokens, as they are shown together.
pub fn picks(words: &Words, source: &Source, picks: &[Pick]) -> Vec<String> {
    let rank = |pick: &Pick| if let Pick::Rank(rank) = *pick { Some(rank) } else { None };
    let mut labels = source.labels(&picks.iter().filter_map(rank).collect::<Vec<_>>()).into_iter();
    let name = |pick| rank(pick).and_then(|_| labels.next());
    picks
        .iter()
        .map(name)
        .map(|name| name.unwrap_or_else(|| words.say("draws.unlisted", &[])))
        .collect()
}
