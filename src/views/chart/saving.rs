//! Saving a chart as a picture, and the table as CSV.

use super::canvas::Drawing;
use super::explanation::alterations;
use crate::browser::{TextRuler, new_canvas, output::save, paint_canvas, timing::yield_now};
use crate::export::csv;
use crate::state::link::Part;
use crate::state::{Appearance, Language, Scenario};
use crate::views::lazy::{LazyCode, lazy};
use crate::views::widgets::{Button, Group, action, flag, t, when};
use js_sys::Array;
use leptos::prelude::*;
use nucleus_analysis::Analysis;
use nucleus_charts::{FILE_FONT, Font, Scene, picture, svg};
use nucleus_words::{Words, summary};
use std::sync::Arc;

#[derive(Clone)]
struct Picture {
    /// The file's name, without its ending.
    name: &'static str,
    /// A key in the catalogue; without one, the headline.
    title: Option<&'static str>,
    scenario: Scenario,
    drawing: Drawing,
    appearance: Memo<Appearance>,
    language: Language,
}

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Png,
}

fn heading(words: &Words, picture: &Picture) -> Vec<String> {
    let Some(analysis) = picture.scenario.analysis() else { return Vec::new() };
    let source = &analysis.source;
    let headline =
        || format!("{} · {}", summary::headline(words, &analysis), summary::held(words, &analysis));
    let prompt = source.prefix.whole().replace('\n', "↵");
    vec![
        picture.title.map_or_else(headline, |key| words.say(key, &[])),
        if source.prefix.whole().is_empty() { String::new() } else { format!("“{prompt}”") },
        summary::settings(words, &analysis),
        summary::provenance(words, source),
        alterations(words, picture.scenario),
    ]
}

fn save_picture(picture: &Picture, format: Format) {
    let (words, ruler) = (picture.language.words.get(), TextRuler::new(FILE_FONT));
    let size = (picture::SIZE.0.into(), picture::SIZE.1.into());
    let measure = |text: &str, font: &Font| ruler.measure(text, font);
    let mut scene = Scene::new(size, picture.appearance.get().palette, &words, &measure);
    picture::heading(&mut scene, &heading(&words, picture));
    if (picture.drawing)(&mut scene).is_none() {
        return;
    }
    match format {
        Format::Svg => {
            save(&[picture.name, ".svg"].concat(), &svg(&scene.marks, picture::SIZE).into())
        }
        Format::Png => {
            let canvas = new_canvas();
            paint_canvas(&canvas, &scene.marks, size, FILE_FONT, 2.0);
            save(&[picture.name, ".png"].concat(), &canvas);
        }
    }
}

/// Writes a slice at a time, so that the page stays responsive.
async fn save_csv(analysis: Arc<Analysis>) {
    const ROWS_A_SLICE: usize = 4_000;
    let count = analysis.source.distribution.vocabulary_listed();
    let parts = Array::of1(&csv::header(&analysis).into());
    for start in (0..count).step_by(ROWS_A_SLICE) {
        parts.push(&csv::rows(&analysis, start..count.min(start + ROWS_A_SLICE)).into());
        yield_now().await;
    }
    save("nucleus.csv", &parts);
}

/// Buttons that save a chart, where the page or `show="export"` offers them.
#[component]
pub fn SaveButtons(
    scenario: Scenario,
    name: &'static str,
    #[prop(optional)] title: Option<&'static str>,
    drawing: Drawing,
) -> impl IntoView {
    let (appearance, language, code) = (Appearance::here(), Language::here(), LazyCode::here());
    let picture = Picture { name, title, scenario, drawing, appearance, language };
    let disabled = flag(move || scenario.absence().is_some());
    let button = move |label: &'static str, format: Format| {
        let picture = picture.clone();
        let saving =
            lazy!(|picture: Picture, format: Format| -> () { save_picture(&picture, format) });
        view! { <Button label=t(label) class="quiet" on_press=action(move || code.run(&saving)) disabled /> }.into_any()
    };
    when(
        move || scenario.params.shows(Part::Export),
        move || {
            let buttons = vec![button("save.svg", Format::Svg), button("save.png", Format::Png)];
            view! { <Group class="save">{buttons}</Group> }.into_any()
        },
    )
}

#[component]
pub fn SaveCsvButton(scenario: Scenario) -> impl IntoView {
    let code = LazyCode::here();
    let saving = lazy!(|scenario: Scenario| -> () {
        if let Some(analysis) = scenario.analysis() {
            wasm_bindgen_futures::spawn_local(save_csv(analysis));
        }
    });
    let disabled = flag(move || {
        scenario.absence().is_some() || scenario.source().is_some_and(|source| source.is_preview())
    });
    view! { <Button label=t("save.csv") class="quiet save" on_press=action(move || code.run(&saving)) disabled /> }
}
