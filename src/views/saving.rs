//! Saving a chart as a picture, and the table as CSV.

use super::canvas::Drawing;
use super::depth::DepthLoader;
use super::ruler::{Ruler, new_canvas};
use super::widgets::{Button, Group, action, flag, t, when};
use crate::chart::{Font, Scene, paint_canvas, svg};
use crate::export::{csv, picture};
use crate::state::{App, Analysis, Side};
use crate::text::{Words, readable, summary};
use js_sys::Array;
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone)]
pub struct Picture {
    /// The file's name, without its ending.
    name: &'static str,
    /// A key in the catalogue; without one, the headline.
    title: Option<&'static str>,
    side: Side,
    drawing: Drawing,
}

fn heading(words: &Words, picture: &Picture) -> Vec<String> {
    let Some(analysis) = picture.side.analysis() else { return Vec::new() };
    let source = &analysis.source;
    let headline =
        || format!("{} · {}", summary::headline(words, &analysis), summary::held(words, &analysis));
    let prompt = readable(source.prefix.whole().as_bytes()).replace('\n', "");
    vec![
        picture.title.map_or_else(headline, |key| words.say(key, &[])),
        if source.prefix.whole().is_empty() { String::new() } else { format!("“{prompt}”") },
        summary::settings(words, &analysis),
        summary::provenance(words, source),
        super::chart_card::alterations(words, picture.side),
    ]
}

pub fn save_picture(app: App, picture: &Picture, ending: &str) {
    let (words, ruler) = (app.words.get(), Ruler::new(picture::FAMILY));
    let size = (picture::SIZE.0.into(), picture::SIZE.1.into());
    let measure = |text: &str, font: &Font| ruler.measure(text, font);
    let mut scene = Scene::new(size, app.look.get().palette, &words, &measure);
    picture::heading(&mut scene, &heading(&words, picture));
    if (picture.drawing)(&mut scene).is_none() {
        return;
    }
    let name = [picture.name, ending].concat();
    if ending == ".svg" {
        app.host().save(&name, &svg(&scene.marks, picture::SIZE).into());
    } else {
        let canvas = new_canvas();
        paint_canvas(&canvas, &scene.marks, size, picture::FAMILY, 2.0);
        app.host().save(&name, &canvas);
    }
}

/// Writes the rows from `start` on, a slice at a time so that the page stays responsive.
fn write_rows(app: App, analysis: Arc<Analysis>, parts: Array, start: usize) {
    const ROWS_A_SLICE: usize = 4_000;
    let count = analysis.source.distribution.vocabulary_listed();
    let end = count.min(start + ROWS_A_SLICE);
    parts.push(&csv::rows(&analysis, start..end).into());
    if end == count {
        app.host().save("nucleus.csv", &parts);
    } else {
        app.outside.then(app.host().pause(), move |_| write_rows(app, analysis, parts, end));
    }
}

pub fn save_csv(app: App, side: Side) {
    if let Some(analysis) = side.analysis() {
        write_rows(app, analysis.clone(), Array::of1(&csv::header(&analysis).into()), 0);
    }
}

/// Buttons that save a chart, where the page or `show="export"` offers them.
#[component]
pub fn SaveButtons(
    side: Side,
    name: &'static str,
    #[prop(optional)] title: Option<&'static str>,
    drawing: Drawing,
) -> impl IntoView {
    let (app, loader) = (App::here(), DepthLoader::here());
    let picture = Picture { name, title, side, drawing };
    let disabled = flag(move || side.analysis().is_none());
    let button = move |label: &'static str, ending: &'static str| {
        let picture = picture.clone();
        let save = action(move || {
            let picture = picture.clone();
            loader.fetch(Box::new(move |depth| (depth.save_picture)(app, &picture, ending)));
        });
        view! { <Button label=t(label) class="quiet" on_press=save disabled /> }.into_any()
    };
    when(
        move || app.shows(side.params, "export"),
        move || {
            let buttons = vec![button("save.svg", ".svg"), button("save.png", ".png")];
            view! { <Group class="save">{buttons}</Group> }.into_any()
        },
    )
}
