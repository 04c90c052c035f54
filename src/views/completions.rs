//! The outcome as words: a draw in the prompt's blank, and a few more.

use super::widgets::{Button, Group, Paragraph, action, list, switch, t, text, when};
use crate::prelude::*;
use crate::state::link::{Params, keys};

fn word(picks: Memo<Vec<String>>, index: usize) -> Signal<String> {
    text(move || picks.read().get(index).cloned().unwrap_or_default())
}

/// The first of `picks`, and a button to draw again. Without any, an empty blank.
#[component]
pub fn Blank(params: Params, picks: Memo<Vec<String>>) -> impl IntoView {
    let first = word(picks, 0);
    // Built afresh for each seed, so that it flashes even if the same word wins.
    let drawn = move |_| view! { <Paragraph text=first class="picked" /> }.into_any();
    let again = move || {
        let (label, on_press) = (t("draws.again"), action(move || params.next_seed()));
        view! { <Button label name=label class="again" on_press /> }.into_any()
    };
    view! {
        <div class="blank" role="status">{switch(move || params.get(keys::SEED), drawn)}</div>
        {when(move || !picks.read().is_empty(), again)}
    }
}

#[component]
pub fn OtherDraws(picks: Memo<Vec<String>>) -> impl IntoView {
    let count = move || picks.read().len().saturating_sub(1);
    let other =
        move |index| view! { <Paragraph text=word(picks, index + 1) class="other" /> }.into_any();
    let row = move || {
        view! {
            <Group class="other-draws">
                <Paragraph text=t("draws.more") class="hint" />
                {list(count, other)}
            </Group>
        }
        .into_any()
    };
    when(move || count() > 0, row)
}
