//! Builds the figure that a section's form names.

use super::charts::{Chart, Pair};
use super::risk::RiskChart;
use super::softmax_steps::SOFTMAX;
use super::stepper::{Method, Stepper};
use super::top_p_steps::TOP_P;
use crate::prelude::*;
use crate::state::link::{Example, keys};
use crate::views::figure::Figure;
use crate::views::generate::{RecordedBeamTree, RunList};
use crate::views::lesson::exhibit::Exhibit;
use crate::views::lesson::numbers::prose;
use crate::views::lesson::quiz::Vote;
use crate::views::lesson::sections::Form;
use crate::views::settings::Sliders;
use crate::views::widgets::{Group, Options, Paragraph, Segments, flag, memo, say, t, text};
use nucleus_sampling::Engine;

pub fn method_of(form: Form) -> Option<&'static Method> {
    match form {
        Form::TopPSteps => Some(&TOP_P),
        Form::SoftmaxSteps => Some(&SOFTMAX),
        _ => None,
    }
}

/// A section's recorded texts.
#[component]
pub fn Runs(
    exhibit: Exhibit,
    /// For a slide, which has no room to say what beam search is.
    #[prop(optional)]
    without_beam: bool,
) -> impl IntoView {
    let runs = memo(move || {
        let mut runs = exhibit.runs();
        runs.retain(|run| !without_beam || run.beam_tree.is_empty());
        runs
    });
    let brief = exhibit.section.runs.is_some_and(|(file, _)| file == "facts");
    view! {
        <Group class="card stack recorded">
            <RunList runs brief />
            <Paragraph text=t("runs.recorded") class="hint" />
        </Group>
    }
}

fn risk(exhibit: Exhibit, vote: Option<Vote>) -> AnyView {
    let Exhibit { scenario, sources, risks, .. } = exhibit;
    let example = scenario.params.get(keys::EXAMPLE);
    let request =
        text(move || sources.text(example).map(|text| text.prompt.to_string()).unwrap_or_default());
    let origin = say(move |words| {
        let model = scenario.source().and_then(|source| source.model());
        model.map_or(String::new(), |model| {
            words.say("risk.origin", &[("model", model.short_name())])
        })
    });
    view! {
        <Group class="head">
            <Group class="source">
                <Paragraph text=request class="message" />
                <Paragraph text=origin class="hint origin" />
            </Group>
            <Group class="dials"><Sliders scenario /></Group>
        </Group>
        {prose(exhibit, ".meaning", "hint")}
        <Group class="shown"><RiskChart risks veiled=vote.map(|vote| flag(move || vote.is_open())) /></Group>
    }
    .into_any()
}

#[component]
pub fn SectionFigure(
    exhibit: Exhibit,
    #[prop(optional_no_strip)] vote: Option<Vote>,
) -> impl IntoView {
    let Exhibit { section, sources, scenario, step, .. } = exhibit;
    let chart = |chooser, cited| view! { <Chart scenario chooser cited /> }.into_any();
    let choosing = |label, group, options| {
        chart(Some(view! { <Segments label group options /> }.into_any()), &[])
    };
    let content = match (section.form, method_of(section.form), exhibit.other) {
        (_, Some(method), _) => view! { <Stepper method scenario step /> }.into_any(),
        (_, _, Some(left)) => view! { <Pair section left right=scenario /> }.into_any(),
        (Form::ChartOfExamples, ..) => {
            let options = Options::of_key(scenario.params, keys::EXAMPLE);
            choosing(
                "examples.label",
                "example",
                options.among(|| vec![Example::Peaked, Example::Flat]),
            )
        }
        (Form::ChartOfEngines, ..) => {
            let options = Options::of_key(scenario.params, keys::ENGINE);
            choosing(
                "engines.label",
                "engine",
                options.among(|| vec![Engine::TEXTBOOK, Engine::LLAMA_CPP]),
            )
        }
        (Form::ChartCiting(cited), ..) => chart(None, cited),
        (Form::Map, ..) => view! { <Figure scenario sources /> }.into_any(),
        (Form::BeamTree, ..) => {
            let shows_repeat = vote.map(|vote| flag(move || !vote.is_open()));
            view! { <RecordedBeamTree recordings=sources.recordings shows_repeat /> }.into_any()
        }
        (Form::Risk, ..) => risk(exhibit, vote),
        _ => chart(None, &[]),
    };
    view! { <Group class="figure stack exhibit">{content}</Group> }
}
