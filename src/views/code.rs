//! "Copy as code".

use super::widgets::{Group, Segments, Text, callback, copy_button, say, t, text};
use crate::export::code::Target;
use crate::state::Side;
use leptos::prelude::*;

#[component]
pub fn CodeSamples(side: Side) -> impl IntoView {
    let options = Target::ALL.map(|target| target.engine().name).to_vec();
    let picked = RwSignal::new(String::new());
    // Until one is picked, follow the engine.
    let target = move || {
        let named =
            |name: &str| Target::ALL.into_iter().find(|target| target.engine().name == name);
        named(&picked.get())
            .or_else(|| named(side.engine.get().name))
            .unwrap_or(Target::Transformers)
    };
    // What the chart shows: a value that this engine reads as off must be off in the code too.
    let settings = move || {
        side.analysis().map_or_else(|| side.settings.get(), |analysis| *analysis.outcome.settings())
    };
    let code =
        text(move || target().code(&side.engine.get(), &settings(), &side.params.penalties()));
    let caveats = say(move |words| {
        target().caveats(words, &side.engine.get(), &settings(), &side.params.penalties()).join(" ")
    });
    view! {
        <Group class="stack">
            <Segments
                label="code.label"
                group="engine"
                options
                value=text(move || target().engine().name.into())
                on_pick=callback(move |name| picked.set(name))
            />
            <Text text=code class="code" />
            <Text text=caveats class="note" />
            {copy_button("code.copy", code)}
            <Text text=t("code.advice") class="hint" />
        </Group>
    }
}
