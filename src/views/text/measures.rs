//! What the settings do along a text, in words.

use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::keys;
use crate::state::text::Measured;
use crate::views::widgets::{Button, Group, Paragraph, action, flag, memo, say, t, text, when};
use nucleus_analysis::sweep::Report;
use nucleus_analysis::text::PredictedText;
use nucleus_words::{Words, text as worded};

type Describe = Box<dyn Fn(&Words, &Report) -> String + Send + Sync>;

/// Follows `text` under the settings of `scenario`.
pub fn measure(scenario: Scenario, text: Memo<Option<PredictedText>>) -> Measured {
    let long_shot = move || scenario.params.get(keys::LONG_SHOT);
    Measured::follow(memo(move || {
        Some((text.get()?, scenario.engine.get(), scenario.settings.get(), long_shot()))
    }))
}

#[component]
pub fn Measures(
    scenario: Scenario,
    measured: Measured,
    /// Whether the text's own tokens are known.
    is_written: Signal<bool>,
    current: Memo<usize>,
    go_to: Callback<usize>,
) -> impl IntoView {
    let about = move |describe: Describe| {
        say(move |words| {
            measured
                .report
                .read()
                .as_ref()
                .map(|report| describe(words, report))
                .unwrap_or_default()
        })
    };
    let jump = move || {
        let to_next = action(move || {
            let positions = measured.positions.get();
            let after = (0..positions.len()).cycle().skip(current.get() + 1).take(positions.len());
            after
                .into_iter()
                .find(|&index| positions[index].is_cut())
                .inspect(|&index| go_to.run(index));
        });
        let disabled = flag(move || {
            measured.report.read().as_ref().is_none_or(|report| report.measures.cut.low == 0)
        });
        view! { <Button label=t("text.next_cut") on_press=to_next disabled /> }.into_any()
    };
    let cut = move || {
        view! {
            <Group class="row cut-row">
                <Paragraph text=about(Box::new(|words, report| worded::cut(words, report.measures.cut))) class="cut-count" />
                {jump()}
            </Group>
        }
        .into_any()
    };
    let caveats = about(Box::new(move |words, report| {
        let params = scenario.params;
        let unshaped = if params.is_shaped() { words.get("text.unshaped") } else { "" };
        [&worded::caveats(words, report, params.get(keys::LONG_SHOT)), unshaped].join(" ")
    }));
    view! {
        <div class="measures" aria-busy=text(move || measured.is_stale.get().to_string())>
            <Paragraph text=about(Box::new(worded::sentence)) class="text-sentence" />
            {when(move || is_written.get(), cut)}
            <Paragraph text=caveats class="hint" />
        </div>
    }
}
