//! The sentence under the chart: what is kept, what is cut, and which filter decided.

use crate::catalogue::{Piece, Words};
use crate::summary;
use nucleus_analysis::Analysis;
use nucleus_sampling::{Outcome, Size, Span, Stage, SumBasis, Toss};

pub fn sentence(words: &Words, analysis: &Analysis) -> Vec<Piece> {
    let outcome = &analysis.outcome;
    let strict = analysis.without_ties();
    let ruled = strict.as_ref().map_or(outcome, |strict| &strict.outcome);
    let cut = analysis.cut_count();
    let values = [
        ("kept", &*words.tokens(outcome.size())),
        ("engine", &summary::engine(words, outcome.engine())),
        ("cut", &words.tokens(Size::exactly(cut.unwrap_or(0)))),
        ("lost", &words.share(analysis.cut_mass())),
    ];
    let mut pieces = Vec::new();
    let ending = match ruled.deciding_stage() {
        None if outcome.toss().is_some() => "sentence.cut_sometimes",
        None if analysis.source.has_masked() => "sentence.nothing_more_cut",
        None => "sentence.nothing_cut",
        Some(decider) => {
            pieces = rule(words, ruled, decider);
            if strict.is_some() {
                pieces.extend(words.pieces("sentence.ties", &values));
            }
            match cut {
                _ if decider == Stage::Temperature => "sentence.never_picked",
                Some(0) => "sentence.none_cut",
                Some(_) => "sentence.cut",
                None => "sentence.cut_unlisted",
            }
        }
    };
    [pieces, words.pieces(ending, &values), heat(words, analysis), asides(words, analysis)].concat()
}

/// "Top-p keeps 969 tokens, the fewest that add up to 90%"
fn rule(words: &Words, outcome: &Outcome, decider: Stage) -> Vec<Piece> {
    let (engine, settings) = (outcome.engine(), outcome.settings());
    let mut share = words.exact_percent(settings.get(decider).min(1.0));
    if engine.must_exceed.contains(&decider) {
        share = words.say("number.more_than", &[("n", &share)]);
    }
    let given = outcome.stages().iter().find(|result| result.stage == decider);
    let SumBasis { unheated, of_rest } = outcome.sum_basis();
    let name = match decider {
        Stage::TopP if settings.top_p == 0.0 => "top_p_zero",
        Stage::TopP if of_rest && unheated => "top_p_of_rest_unheated",
        Stage::TopP if of_rest => "top_p_of_rest",
        Stage::TopP if unheated => "top_p_unheated",
        Stage::MinP if settings.temperature != 1.0 && !engine.is_heated_at(decider) => {
            "min_p_unheated"
        }
        _ => decider.name(),
    };
    let values = [
        ("kept", &*words.tokens(outcome.size())),
        ("value", &words.setting(settings, decider)),
        ("share", &share),
        ("given", &words.size(given.map_or(outcome.size_before(), |result| result.given.size()))),
    ];
    words.pieces(&["sentence.", name].concat(), &values)
}

/// What the temperature has to do with the count.
fn heat(words: &Words, analysis: &Analysis) -> Vec<Piece> {
    let (outcome, settings) = (&analysis.outcome, analysis.outcome.settings());
    let is_plain = settings.is_on(Stage::Temperature) && !settings.is_on(Stage::DynamicTemperature);
    let Some(decider) = outcome.deciding_stage().filter(|_| is_plain && settings.temperature > 0.0)
    else {
        return Vec::new();
    };
    let unheated = Analysis::new(
        analysis.source.clone(),
        outcome.engine(),
        &settings.without(Stage::Temperature),
    );
    let size = unheated.map_or(outcome.size(), |unheated| unheated.outcome.size());
    let key = match size == outcome.size() {
        true if outcome.engine().is_heated_at(decider) => return Vec::new(),
        true => "aside.heated_after",
        false if settings.temperature > 1.0 => "aside.evened",
        false => "aside.sharpened",
    };
    words.pieces(key, &[("value", &words.decimal(settings.temperature)), ("n", &words.size(size))])
}

