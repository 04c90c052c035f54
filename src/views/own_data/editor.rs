//! A small distribution as a table to type in. Each edit goes through the importer like any file.

use crate::prelude::*;
use crate::state::Sources;
use crate::state::link::{Example, Params, keys};
use crate::state::own_data::{Input, OwnData};
use crate::views::widgets::{
    Button, Field, Group, Options, Paragraph, Select, action, callback, effect, flag, list, say,
    switch, t, text,
};
use nucleus_data::{Draft, Table, TableRow, ValueKind};

/// The made-up table with six tokens, to start from.
fn example(params: Params, sources: Sources) -> Draft {
    let rows = sources.get(Example::Six, params, keys::POSITION).ready().map(|six| {
        let unheated = six.distribution.heat(1.0);
        let row = |rank| TableRow {
            token: six.token(rank).unwrap_or_default().into(),
            value: (unheated.probability(rank..rank + 1).low * 100.0).round(),
            ..TableRow::EMPTY
        };
        (0..six.ranks()).map(row).collect()
    });
    Draft { kind: ValueKind::Percent, is_partial: false, rows: rows.unwrap_or_default() }
}

#[derive(Clone, Copy)]
struct Editing {
    draft: RwSignal<Draft>,
    /// The row whose field holds something that is not a value, and what.
    invalid: RwSignal<Option<(usize, String)>>,
    own_data: OwnData,
}

impl Editing {
    fn change(self, edit: impl FnOnce(&mut Draft)) {
        self.draft.update(edit);
        self.invalid.set(None);
        let draft = self.draft.get();
        self.own_data.open(Input::text(&draft.csv()), draft.answers().to_string());
    }
}

#[component]
fn Row(editing: Editing, index: usize) -> impl IntoView {
    let Editing { draft, invalid, .. } = editing;
    let name = move |key| say(move |words| words.say(key, &[("n", &words.count(index + 1))]));
    let row = move || draft.read().rows.get(index).cloned().unwrap_or(TableRow::EMPTY);
    let token = text(move || String::from_utf8_lossy(&row().token).into());
    let set_token = callback(move |typed: String| {
        editing.change(|draft| {
            if let Some(row) = draft.rows.get_mut(index) {
                row.token = typed.into();
            }
        });
    });
    let value = say(move |words| row().written().replace('.', words.get("number.decimal")));
    let set_value = callback(move |typed: String| {
        let mut edited = draft.get();
        match edited.set_value(index, &typed) {
            true => editing.change(|draft| *draft = edited),
            false => invalid.set(Some((index, typed))),
        }
    });
    let is_invalid = flag(move || invalid.read().as_ref().is_some_and(|field| field.0 == index));
    let remove = action(move || editing.change(|draft| _ = draft.rows.remove(index)));
    view! {
        <Group class="row editor-row">
            <Field name=name("editor.token") value=token on_commit=set_token />
            <Field name=name("editor.value") value on_commit=set_value mode="decimal" invalid=is_invalid />
            <Button label=text(|| "×".into()) name=name("editor.remove") class="quiet" on_press=remove />
        </Group>
    }
}

#[component]
fn Rows(editing: Editing) -> impl IntoView {
    let Editing { draft, invalid, .. } = editing;
    let options = Options::new(
        move || Some(draft.read().kind),
        move |kind| editing.change(|draft| (draft.kind, draft.is_partial) = (kind, false)),
    );
    let problem = say(move |words| {
        let said =
            |(_, typed): (usize, String)| words.say("editor.not_a_value", &[("text", &typed)]);
        invalid.get().map(said).unwrap_or_default()
    });
    let row = move |index| view! { <Row editing index /> }.into_any();
    view! {
        <Paragraph text=t("editor.intro") class="hint" />
        <Group class="editor">{list(move || draft.read().rows.len(), row)}</Group>
        <Paragraph text=problem class="error" role="alert" />
        <Group class="row">
            <Select label="own.read_as" group="kind" options />
            <Button
                label=t("editor.add")
                disabled=flag(move || draft.read().rows.len() >= Table::EDITABLE_ROWS)
                on_press=action(move || draft.write().rows.push(TableRow::EMPTY))
            />
            <Button label=t("editor.show") class="primary" on_press=action(move || editing.change(|_| ())) />
        </Group>
    }
}

#[component]
pub fn Editor(params: Params, sources: Sources) -> impl IntoView {
    let own_data = sources.own_data;
    let draft = RwSignal::new(example(params, sources));
    let editing = Editing { draft, invalid: RwSignal::new(None), own_data };
    let own_draft = move || own_data.imported.read().as_deref().map(Draft::of);
    effect(move || {
        // Its own edits come back as imports; those must not disturb what is being typed.
        let is_own_edit = || untrack(|| params.get(own_data.place.data) == draft.read().csv());
        if let Some(own) = own_draft().flatten().filter(|_| !is_own_edit()) {
            draft.set(own);
            editing.invalid.set(None);
        }
    });
    let content = move |is_editable| match is_editable {
        true => view! { <Rows editing /> }.into_any(),
        false => {
            let limit = |words: &nucleus_words::Words| {
                words.say("editor.too_large", &[("n", &words.count(Table::EDITABLE_ROWS))])
            };
            let replace = action(move || editing.change(|draft| *draft = example(params, sources)));
            view! {
                <Paragraph text=say(limit) class="hint" />
                <Group class="row"><Button label=t("editor.replace") on_press=replace /></Group>
            }
            .into_any()
        }
    };
    view! { <Group class="stack">{switch(move || own_draft() != Some(None), content)}</Group> }
}
