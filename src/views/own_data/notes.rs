//! What the data was taken to be, with the choices that this leaves to the user.

use crate::prelude::*;
use crate::state::link::{Params, Part, Slot, keys};
use crate::state::own_data::{Input, OwnData};
use crate::views::widgets::{
    Button, Group, Options, Paragraph, Select, action, effect, flag, list, memo, say, t, text, when,
};
use nucleus_analysis::visible;
use nucleus_data::Answers;
use nucleus_sampling::Engine;

/// More tokens than anyone reads one by one.
const MOST_BARE_TOKENS: usize = 500;

/// A text that has no alternatives: each token over its own probability.
#[component]
fn BareText(own_data: OwnData) -> impl IntoView {
    let count = memo(move || {
        own_data.imported.read().as_ref().map_or(0, |imported| imported.bare_text.len())
    });
    let token = move |index: usize| {
        let chosen = move || own_data.imported.read().as_ref()?.bare_text.get(index).cloned();
        let label = say(move |_| chosen().map(|chosen| visible(&chosen.token)).unwrap_or_default());
        let chance = say(move |words| {
            chosen()
                .and_then(|chosen| chosen.probability)
                .map_or("–".into(), |own| words.percent(own))
        });
        view! { <li><b>{label}</b>{chance}</li> }.into_any()
    };
    let more = move || view! { <li>"…"</li> }.into_any();
    view! {
        <ol class="bare-text" aria-label=t("own.bare_text")>
            {list(move || count.get().min(MOST_BARE_TOKENS), token)}
            {when(move || count.get() > MOST_BARE_TOKENS, more)}
        </ol>
    }
}

#[component]
pub fn ImportNotes(params: Params, own_data: OwnData) -> impl IntoView {
    let imported = own_data.imported;
    let notes = say(move |words| {
        let Some(imported) = imported.get() else { return String::new() };
        let worded = imported.notes.iter().filter(|note| words.has(&note.key));
        worded.map(|note| words.message(note)).collect::<Vec<_>>().join(" ")
    });
    // A figure's reader did not give the data, so the notes are for its author.
    effect(move || {
        if !params.shows(Part::Data) && !notes.read().is_empty() {
            web_sys::console::info_1(&notes.get().into());
        }
    });
    let shown_notes =
        text(move || if params.shows(Part::Data) { notes.get() } else { String::new() });
    let table = memo(move || imported.get()?.table.clone().filter(|_| params.shows(Part::Data)));
    let guessed = move || table.get().filter(|table| table.guessed).map(|table| table.kind);
    let answers = move || {
        let answers = Answers::parse(&params.get(own_data.place.kind)).unwrap_or_default();
        Answers { kind: guessed(), ..answers }
    };
    let read_by =
        move |answers: Answers| own_data.open(Input::Files(own_data.files()), answers.to_string());
    let kinds = move || {
        let options =
            Options::new(guessed, move |kind| read_by(Answers { kind: Some(kind), ..answers() }));
        view! { <Select label="own.read_as" group="kind" options /> }.into_any()
    };
    let only_top = move || {
        let pressed = flag(move || imported.get().is_some_and(|imported| imported.is_partial()));
        let on_press =
            action(move || read_by(Answers { only_top: Some(!pressed.get()), ..answers() }));
        view! { <Button label=t("own.only_top") pressed on_press /> }.into_any()
    };
    let engine = move || {
        Engine::named(imported.get()?.engine.as_ref()?)
            .filter(|&own| own != params.get(keys::ENGINE))
    };
    let offer = move || {
        let label = say(move |words| {
            let name = words.of("engine", engine().map_or("", |own| own.name));
            words.say("own.use_engine", &[("engine", &name)])
        });
        let adopt = action(move || {
            engine().into_iter().for_each(|own| params.set_engine(Slot::First, own));
        });
        view! { <Button label on_press=adopt /> }.into_any()
    };
    let is_bare = move || imported.get().is_some_and(|imported| imported.positions.is_empty());
    view! {
        <Group class="row">
            <Paragraph text=shown_notes class="hint" />
            {when(move || guessed().is_some(), kinds)}
            {when(move || table.get().is_some_and(|table| table.may_be_top), only_top)}
            {when(move || engine().is_some() && params.shows(Part::Engines) && !is_bare(), offer)}
        </Group>
        {when(is_bare, move || view! { <BareText own_data /> }.into_any())}
    }
}
