//! The headline over the bars and the wall.

use super::drawings;
use super::explanation::about;
use super::in_force::InForce;
use super::saving::SaveButtons;
use super::token_canvas::TokenCanvas;
use crate::prelude::*;
use crate::state::link::{ChartForm, HeightScale, Params, Part, choice, keys};
use crate::state::{Absent, Scenario};
use crate::views::widgets::{
    Button, Group, Options, Paragraph, Segments, action, say, t, text, when,
};
use nucleus_words::summary;

choice! { Look { Bars "bars", Log "log", Wall "wall" } }

#[component]
fn LookSwitch(params: Params) -> impl IntoView {
    let is_wall = move || params.get(keys::CHART) == ChartForm::Wall;
    let bar_form = if is_wall() { ChartForm::Both } else { params.get(keys::CHART) };
    let chosen = move || match params.get(keys::HEIGHTS) {
        _ if is_wall() => Some(Look::Wall),
        HeightScale::Linear => Some(Look::Bars),
        HeightScale::Log => Some(Look::Log),
    };
    let pick = move |look| {
        params.set(keys::CHART, if look == Look::Wall { ChartForm::Wall } else { bar_form });
        params.set(
            keys::HEIGHTS,
            if look == Look::Log { HeightScale::Log } else { HeightScale::Linear },
        );
    };
    view! { <Segments label="look.label" group="look" class="looks" options=Options::new(chosen, pick) /> }
}

#[component]
pub fn ChartCard(
    scenario: Scenario,
    /// Shares its bar scale.
    #[prop(optional_no_strip)]
    partner: Option<Scenario>,
    #[prop(optional_no_strip)] on_choose: Option<Callback<usize>>,
) -> impl IntoView {
    let (params, drawing) = (scenario.params, drawings::bars(scenario, partner));
    let sheet = drawings::sheet(scenario, drawing.clone());
    let absence = say(move |words| match scenario.absence() {
        None => String::new(),
        Some(Absent::Loading) => words.say("load.waiting", &[]),
        Some(Absent::Failed(failure)) => words.message(&failure),
        Some(Absent::Refused(refusal)) => {
            summary::refusal(words, &scenario.engine.get(), &refusal) + words.get("refusal.more")
        }
    });
    let retry = move || {
        view! { <Button label=t("load.retry") on_press=action(move || scenario.retry()) /> }
            .into_any()
    };
    let pointed = RwSignal::new(None);
    let bars = move || {
        let drawing = drawing.clone();
        view! { <TokenCanvas scenario drawing class="main-chart" label="chart.label" pointed on_choose /> }.into_any()
    };
    let wall = move || {
        let drawing = drawings::bricks(scenario);
        view! { <TokenCanvas scenario drawing class="wall" label="wall.label" pointed on_choose /> }
            .into_any()
    };
    let is_wall = move || params.get(keys::CHART) == ChartForm::Wall;
    let pictures =
        text(move || if absence.read().is_empty() { "pictures" } else { "pictures absent" }.into());
    view! {
        <Group class="card chart-card">
            <Group class="chart-head">
                <div class="headline" role="status">
                    <Paragraph text=about(scenario, summary::headline) class="count" />
                    <Paragraph text=about(scenario, summary::held) class="held" />
                </div>
                {when(move || params.shows(Part::Wall), move || view! { <LookSwitch params /> }.into_any())}
            </Group>
            <div class=pictures>
                {when(move || !is_wall(), bars)}
                {when(move || is_wall() || params.shows(Part::Wall), wall)}
                <Group class="absence">
                    <Paragraph text=absence role="status" />
                    {when(move || scenario.can_retry(), retry)}
                </Group>
            </div>
            <InForce scenario />
            <SaveButtons scenario name="nucleus" drawing=sheet />
        </Group>
    }
}
