//! Whole texts, each with how it was decoded.

use crate::prelude::*;
use crate::state::link::keys;
use crate::views::text::{Marks, Strip};
use crate::views::widgets::{Group, Paragraph, Rich, list, memo, say};
use nucleus_analysis::text::{Word, prose};
use nucleus_data::{Request, Run};
use nucleus_sampling::Stage;
use nucleus_sampling::decoding::Strategy;
use nucleus_words::{Words, summary};

fn title(words: &Words, request: &Request) -> String {
    let settings = &request.settings;
    let named = |stage| {
        format!("{} {}", words.of("slider", Stage::name(stage)), words.setting(settings, stage))
    };
    let mut parts: Vec<String> = match request.strategy {
        Strategy::Greedy => vec![words.say("runs.greedy", &[])],
        Strategy::Beam { width } => vec![words.say("runs.beam", &[("n", &words.count(width))])],
        Strategy::Sample => Stage::ALL
            .iter()
            .copied()
            .filter(|&stage| stage != Stage::Temperature && settings.is_on(stage))
            .map(named)
            .collect(),
    };
    if parts.is_empty() {
        parts.push(words.say("runs.pure", &[]));
    }
    if request.strategy == Strategy::Sample {
        let temperature = format!(
            "{} {}",
            summary::stage(words, Stage::Temperature),
            words.decimal(settings.temperature)
        );
        parts.extend(settings.is_on(Stage::Temperature).then_some(temperature));
        parts.push(words.say("runs.seed", &[("n", &request.seed.to_string())]));
    }
    let penalties = request.penalties;
    for (key, value, off) in [
        (keys::REPETITION, penalties.repetition, 1.0),
        (keys::FREQUENCY, penalties.frequency, 0.0),
        (keys::PRESENCE, penalties.presence, 0.0),
    ] {
        parts.extend((value != off).then(|| {
            format!(
                "{} {}",
                words.of("slider", &key.any().name()).to_lowercase(),
                words.decimal(value)
            )
        }));
    }
    parts.extend((!request.choices.is_empty()).then(|| {
        words.say("runs.constrained", &[("choices", &summary::choices(words, &request.choices))])
    }));
    parts.join(" · ")
}

/// An answer stands alone; a continuation needs its prompt.
fn lead(_: &Words, Run { request, .. }: &Run) -> String {
    if request.model.chat_template.is_some() { String::new() } else { request.prompt.clone() }
}

fn measures(words: &Words, run: &Run) -> String {
    let values = [
        ("perplexity", &*words.fixed(run.perplexity, 1)),
        ("repeated", &words.percent(run.repetition_rate)),
    ];
    words.say("runs.measures", &values)
}

#[component]
pub fn RunList(
    runs: Memo<Vec<Run>>,
    /// Leaves out the prompt and the measures, for short answers.
    #[prop(optional)]
    brief: bool,
) -> impl IntoView {
    let card = move |index: usize| {
        let describe = move |describe: fn(&Words, &Run) -> String| {
            say(move |words| {
                runs.read().get(index).map(|run| describe(words, run)).unwrap_or_default()
            })
        };
        let words = memo(move || {
            runs.read()
                .get(index)
                .map(|run| prose(run.tokens.iter().map(|token| &*token.bytes)))
                .unwrap_or_default()
        });
        let marks = memo(move || {
            let runs = runs.read();
            let marks = |word: &Word| {
                let tokens = runs
                    .get(index)
                    .and_then(|run| run.tokens.get(word.positions.clone()))
                    .unwrap_or_default();
                Marks {
                    is_repeated: tokens.iter().any(|token| token.repeated),
                    is_marked: tokens
                        .iter()
                        .any(|token| token.step.tail && token.step.kept.is_some()),
                    ..Marks::default()
                }
            };
            words.read().iter().map(marks).collect()
        });
        view! {
            <Group class="run">
                <Paragraph text=describe(|words, run| title(words, &run.request)) class="name" />
                <Strip words marks lead=describe(if brief { |_, _| "…".into() } else { lead }) />
                <Paragraph
                    text=describe(if brief { |_, _| String::new() } else { measures })
                    class="hint"
                />
            </Group>
        }
        .into_any()
    };
    view! {
        <Group class=if brief {
            "runs brief"
        } else {
            "runs"
        }>{list(move || runs.read().len(), card)}</Group>
        <Rich
            pieces=Box::new(move |words| {
                if brief || runs.read().is_empty() { Vec::new() } else { words.pieces("runs.key", &[]) }
            })
            class="hint strip-key"
        />
    }
}
