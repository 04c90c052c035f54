//! The headline over the main chart.

use super::explanation::about;
use super::main_chart::{MainChart, drawing};
use super::saving::SaveButtons;
use crate::state::{Absent, Scenario};
use crate::views::widgets::{Button, Group, Paragraph, action, say, t, when};
use leptos::prelude::*;
use nucleus_words::summary;

#[component]
pub fn ChartCard(
    scenario: Scenario,
    /// Shares its bar scale.
    #[prop(optional_no_strip)]
    partner: Option<Scenario>,
    #[prop(optional_no_strip)] on_choose: Option<Callback<usize>>,
) -> impl IntoView {
    let drawing = drawing(scenario, partner);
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
    let (shown, saved) = (drawing.clone(), drawing);
    view! {
        <Group class="card chart-card">
            <div class="headline" role="status">
                <Paragraph text=about(scenario, summary::headline) class="count" />
                <Paragraph text=about(scenario, summary::held) class="held" />
            </div>
            <MainChart scenario drawing=shown on_choose />
            <Group class="absence">
                <Paragraph text=absence role="status" />
                {when(move || scenario.can_retry(), retry)}
            </Group>
            <SaveButtons scenario name="nucleus" drawing=saved />
        </Group>
    }
}
