//! The explorer's chart, with only what a section needs around it.

use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::Part;
use crate::views::chart::{ChartCard, Explanation};
use crate::views::lesson::sections::Section;
use crate::views::settings::Sliders;
use crate::views::source::Prompt;
use crate::views::widgets::{Group, Paragraph, Table, TableRow, memo, say};
use nucleus_sampling::Fate;
use nucleus_words::{Words, summary};

fn charted(scenario: Scenario) -> AnyView {
    view! {
        <ChartCard scenario />
        <Explanation scenario sentence=false />
    }
    .into_any()
}

#[component]
pub fn Chart(
    scenario: Scenario,
    /// More controls, beside the sliders.
    #[prop(optional_no_strip)]
    chooser: Option<AnyView>,
    /// Tokens to list beside the chart, where they have no label.
    #[prop(optional)]
    cited: &'static [&'static str],
) -> impl IntoView {
    let table = (!cited.is_empty()).then(|| view! { <Cited scenario cited /> }.into_any());
    view! {
        <Group class="head">
            <Prompt scenario drawn=scenario.params.shows(Part::Draws) />
            <Group class="dials">{chooser} <Sliders scenario /></Group>
        </Group>
        <Group class="shown">{charted(scenario)} {table}</Group>
    }
}

#[component]
pub fn Pair(section: &'static Section, left: Scenario, right: Scenario) -> impl IntoView {
    let side = move |scenario, part| {
        let key = section.key(part);
        let name =
            say(move |words| if words.has(&key) { words.say(&key, &[]) } else { String::new() });
        view! { <Group class="side"><Group class="named"><Paragraph text=name class="name" /><Prompt scenario drawn=false /></Group> {charted(scenario)}</Group> }.into_any()
    };
    view! {
        <Group class="dials"><Sliders scenario=right /></Group>
        <Group class="shown two">{vec![side(left, ".left"), side(right, ".right")]}</Group>
    }
}

/// The favourite, and the tokens that the text cites.
#[component]
fn Cited(scenario: Scenario, cited: &'static [&'static str]) -> impl IntoView {
    let scenario = scenario.throttled();
    let ranks = memo(move || {
        let Some(source) = scenario.source() else { return Vec::new() };
        let rank_of = |token: &&str| {
            (0..source.ranks()).find(|&rank| source.token(rank) == Some(token.as_bytes()))
        };
        [0].into_iter().chain(cited.iter().filter_map(rank_of)).collect::<Vec<_>>()
    });
    let rows = Box::new(move |words: &Words| {
        let Some(analysis) = scenario.analysis() else { return Vec::new() };
        let row = |rank: usize| {
            let row = analysis.row(rank);
            let label = analysis.source.labels(&[rank]).concat();
            let class = if row.fate == Fate::Kept { "is-kept" } else { "is-cut" };
            TableRow::new(
                class,
                vec![label, words.fine_share(row.before), summary::fate(words, row.fate)],
            )
        };
        ranks.get().into_iter().map(row).collect()
    });
    view! { <Table class="by-hand cited" columns=&["token", "probability", "outcome"] rows /> }
}
