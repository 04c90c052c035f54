//! The one component for a text with a distribution at each position.

use super::measures::{Measures, measure};
use super::strip::{Marks, Strip};
use crate::prelude::*;
use crate::state::{Scenario, Sources};
use crate::views::lazy::lazy_view;
use crate::views::widgets::{
    Button, Group, Paragraph, Rich, action, callback, flag, memo, say, t, text, when, with_words,
};
use nucleus_analysis::text::{PredictedText, Word};

/// The strip shows this many words at a time. More would take too long to paint during a drag.
const PAGE: usize = 250;

/// The text, tinted by how much choice the settings leave, and its measures.
#[component]
pub fn TintedText(
    scenario: Scenario,
    shown: Memo<Option<PredictedText>>,
    /// The position that is charted; it may be the one after the last.
    current: Memo<usize>,
    go_to: Callback<usize>,
    /// Controls, under the text.
    children: Children,
) -> impl IntoView {
    let test = move |test: fn(&PredictedText) -> bool| {
        flag(move || shown.read().as_ref().is_some_and(test))
    };
    let (is_written, has_predictions) =
        (test(PredictedText::is_written), test(PredictedText::has_predictions));
    let is_numbered = test(PredictedText::is_numbered);
    let measured = measure(scenario, shown);
    let prose = memo(move || shown.read().as_ref().map(PredictedText::prose).unwrap_or_default());
    let page = memo(move || {
        let prose = prose.read();
        prose
            .partition_point(|word| word.positions.end <= current.get())
            .min(prose.len().saturating_sub(1))
            / PAGE
    });
    let words = memo(move || {
        prose.read().iter().skip(page.get() * PAGE).take(PAGE).cloned().collect::<Vec<Word>>()
    });
    let marks: Memo<Vec<Marks>> = memo(move || {
        let (positions, current) = (measured.positions.read(), current.get());
        let is_measured = has_predictions.get()
            && scenario.throttled().absence().is_none_or(|absence| !absence.is_refusal());
        let marks = |word: &Word| Marks {
            is_current: has_predictions.get() && word.positions.contains(&current),
            ..Marks::of(
                positions.get(word.positions.clone()).filter(|_| is_measured).unwrap_or_default(),
            )
        };
        words.read().iter().map(marks).collect()
    });
    let prompt = move |as_chat: bool| {
        shown
            .read()
            .as_ref()
            .filter(|text| text.is_chat == as_chat)
            .map(|text| text.prompt.to_string())
            .unwrap_or_default()
    };
    let lead = text(move || if page.get() > 0 { "…".into() } else { prompt(false) });
    let key = Box::new(move |words: &nucleus_words::Words| {
        match (has_predictions.get(), is_written.get()) {
            _ if prose.read().is_empty() => Vec::new(),
            (false, _) => words.pieces("text.no_alternatives", &[]),
            (true, false) => words.pieces("text.no_ids", &[]),
            (true, true) if is_numbered.get() => {
                [words.pieces("text.key", &[]), words.pieces("text.no_vocabulary", &[])].concat()
            }
            (true, true) if marks.read().iter().any(|marks| marks.is_unsure) => {
                [words.pieces("text.key", &[]), words.pieces("text.key_unsure", &[])].concat()
            }
            (true, true) => words.pieces("text.key", &[]),
        }
    });
    let page_turn = move |key: &'static str, by: isize| {
        let target = move || {
            Some(prose.read().get(page.get().checked_add_signed(by)? * PAGE)?.positions.start)
        };
        let button = move || {
            view! { <Button label=t(key) class="quiet" on_press=action(move || _ = target().inspect(|&to| go_to.run(to))) /> }.into_any()
        };
        when(move || target().is_some(), button)
    };
    let measures =
        move || view! { <Measures scenario measured is_written current go_to /> }.into_any();
    view! {
        <Group class="text-and-measures">
        <Group class="stack tinted">
            <Paragraph text=text(move || prompt(true)) class="message" />
            <Strip words marks lead on_pick=go_to on_step=callback(move |by| go_to.run(current.get().saturating_add_signed(by))) />
            <Group class="row spread">
                <Rich pieces=key class="hint strip-key" />
                <Group class="row">{vec![page_turn("text.earlier", -1), page_turn("text.later", 1), children()]}</Group>
            </Group>
        </Group>
        {when(move || has_predictions.get(), measures)}
        </Group>
    }
}

/// The text of `scenario`'s source, with the charted position in a key.
#[component]
pub fn TextPanel(scenario: Scenario, sources: Sources) -> impl IntoView {
    let params = scenario.params;
    let shown = memo(move || sources.text(params.get(scenario.example)));
    let count = memo(move || shown.read().as_ref().map_or(1, |text| text.tokens.len().max(1)));
    let current = memo(move || params.get(scenario.position).min(count.get()) - 1);
    let go_to =
        callback(move |index: usize| params.set(scenario.position, index.min(count.get() - 1) + 1));
    let mover = move |key: &'static str, symbol: &'static str, by: isize| {
        let target = move || current.get().saturating_add_signed(by).min(count.get() - 1);
        let (disabled, on_press) =
            (flag(move || target() == current.get()), action(move || go_to.run(target())));
        view! { <Button label=text(move || symbol.into()) name=t(key) disabled on_press /> }
            .into_any()
    };
    let movers = move || {
        let place = say(move |words| {
            words.say(
                "text.position",
                &[("at", &words.count(current.get() + 1)), ("n", &words.count(count.get()))],
            )
        });
        view! {
            {mover("text.previous", "‹", -1)}
            <Paragraph text=place class="hint" role="status" />
            {mover("text.next", "›", 1)}
        }
        .into_any()
    };
    let class = text(move || {
        let has_prompt = params.get(scenario.example).is_passage();
        ["card text-panel", if has_prompt { " prompted" } else { "" }].concat()
    });
    with_words("text", move || {
        view! {
            <div class=class>
                <TintedText scenario shown current go_to>
                    {when(move || shown.read().as_ref().is_some_and(PredictedText::has_predictions), movers)}
                </TintedText>
            </div>
        }
        .into_any()
    })
}

/// The text's panel, if the source has a text. Its code is fetched only then.
#[component]
pub fn TextOrNothing(scenario: Scenario, sources: Sources) -> impl IntoView {
    let panel = move || {
        lazy_view!(|scenario: Scenario, sources: Sources| view! { <TextPanel scenario sources /> })
    };
    when(move || sources.is_text(scenario.params.get(scenario.example)), panel)
}
