//! The measures that the element's `summary()` gives, from code that is fetched when first needed.

use crate::state::lazy::lazy_task;
use crate::state::link::keys;
use crate::state::text::finish;
use crate::state::{Scenario, Sources};
use nucleus_analysis::sweep::{Report, Sweep};
use nucleus_analysis::text::PredictedText;
use nucleus_data::Message;

type Answer = Result<Report, Message>;

/// A source of one position counts as a text of one token.
async fn measure_now(scenario: Scenario, sources: Sources) -> Answer {
    let params = scenario.params;
    let single = || Some(PredictedText::of_one(scenario.source()?.distribution));
    let text = sources.text(params.get(scenario.example)).or_else(single);
    let (text, settings) =
        (text.ok_or(Message::new("own.missing"))?, vec![scenario.settings.get()]);
    let mut sweep = Sweep::new(text, scenario.engine.get(), settings, params.get(keys::LONG_SHOT));
    finish(&mut sweep, &mut |_, _| true).await;
    sweep.reports.remove(0).map_err(|_| Message::new("refusal.summary"))
}

pub async fn text_report(scenario: Scenario, sources: Sources) -> Answer {
    lazy_task!(|scenario: Scenario, sources: Sources| -> Report {
        measure_now(scenario, sources).await
    })
    .await
}
