//! What the settings do along a text, in words.

use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::keys;
use crate::state::text::Measured;
use crate::views::widgets::{Button, Fold, Group, Paragraph, action, memo, say, t, text, when};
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
        view! { <Button label=t("text.next_cut") on_press=to_next /> }.into_any()
    };
    let has_cut =
        move || measured.report.read().as_ref().is_some_and(|report| report.measures.cut.low > 0);
    let cut = move || {
        view! {
            <Group class="row cut-row">
                <Paragraph text=about(Box::new(|words, report| worded::cut(words, report.measures.cut))) class="cut-count" />
                {when(has_cut, jump)}
            </Group>
        }
        .into_any()
    };
    let unshaped = say(move |words| {
        if scenario.params.is_shaped() { words.say("text.unshaped", &[]) } else { String::new() }
    });
    let caveats = move |words: &Words, report: &Report| {
        worded::caveats(words, report, scenario.params.get(keys::LONG_SHOT))
    };
    view! {
        <div class="measures" aria-busy=text(move || measured.is_stale.get().to_string())>
            <Paragraph text=about(Box::new(worded::forced)) class="text-sentence" />
            {when(move || is_written.get(), cut)}
            <Paragraph text=unshaped class="hint" />
            <Fold title="text.more">
                <Paragraph text=about(Box::new(worded::sentence)) />
                <Paragraph text=about(Box::new(caveats)) class="hint" />
            </Fold>
        </div>
    }
}
