//! The main chart with its sliders.

use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::Part;
use crate::views::chart::{ChartCard, Explanation};
use crate::views::settings::Sliders;
use crate::views::widgets::{Group, switch};

#[component]
pub fn ChartWithSliders(
    scenario: Scenario,
    #[prop(optional)] on_choose: Option<Callback<usize>>,
    /// More controls that the chart should stay in sight for.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let explanation = move |sentence| view! { <Explanation scenario sentence /> }.into_any();
    view! {
        <Group class="stage-area pinning">
            <ChartCard scenario on_choose />
            <Sliders scenario />
            {switch(move || scenario.params.shows(Part::Sentence), explanation)}
            {children.map(|children| children())}
        </Group>
    }
}
