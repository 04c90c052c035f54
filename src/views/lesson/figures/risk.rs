//! The risk of a long shot, along a text.

use crate::prelude::*;
use crate::views::chart::{Canvas, Drawing};
use crate::views::widgets::{Group, Paragraph, say, t};
use nucleus_analysis::by_hand::running_risk;
use nucleus_charts::{Geometry, risk};
use std::sync::Arc;

#[component]
pub fn RiskChart(
    risks: Memo<Vec<f64>>,
    /// Holds back the curve and the total, which are the answer to a question.
    #[prop(optional_no_strip)]
    veiled: Option<Signal<bool>>,
) -> impl IntoView {
    let is_veiled = move || veiled.is_some_and(|veiled| veiled.get());
    let drawing: Drawing = Arc::new(move |scene| {
        risk::draw(scene, &risks.read(), !is_veiled());
        Some(Geometry::default())
    });
    let headline = say(move |words| match running_risk(&risks.read()).pop() {
        Some(_) if is_veiled() => words.say("risk_chart.headline", &[("whole", "?")]),
        Some(whole) => words.say("risk_chart.headline", &[("whole", &words.percent(whole))]),
        None => words.say("load.waiting", &[]),
    });
    view! {
        <Group class="card chart-card">
            <Paragraph text=headline class="risk-headline" role="status" />
            <Group class="pictures"><Canvas drawing class="main-chart" label=t("risk_chart.label") /></Group>
        </Group>
    }
}
