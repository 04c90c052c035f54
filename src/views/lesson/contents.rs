//! The table of contents. Where it has no column of its own, it folds up under the current title.

use super::sections::SECTIONS;
use crate::prelude::*;
use crate::views::widgets::{Button, Group, Paragraph, action, flag, say, t, text};

#[component]
pub fn Contents(current: Memo<usize>, go_to: Callback<usize>) -> impl IntoView {
    let open = RwSignal::new(false);
    let entry = move |place: usize| {
        let section = &SECTIONS[place];
        let on_press = action(move || {
            open.set(false);
            go_to.run(place);
        });
        let part = section.part.map(|part| {
            view! { <Paragraph text=t(&["chapter.", part].concat()) class="hint" /> }.into_any()
        });
        view! {
            {part}
            <Button label=t(&section.key(".short")) pressed=flag(move || current.get() == place) on_press />
        }
        .into_any()
    };
    let here = say(move |words| {
        let title = words.say(&SECTIONS[current.get()].key(".short"), &[]);
        format!("{}/{} · {title}", current.get() + 1, SECTIONS.len())
    });
    view! {
        <nav class=text(move || if open.get() { "contents open" } else { "contents" }.into()) aria-label=t("lesson.contents")>
            <Button label=here class="here" pressed=flag(move || open.get()) on_press=action(move || open.set(!open.get())) />
            <Group class="entries">{(0..SECTIONS.len()).map(entry).collect::<Vec<_>>()}</Group>
        </nav>
    }
}
