//! "Copy as code".

use crate::export::code::Target;
use crate::state::Scenario;
use crate::state::link::keys;
use crate::views::widgets::{Group, Options, Paragraph, Segments, copy_button, say, t, text};
use leptos::prelude::*;

#[component]
pub fn CodeSamples(scenario: Scenario) -> impl IntoView {
    let params = scenario.params;
    // Until one is picked, follow the engine.
    let target = move || {
        let own = || {
            Target::ALL
                .into_iter()
                .find(|target| target.engine().name == scenario.engine.read().name)
        };
        params.get(keys::CODE).or_else(own).unwrap_or(Target::Transformers)
    };
    let options =
        Options::new(move || Some(target()), move |picked| params.set(keys::CODE, Some(picked)));
    // What the chart shows: a value that this engine reads as off must be off in the code too.
    let settings = move || {
        scenario
            .analysis()
            .map_or_else(|| scenario.settings.get(), |analysis| *analysis.outcome.settings())
    };
    let code = text(move || {
        target().code(&scenario.engine.get(), &settings(), &scenario.params.penalties())
    });
    let caveats = say(move |words| {
        target()
            .caveats(words, &scenario.engine.get(), &settings(), &scenario.params.penalties())
            .join(" ")
    });
    view! {
        <Group class="stack">
            <Segments
                label="code.label"
                group="engine"
                options
            />
            <Paragraph text=code class="code" />
            <Paragraph text=caveats class="note" />
            {copy_button("code.copy", code)}
            <Paragraph text=t("code.advice") class="hint" />
        </Group>
    }
}
