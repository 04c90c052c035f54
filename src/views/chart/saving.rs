//! Saving a chart as a picture, and the table as CSV.

use super::canvas::Drawing;
use super::caption;
use super::explanation::about;
use crate::browser::{TextRuler, new_canvas, output::save, paint_canvas, timing::yield_now};
use crate::export::csv;
use crate::prelude::*;
use crate::state::link::{Layout, Part};
use crate::state::{Appearance, Language, Scenario, on_removal};
use crate::views::lazy::lazy_view;
use crate::views::widgets::{Button, Group, Paragraph, action, flag, list, t, when};
use js_sys::Array;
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

fn save_picture(picture: &Picture, format: Format) {
    let (words, ruler) = (picture.language.words.get(), TextRuler::new(FILE_FONT));
    let size = (picture::SIZE.0.into(), picture::SIZE.1.into());
    let measure = |text: &str, font: &Font| ruler.measure(text, font);
    let mut scene = Scene::new(size, picture.appearance.get().palette, &words, &measure);
    picture::heading(&mut scene, &caption::lines(&words, picture.scenario, picture.title));
    if (picture.drawing)(&mut scene).is_none() {
        return;
    }
    match format {
        Format::Svg => {
            save(&[picture.name, ".svg"].concat(), &svg(&scene.marks, picture::SIZE).into());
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

/// The pictures on screen, for the page's menu to save.
#[derive(Clone, Copy, Default)]
pub struct Pictures(RwSignal<Vec<Arc<Picture>>>);

impl Pictures {
    /// The PNG's name and a description of the first, for a page that is to show it.
    pub fn first(self, words: &Words) -> Option<(String, String)> {
        let picture = self.0.read().first()?.clone();
        let analysis = picture.scenario.analysis()?;
        let title = caption::title(words, &analysis, picture.title);
        let settings = caption::every_setting(words, picture.scenario, &analysis);
        Some(([picture.name, ".png"].concat(), [title, settings].join(" · ")))
    }
}

#[component]
pub fn SaveFirstPicture(pictures: Pictures, label: &'static str) -> impl IntoView {
    let on_press = action(move || {
        let first = pictures.0.read().first().cloned();
        first.inspect(|picture| save_picture(picture, Format::Png));
    });
    view! { <Button label=t(label) on_press /> }
}

fn format_buttons(picture: &Picture) -> Vec<AnyView> {
    let scenario = picture.scenario;
    let disabled = flag(move || scenario.absence().is_some());
    let button = move |label: &'static str, format: Format| {
        let picture = picture.clone();
        let on_press = action(move || save_picture(&picture, format));
        view! { <Button label=t(label) class="quiet" on_press disabled /> }.into_any()
    };
    vec![button("save.png", Format::Png), button("save.svg", Format::Svg)]
}

/// Lets a chart be saved: from the page's menu, or by buttons of its own with `show="export"`.
#[component]
pub fn SaveButtons(
    scenario: Scenario,
    name: &'static str,
    #[prop(optional)] title: Option<&'static str>,
    drawing: Drawing,
) -> impl IntoView {
    let (appearance, language) = (Appearance::here(), Language::here());
    let picture = Arc::new(Picture { name, title, scenario, drawing, appearance, language });
    if let (Layout::Page, Some(Pictures(all))) = (scenario.params.layout, use_context()) {
        all.update(|all| all.push(picture.clone()));
        on_removal(move || all.update(|all| all.retain(|one| !Arc::ptr_eq(one, &picture))));
        return ().into_any();
    }
    let buttons = move || {
        let picture = picture.clone();
        lazy_view!(
            |picture: Arc<Picture>| view! { <Group class="save">{format_buttons(&picture)}</Group> }
        )
    };
    when(move || scenario.params.shows(Part::Export), buttons)
}

/// Each picture on screen, with its buttons. A main chart also has every token's numbers.
#[component]
pub fn SaveList(pictures: Pictures) -> impl IntoView {
    let item = move |index: usize| {
        let Some(picture) = pictures.0.read().get(index).cloned() else { return ().into_any() };
        let name = picture.title.map_or_else(|| about(picture.scenario, summary::headline), t);
        let table = (picture.title.is_none())
            .then(|| view! { <SaveCsvButton scenario=picture.scenario label="save.csv_short" /> });
        view! { <Group class="row saved"><Paragraph text=name />{table}{format_buttons(&picture)}</Group> }
            .into_any()
    };
    list(move || pictures.0.read().len(), item)
}

#[component]
pub fn SaveCsvButton(
    scenario: Scenario,
    #[prop(default = "save.csv")] label: &'static str,
) -> impl IntoView {
    let on_press = action(move || {
        if let Some(analysis) = scenario.analysis() {
            wasm_bindgen_futures::spawn_local(save_csv(analysis));
        }
    });
    let disabled = flag(move || {
        scenario.absence().is_some() || scenario.source().is_some_and(|source| source.is_preview())
    });
    view! { <Button label=t(label) class="quiet" on_press disabled /> }
}
