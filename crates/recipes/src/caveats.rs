//! Where copied code does not do what the screen shows.

use crate::target::Target;
use nucleus_sampling::decoding::Plan;
use nucleus_sampling::{Engine, Outcome, Stage};
use nucleus_words::{Words, summary};

/// The stages that `plan` runs, in order, of those that `other` has on too.
fn running(plan: &Plan, other: &Plan) -> Vec<Stage> {
    plan.engine.running(&plan.settings).filter(|&stage| other.settings.is_on(stage)).collect()
}

/// The names of what is on in `shown`, and not in `real`.
fn left_out(words: &Words, shown: &Plan, real: &Plan) -> Vec<String> {
    let stages = Stage::ALL
        .iter()
        .filter(|&&stage| shown.settings.is_on(stage) && !real.settings.is_on(stage));
    let (here, there) = (shown.penalties, real.penalties);
    let others = [
        (here.repetition != there.repetition, "slider.repetition_penalty"),
        (here.frequency != there.frequency, "slider.frequency_penalty"),
        (here.presence != there.presence, "slider.presence_penalty"),
        (shown.choices != real.choices, "code.choices"),
    ];
    let others =
        others.into_iter().filter(|other| other.0).map(|other| words.get(other.1).to_lowercase());
    stages.map(|&stage| summary::stage(words, stage)).chain(others).collect()
}

/// The catalogue's keys for the rules that differ and are in use.
fn other_rules(target: Target, shown: &Plan, real: &Plan) -> Vec<&'static str> {
    let (settings, penalties) = (&real.settings, real.penalties);
    let both = |first, second| settings.is_on(first) && settings.is_on(second);
    let is_joint = |engine: &Engine| engine.joint_top_k_top_p && both(Stage::TopK, Stage::TopP);
    let is_reordered = running(shown, real) != running(real, shown)
        || is_joint(&shown.engine) != is_joint(&real.engine);
    let (here, there) = (shown.engine.penalties, real.engine.penalties);
    let counts = penalties.frequency != 0.0 || penalties.presence != 0.0;
    let is_llama = target == Target::LlamaCpp;
    let rules = [
        (is_reordered && settings.temperature > 0.0, "code.order"),
        (
            penalties.repetition != 1.0 && here.repetition != there.repetition
                || counts && here.counts != there.counts,
            "code.window",
        ),
        (penalties.repetition > there.most_repetition, "code.repetition_refused"),
        (
            real.engine.is_taken_over(settings) && !shown.engine.is_taken_over(settings),
            "idle.mirostat",
        ),
        (is_llama && !real.choices.is_empty(), "code.late_grammar"),
        (is_llama && both(Stage::TopNSigma, Stage::Typical), "engines.masked_typical"),
    ];
    rules.into_iter().filter(|rule| rule.0).map(|rule| rule.1).collect()
}

impl Target {
    /// Sentences on how the [code](Self::code) differs from `shown`. `apply` gives what a plan
    /// keeps of the distribution on the screen.
    pub fn caveats(
        self,
        words: &Words,
        shown: &Plan,
        apply: &dyn Fn(&Plan) -> Option<Outcome>,
    ) -> Vec<String> {
        let (real, name) = (self.plan(shown), summary::engine(words, self.engine()));
        let say =
            |key, values: &[(&str, &str)]| words.say(key, &[values, &[("engine", &name)]].concat());
        let mut caveats: Vec<String> =
            other_rules(self, shown, &real).into_iter().map(|key| say(key, &[])).collect();
        // Where Mirostat takes over, that is the reason, and it has been given.
        let lacked = left_out(words, shown, &real)
            .into_iter()
            .filter(|_| !real.engine.is_taken_over(&real.settings));
        caveats.extend(lacked.map(|what| say("idle.lacked", &[("stage", &what)])));

        let here = apply(shown);
        let vocabulary = here.as_ref().and_then(|outcome| outcome.distribution().vocabulary());
        if let Err(refusal) = real.engine.read(&real.settings, vocabulary) {
            caveats.push(summary::refusal(words, &real.engine, &refusal));
        }
        // What a hosted API would keep is not ours to say.
        let Some((here, there)) = here.zip(apply(&real)).filter(|_| self != Self::OpenAi) else {
            return caveats;
        };
        if here.band() != there.band() {
            let with_our_ties = Plan {
                engine: Engine { keeps_ties: shown.engine.keeps_ties, ..real.engine },
                ..real.clone()
            };
            let is_ties =
                apply(&with_our_ties).is_some_and(|outcome| outcome.band() == here.band());
            let key = match is_ties {
                true => "code.ties",
                false if here.size() == there.size() => "code.keeps_others",
                false => "code.keeps",
            };
            caveats.push(say(
                key,
                &[("there", &words.tokens(there.size())), ("here", &words.size(here.size()))],
            ));
        }
        caveats
    }
}
