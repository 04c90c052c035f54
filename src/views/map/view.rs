//! The map, with the texts or the chart that belong to its point.

use super::canvas::MapCanvas;
use super::choices::{Choices, OtherSamplers};
use super::picture::Picture;
use super::texts::RecordedTexts;
use crate::prelude::*;
use crate::state::link::{Choice, Example, Layout, MapMeasure, Part, keys};
use crate::state::map::{self, MappedText};
use crate::state::{Absent, Scenario, Sources};
use crate::views::chart::{Canvas, ChartCard, Drawing, Explanation, InForce, SaveButtons, about};
use crate::views::settings::Sliders;
use crate::views::widgets::{
    Button, Fold, Group, Paragraph, action, memo, say, switch, t, text, when, with_words,
};
use nucleus_analysis::map::{Grid, RecordedMap, Region};
use nucleus_analysis::text::PredictedText;
use nucleus_charts::tile_map::{RecordedMeasure, TextMeasure};
use nucleus_charts::{Geometry, growth};
use nucleus_sampling::{Settings, Stage};
use nucleus_words::summary;
use std::sync::Arc;

fn of_text(measure: MapMeasure) -> Option<TextMeasure> {
    match measure {
        MapMeasure::Single => Some(TextMeasure::Forced),
        MapMeasure::Choices => Some(TextMeasure::Choices),
        MapMeasure::LongShot => Some(TextMeasure::LongShot),
        MapMeasure::Cut => Some(TextMeasure::Cut),
        MapMeasure::Median => Some(TextMeasure::Median),
        MapMeasure::Position | MapMeasure::Repetition | MapMeasure::Perplexity => None,
    }
}

#[component]
fn Growth(scenario: Scenario, grid: RwSignal<Option<Arc<Grid>>>) -> impl IntoView {
    let drawing: Drawing = Arc::new(move |scene| {
        growth::draw(scene, &*grid.get()?, &scenario.settings.get());
        Some(Geometry::default())
    });
    let saved = drawing.clone();
    view! {
        <Group class="growth-card">
            <Canvas drawing class="growth" label=t("growth.title") />
            <Paragraph text=t("growth.hint") class="hint" />
            <SaveButtons scenario name="nucleus-growth" drawing=saved title="growth.heading" />
        </Group>
    }
}

