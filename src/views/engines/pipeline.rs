//! The stages in order, with the count that each leaves, and buttons to reorder them.

use crate::state::Scenario;
use crate::state::link::keys;
use crate::views::chart::about;
use crate::views::widgets::{Button, Group, Paragraph, action, flag, memo, say, t, text, when};
use leptos::prelude::*;
use nucleus_sampling::Stage;
use nucleus_words::summary;

#[component]
pub fn Pipeline(scenario: Scenario) -> impl IntoView {
    let params = scenario.params;
    let shown = memo(move || {
        summary::shown_stages(&scenario.engine.get(), &scenario.settings.get()).collect::<Vec<_>>()
    });
    let swap = move |from: usize, to: usize| {
        let (mut order, engine) = (shown.get(), params.get(keys::ENGINE));
        order.swap(from, to);
        params
            .set(keys::ORDER, if engine.reordered(&order) == engine { Vec::new() } else { order });
    };
    // Each stage keeps its element and CSS moves it, so a button keeps the focus as its stage moves.
    let stage = move |own: Stage| {
        let step = move || shown.read().iter().position(|&stage| stage == own).unwrap_or(0);
        let mover = move |symbol: &'static str, key: &'static str, by: isize| {
            let target =
                move || step().checked_add_signed(by).filter(|&to| to < shown.read().len());
            view! {
                <Button
                    label=text(move || symbol.into())
                    name=say(move |words| words.say(key, &[("stage", &summary::stage(words, own))]))
                    class="quiet"
                    disabled=flag(move || target().is_none())
                    on_press=action(move || target().into_iter().for_each(|to| swap(step(), to)))
                />
            }
            .into_any()
        };
        let name = say(move |words| {
            format!(
                "{} {}",
                summary::stage(words, own),
                words.setting(&scenario.settings.get(), own)
            )
        });
        let left = say(move |words| {
            scenario.analysis().map_or("–".into(), |analysis| {
                words.size(analysis.outcome.left_after(own).size())
            })
        });
        let class = text(move || {
            ["stage ", own.name(), if scenario.settings.get().is_on(own) { "" } else { " off" }]
                .concat()
        });
        view! {
            <div class=class style:order=text(move || step().to_string())>
                <Paragraph text=name class="name" />
                <Paragraph text=left class="left" />
                {vec![mover("‹", "engines.earlier", -1), mover("›", "engines.later", 1)]}
            </div>
        }
        .into_any()
    };
    let if_shown =
        move |&own: &Stage| when(move || shown.read().contains(&own), move || stage(own));
    let everything = about(scenario, |words, analysis| words.size(analysis.outcome.size_before()));
    view! {
        <Group class="pipeline">
            <Group class="stage">
                <Paragraph text=t("engines.start") class="name" />
                <Paragraph text=everything class="left" />
            </Group>
            {Stage::ALL.iter().map(if_shown).collect::<Vec<_>>()}
        </Group>
    }
}