/// Sentences on the samplers that change the chances without cutting for good.
fn asides(words: &Words, Analysis { source, outcome }: &Analysis) -> Vec<Piece> {
    let penalised = summary::penalised(words, source, "aside");
    let mut pieces = Vec::from_iter(penalised.map(|text| Piece { text, target: String::new() }));
    if outcome.settings().is_on(Stage::DynamicTemperature) {
        let Span { low, high } = outcome.temperature();
        let mut ends = vec![words.fixed(low, 2), words.fixed(high, 2)];
        ends.dedup();
        pieces.extend(words.pieces("aside.dynatemp", &[("value", &ends.join("–"))]));
    }
    if outcome.settings().is_on(Stage::Smoothing) && outcome.size().high > 1 {
        pieces.extend(words.pieces("aside.smoothing", &[]));
    }
    if let Some(Toss { chance, cut, .. }) = outcome.toss() {
        let values = [
            ("share", &*words.exact_percent(*chance)),
            ("tokens", &words.tokens(Size::exactly(cut.len()))),
            ("token", &source.labels(&[cut.start])[0]),
            ("chance", &words.fine_share(outcome.after(cut.start))),
        ];
        pieces.extend(words.pieces("aside.xtc", &values));
    }
    pieces
}

#[cfg(test)]
mod tests {
    use crate::fixtures::{analysis, example, preview, words};
    use nucleus_analysis::made_up::{Shape, source};
    use nucleus_analysis::{Analysis, Prefix};
    use nucleus_sampling::decoding::{Plan, Strategy};
    use nucleus_sampling::{Engine, Settings, Stage};

    #[test]
    fn it_names_what_a_sampler_did_without_cutting() {
        let cases = [
            ("coin", Stage::Dry, "takes “heads” from"),
            (
                "coin",
                Stage::NoRepeatNgram,
                "49,151 tokens still allowed can be drawn. “heads” is ruled out",
            ),
            ("two-answers", Stage::Xtc, "gives “Canberra” a chance of 36.0%"),
        ];
        for (name, stage, expected) in cases {
            let plan =
                Plan { settings: Settings::OFF.only(stage), ..Plan::new(Strategy::Sample, 1) };
            let (raw, prefix) = (example(name), Prefix::of_preview(&preview(name)));
            let ready = plan.prepare(&raw, &raw.distribution, prefix.context()).unwrap();
            let pieces =
                super::sentence(&words("en"), &analysis(&raw.prepared(ready), &plan.settings));
            let said: String = pieces.into_iter().map(|piece| piece.text).collect();
            assert!(said.contains(expected), "{said}");
        }
    }

    #[test]
    fn it_is_true_at_ties_at_edges_and_to_the_last_digit() {
        let p = |top_p| Settings { top_p, ..Settings::OFF };
        let cases = [
            (Shape::Six, "textbook", p(0.8), "3 tokens, the fewest that add up to 80%;"),
            (Shape::Six, "sglang", p(0.8), "4 tokens, the fewest that add up to more than 80%;"),
            (
                Shape::Six,
                "textbook",
                Settings { temperature: 2.0, ..p(0.8) },
                "only 3 would be kept at temperature 1",
            ),
            (Shape::Six, "textbook", p(0.9055), "add up to 90.55%;"),
            (Shape::Six, "textbook", p(0.0), "Top-p 0 keeps 1 token, since one must be left;"),
            (Shape::Six, "textbook", Settings { min_p: 0.12345, ..p(1.0) }, "at least 12.345% of"),
            (
                Shape::Six,
                "llama.cpp",
                Settings { top_k: 3, temperature: 2.0, ..p(0.6) },
                "2 tokens of the 3 that earlier filters left: the fewest that add up to 60% of what those \
                 held before temperature; the rest, 4 tokens holding 50.4%, can never be drawn. \
                 Temperature 2 comes after the cut",
            ),
            (
                Shape::Uniform,
                "transformers",
                Settings { top_k: 3, ..p(1.0) },
                "Top-k 3 keeps 3 tokens from the top, whatever the probabilities. Transformers also \
                 keeps tied tokens, which makes 12 tokens; so nothing is cut.",
            ),
            (
                Shape::Uniform,
                "mlx-lm",
                p(0.5),
                "6 tokens, the fewest that add up to 50%. mlx-lm also",
            ),
        ];
        for (shape, engine, settings, expected) in cases {
            let (source, engine) = (source(shape, "", "").unwrap(), Engine::named(engine).unwrap());
            let analysis = Analysis::new(source, &engine, &settings).unwrap();
            let pieces = super::sentence(&words("en"), &analysis);
            let said: String = pieces.into_iter().map(|piece| piece.text).collect();
            assert!(said.contains(expected), "{said}");
        }
    }
}