#[component]
fn Maps(scenario: Scenario, sources: Sources) -> impl IntoView {
    let (params, throttled) = (scenario.params, scenario.throttled());
    let whole = memo(move || {
        let text = sources.text(params.get(keys::EXAMPLE));
        text.filter(|text| text.tokens.len() > 1 && text.has_predictions())
    });
    let has_recordings = memo(move || {
        params.get(keys::EXAMPLE) == Example::Flat && params.get(keys::AXIS).0 == Stage::TopP
    });
    let offered = memo(move || {
        let is_offered = |measure: &MapMeasure| match measure {
            MapMeasure::Position => true,
            MapMeasure::Cut => whole.read().as_ref().is_some_and(PredictedText::is_written),
            _ if measure.is_recorded() => has_recordings.get(),
            _ => whole.read().is_some(),
        };
        MapMeasure::ALL.iter().copied().filter(is_offered).collect::<Vec<_>>()
    });
    let measure = memo(move || {
        let asked = params.get(keys::MEASURE);
        if offered.read().contains(&asked) { asked } else { MapMeasure::Position }
    });

    let grid = map::follow(throttled);
    let mapped =
        MappedText::follow(throttled, memo(move || of_text(measure.get()).and(whole.get())));
    let recorded = memo(move || {
        let texts =
            has_recordings.get().then(|| sources.recordings.decoded("texts/grid.bin".into()));
        Some(Arc::new(RecordedMap::new(texts?.ready()?)))
    });
    let picture = Signal::derive(move || match measure.get() {
        MapMeasure::Position => grid.get().map(Picture::Position),
        MapMeasure::Repetition => {
            Some(Picture::Recorded(recorded.get()?, RecordedMeasure::Repetition))
        }
        MapMeasure::Perplexity => {
            Some(Picture::Recorded(recorded.get()?, RecordedMeasure::Perplexity))
        }
        other => Some(Picture::Text(mapped.map.get()?, of_text(other)?)),
    });
    let drawing: Drawing =
        Arc::new(move |scene| Some(picture.get()?.draw(scene, &|| scenario.settings.get())));

    let pointed = RwSignal::new(None);
    let pointed_at =
        move |picture: &Picture| pointed.get().filter(|&place| picture.axes().holds(place));
    let quoted = memo(move || {
        let pointed = picture.get().and_then(|picture| {
            Some(picture.axes().settings(&Settings::OFF, pointed_at(&picture)?))
        });
        Some(recorded.get()?.nearest(&pointed.unwrap_or_else(|| throttled.settings.get())))
    });
    let readout = say(move |words| match (picture.get(), mapped.progress.get()) {
        (_, Some(share)) => {
            words.say("map.measuring", &[("share", &words.percent((share * 20.0).floor() / 20.0))])
        }
        (None, _) => match scenario.absence() {
            Some(Absent::Failed(failure)) => words.message(&failure),
            _ => words.say("load.waiting", &[]),
        },
        (Some(picture), _) => match (pointed_at(&picture), &picture) {
            // Its texts are beside it.
            (_, Picture::Recorded(..)) => String::new(),
            (Some(place), _) => picture.describe(words, place),
            (None, Picture::Text(..)) => {
                picture.describe(words, picture.marker(&throttled.settings.get()).place)
            }
            (None, Picture::Position(_)) => match throttled.absence() {
                Some(Absent::Refused(why)) => summary::refusal(words, &scenario.engine.get(), &why),
                _ => words.say("map.hint", &[]),
            },
        },
    });
    let meaning = say(move |words| {
        let values = [
            ("limit", &*words.exact_percent(params.get(keys::LONG_SHOT))),
            ("loops", &words.percent(Region::LOOPS_ABOVE)),
            ("salad", &words.decimal(Region::SALAD_ABOVE)),
        ];
        match measure.get() {
            MapMeasure::Position => String::new(),
            measure => {
                let rest = if measure.is_recorded() {
                    "measure_note.regions"
                } else {
                    "measure_note.along"
                };
                [
                    words.say(&["measure_note.", measure.name()].concat(), &values),
                    words.say(rest, &values),
                ]
                .join(" ")
            }
        }
    });
    let title = move || match measure.get() {
        MapMeasure::Position => "map.title",
        measure if measure.is_recorded() => "map.title_recorded",
        _ => "map.title_text",
    };
    let saved = drawing.clone();
    let save = move |title: &'static str| {
        view! { <SaveButtons scenario name="nucleus-map" drawing=saved.clone() title /> }.into_any()
    };
    let texts = move |map: Option<Arc<RecordedMap>>| {
        let place = memo(move || quoted.get().unwrap_or_default());
        map.map(|map| view! { <RecordedTexts map place /> }).into_any()
    };
    let is_of_one_token = move || params.layout == Layout::Page || !measure.get().is_recorded();
    let headline = move || {
        view! { <div class="headline" role="status"><Paragraph text=about(scenario, summary::headline) class="count" /></div> }.into_any()
    };
    let retry = move || {
        view! { <Button label=t("load.retry") on_press=action(move || scenario.retry()) /> }
            .into_any()
    };
    let one_token = move || {
        let is_asked_for = move || params.get(keys::SHOW).has(Part::Wall);
        let chart = move |open| {
            view! { <Fold title="map.chart" class="card" open><ChartCard scenario /></Fold> }
                .into_any()
        };
        view! {
            {switch(is_asked_for, chart)}
            <Fold title="growth.heading" class="card"><Growth scenario grid /></Fold>
        }
        .into_any()
    };
    let quoted = memo(move || Some(recorded.get()?.axes.settings(&Settings::OFF, quoted.get()?)));
    let class = text(move || {
        ["map-view sidebar-layout", if has_recordings.get() { " quoting" } else { "" }].concat()
    });
    view! {
        <div class=class>
            <div class="card map-card" aria-busy=text(move || mapped.progress.read().is_some().to_string())>
                {when(is_of_one_token, headline)}
                <Choices scenario offered measure />
                <MapCanvas scenario picture drawing pointed quoted />
                <Paragraph text=readout class="map-readout" />
                {when(move || scenario.can_retry(), retry)}
                <Paragraph text=meaning class="hint" />
                {when(move || !measure.get().is_recorded(), move || view! { <OtherSamplers scenario /><InForce scenario /><Explanation scenario sentence=false /> }.into_any())}
                {switch(title, save)}
            </div>
            <Group class="sidebar">
                <Sliders scenario />
            </Group>
            {switch(move || recorded.get(), texts)}
            {when(is_of_one_token, one_token)}
        </div>
    }
}

#[component]
pub fn Map(scenario: Scenario, sources: Sources) -> impl IntoView {
    with_words("text", move || view! { <Maps scenario sources /> }.into_any())
}
