//! A small distribution as a table to type in. Each edit goes through the importer like any file.

use crate::export::csv;
use crate::state::Sources;
use crate::state::link::{Example, Params, keys};
use crate::state::own_data::Input;
use crate::views::widgets::{
    Button, Field, Group, Options, Paragraph, Select, action, callback, effect, flag, list, say, t,
    text,
};
use leptos::prelude::*;
use nucleus_data::{Table, ValueKind};
use nucleus_words::Words;

type Rows = Vec<(String, String)>;

/// The user's own table if it is small enough, or else the made-up one with six tokens.
fn starting_table(params: Params, sources: Sources, words: &Words) -> (ValueKind, Rows) {
    let own = sources.own_data.imported.get().and_then(|imported| {
        let table = imported.table.as_ref().filter(|table| !table.values.is_empty())?;
        let token =
            |id| String::from_utf8_lossy(imported.labels.get(id).unwrap_or_default()).into_owned();
        Some((
            table.kind,
            table
                .values
                .iter()
                .enumerate()
                .map(|(id, &value)| (token(id), words.decimal(value)))
                .collect(),
        ))
    });
    own.unwrap_or_else(|| {
        let Some(six) = sources.get(Example::Six, params).ready() else {
            return (ValueKind::Percent, Vec::new());
        };
        let unheated = six.distribution.heat(1.0);
        let row = |rank| {
            (six.label(rank), words.fixed(unheated.probability(rank..rank + 1).low * 100.0, 0))
        };
        (ValueKind::Percent, (0..six.ranks()).map(row).collect())
    })
}

#[component]
pub fn Editor(params: Params, sources: Sources) -> impl IntoView {
    let (kind, rows) = (RwSignal::new(ValueKind::Percent), RwSignal::new(Rows::new()));
    let file = move || {
        csv::typed(
            kind.get().name(),
            &rows.get().into_iter().filter(|row| !row.1.trim().is_empty()).collect::<Rows>(),
        )
    };
    effect(move || {
        sources.own_data.imported.track();
        untrack(|| {
            // Its own edits come back as imports; those must not disturb what is being typed.
            if rows.read().is_empty() || params.get(keys::DATA) != file() {
                let (start_kind, start_rows) =
                    starting_table(params, sources, &sources.language.words.get());
                kind.set(start_kind);
                rows.set(start_rows);
            }
        });
    });
    let apply = move || sources.own_data.open(Input::text(&file()), None);
    let row = move |index: usize| {
        let field =
            move |key: &'static str, mode, part: fn(&mut (String, String)) -> &mut String| {
                let value = text(move || {
                    rows.read()
                        .get(index)
                        .cloned()
                        .map(|mut row| part(&mut row).clone())
                        .unwrap_or_default()
                });
                let on_commit = callback(move |typed| {
                    if let Some(row) = rows.write().get_mut(index) {
                        *part(row) = typed;
                    }
                    apply();
                });
                view! {
                    <Field
                        name=say(move |words| words.say(key, &[("n", &words.count(index + 1))]))
                        value
                        on_commit
                        mode
                    />
                }
                .into_any()
            };
        let remove = action(move || {
            rows.write().remove(index);
            apply();
        });
        view! {
            <Group class="row editor-row">
                {vec![
                    field("editor.token", "text", |row| &mut row.0),
                    field("editor.value", "decimal", |row| &mut row.1),
                ]}
                <Button
                    label=text(|| "×".into())
                    name=say(move |words| {
                        words.say("editor.remove", &[("n", &words.count(index + 1))])
                    })
                    class="quiet"
                    on_press=remove
                />
            </Group>
        }
        .into_any()
    };
    let options = Options::new(
        move || Some(kind.get()),
        move |picked| {
            kind.set(picked);
            apply();
        },
    );
    view! {
        <Group class="stack">
            <Paragraph text=t("editor.intro") class="hint" />
            <Group class="editor">{list(move || rows.read().len(), row)}</Group>
            <Group class="row">
                <Select
                    label="own.read_as"
                    group="kind"
                    options
                />
                <Button
                    label=t("editor.add")
                    disabled=flag(move || rows.read().len() >= Table::EDITABLE_ROWS)
                    on_press=action(move || rows.write().push(Default::default()))
                />
                <Button label=t("editor.show") class="primary" on_press=action(apply) />
            </Group>
        </Group>
    }
}
