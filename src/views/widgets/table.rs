//! A table of text whose cells update in place.

use super::flow::{Worded, list, t, text};
use crate::prelude::*;
use crate::state::{Language, memo};

type Part = Box<dyn Fn(&TableRow) -> Option<String> + Send + Sync>;

#[derive(Clone, Default, PartialEq)]
pub struct TableRow {
    pub class: &'static str,
    pub cells: Vec<String>,
    /// The lengths, from 0 to 1, of a bar and a tick that the `bar` column draws.
    pub bar: (f64, f64),
}

impl TableRow {
    pub fn new(class: &'static str, cells: Vec<String>) -> Self {
        Self { class, cells, ..Self::default() }
    }
}

#[component]
pub fn Table(
    class: &'static str,
    /// Each is the class of a column, and its heading is the catalogue's `column.<name>`.
    columns: &'static [&'static str],
    rows: Worded<Vec<TableRow>>,
) -> impl IntoView {
    let words = Language::here().words;
    let rows = memo(move || rows(&words.get()));
    let read = move |index: usize, pick: Part| {
        text(move || rows.read().get(index).and_then(&pick).unwrap_or_default())
    };
    let row = move |index| {
        let cell = |(column, &name): (usize, &&'static str)| {
            let content = if name == "bar" {
                let width = |pick: fn(&TableRow) -> f64| {
                    read(index, Box::new(move |row| Some(format!("{}%", pick(row) * 100.0))))
                };
                view! { <div class="meter" style:--bar=width(|row| row.bar.0) style:--tick=width(|row| row.bar.1)></div> }.into_any()
            } else {
                read(index, Box::new(move |row| row.cells.get(column).cloned())).into_any()
            };
            view! { <td class=name>{content}</td> }.into_any()
        };
        let cells: Vec<_> = columns.iter().enumerate().map(cell).collect();
        view! { <tr class=read(index, Box::new(|row| Some(row.class.into())))>{cells}</tr> }
            .into_any()
    };
    let heading = |&name: &&'static str| {
        view! { <th class=name>{t(&["column.", name].concat())}</th> }.into_any()
    };
    view! {
        <table class=class>
            <thead>
                <tr>{columns.iter().map(heading).collect::<Vec<_>>()}</tr>
            </thead>
            <tbody>{list(move || rows.read().len(), row)}</tbody>
        </table>
    }
}
