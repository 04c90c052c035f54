//! "Copy as code".

use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::keys;
use crate::views::widgets::{
    Button, Group, Paragraph, action, copy_button, memo, say, text, with_words,
};
use nucleus_recipes::{Target, hosted};
use nucleus_sampling::decoding::Plan;
use nucleus_sampling::{Penalties, Role, Stage};

/// What the chart really runs: without what its engine skips, or what needs a text that it lacks.
fn as_shown(scenario: Scenario) -> Plan {
    let mut plan = scenario.plan();
    plan.settings = plan.engine.read(&plan.settings, None).unwrap_or(plan.settings);
    if plan.engine.is_taken_over(&plan.settings) {
        plan.penalties = Penalties::OFF;
    }
    if plan.engine.penalties.counts.is_none() {
        plan.penalties = Penalties { repetition: plan.penalties.repetition, ..Penalties::OFF };
    }
    if scenario.unshaped().is_some_and(|source| source.prefix.tokens.is_empty()) {
        let penalising = Stage::ALL.iter().filter(|stage| stage.sampler().role == Role::Penalises);
        let settings = penalising.fold(plan.settings, |settings, &stage| settings.without(stage));
        plan = Plan { settings, penalties: Penalties::OFF, choices: Vec::new(), ..plan };
    }
    plan
}

fn samples(scenario: Scenario) -> AnyView {
    let params = scenario.params;
    // The textbook is no program, and Transformers has its order.
    let own = move || {
        let is_own = |target: &Target| target.engine().name == scenario.engine.read().name;
        Target::ALL.into_iter().find(is_own).unwrap_or(Target::Transformers)
    };
    let target = move || params.get(keys::CODE).unwrap_or_else(own);
    let other = move || if target() == own() { Target::OpenAi } else { own() };
    let naming = |key, target: Box<dyn Fn() -> Target + Send + Sync>| {
        say(move |words| words.say(key, &[("engine", &words.of("engine", target().engine().name))]))
    };
    let to_other = action(move || params.set(keys::CODE, Some(other()).filter(|&to| to != own())));
    let shown = memo(move || as_shown(scenario));
    let code = text(move || target().code(&shown.read()));
    let caveats = say(move |words| {
        let mut caveats =
            target().caveats(words, &shown.read(), &|plan| scenario.under(plan)?.ok());
        if scenario.plan().shapes_logits() && !shown.read().shapes_logits() {
            caveats.push(words.say("code.unused", &[]));
        }
        caveats.join(" ")
    });
    let usage =
        say(move |words| words.say(&["usage.", target().engine().name].concat(), &hosted::FACTS));
    view! {
        <Group class="stack code-samples">
            <Group class="row spread">
                <Paragraph text=naming("code.label", Box::new(target)) class="name" />
                <Button label=naming("code.instead", Box::new(other)) class="link" on_press=to_other />
            </Group>
            <Paragraph text=code class="code" />
            <Paragraph text=caveats class="note" />
            {copy_button("code.copy", code)}
            <Paragraph text=usage class="hint" />
        </Group>
    }
    .into_any()
}

#[component]
pub fn CodeSamples(scenario: Scenario) -> impl IntoView {
    with_words("engines", move || samples(scenario))
}
