//! Everything that the first screen does not show. The build moves all that only this file reaches
//! into a second wasm file, which is fetched when first needed.

use super::compare::Compare;
use super::draws::DrawResults;
use super::engines::Engines;
use super::generate::Generate;
use super::lesson::Lesson;
use super::map::Map;
use super::own::{DataPanel, ImportNotes, Response};
use super::saving;
use super::share::Sharing;
use super::widgets::{Text, effect, switch, t};
use crate::state::{App, Side};
use leptos::prelude::*;
use nucleus_data::Message;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

#[derive(Clone, Copy)]
pub enum Part {
    Compare,
    Map,
    Generate,
    Lesson,
    Engines,
    DrawResults,
    Sharing,
    DataPanel,
    ImportNotes,
    Response,
    /// Shows nothing, and keeps the live model's chart up to date.
    LiveModel,
}

/// The way into the second file.
#[derive(Clone, Copy)]
pub struct Depth {
    view: fn(Part, Side) -> AnyView,
    pub save_picture: fn(App, &saving::Picture, &str),
    pub save_csv: fn(App, Side),
}

fn view(part: Part, side: Side) -> AnyView {
    match part {
        Part::Compare => view! { <Compare side /> }.into_any(),
        Part::Map => view! { <Map side /> }.into_any(),
        Part::Generate => view! { <Generate side /> }.into_any(),
        Part::Lesson => view! { <Lesson params=side.params /> }.into_any(),
        Part::Engines => view! { <Engines side /> }.into_any(),
        Part::DrawResults => view! { <DrawResults side /> }.into_any(),
        Part::Sharing => view! { <Sharing /> }.into_any(),
        Part::DataPanel => view! { <DataPanel side /> }.into_any(),
        Part::ImportNotes => view! { <ImportNotes side /> }.into_any(),
        Part::Response => view! { <Response side /> }.into_any(),
        Part::LiveModel => {
            let live = App::here().live;
            effect(move || live.follow());
            ().into_any()
        }
    }
}

#[wasm_split(depth, fallible)]
fn load() -> Result<Depth, SplitLoaderError> {
    Ok(Depth { view, save_picture: saving::save_picture, save_csv: saving::save_csv })
}

/// One element's hold on the second file.
#[derive(Clone, Copy)]
pub struct DepthLoader {
    depth: StoredValue<Option<Depth>>,
    arrived: RwSignal<bool>,
    failed: RwSignal<bool>,
    /// Something on screen is waiting for it.
    awaited: RwSignal<bool>,
}

impl DepthLoader {
    pub fn new() -> Self {
        let [arrived, failed, awaited] = [false; 3].map(RwSignal::new);
        Self { depth: StoredValue::new(None), arrived, failed, awaited }
    }

    pub fn here() -> Self {
        expect_context()
    }

    /// Fetches the file unless it is here, then calls `then` with it.
    pub fn fetch(self, then: Box<dyn FnOnce(Depth)>) {
        wasm_bindgen_futures::spawn_local(async move {
            let depth = load().await.ok();
            if self.depth.try_set_value(depth).is_none() {
                self.arrived.set(depth.is_some());
                self.failed.set(depth.is_none());
                if let Some(depth) = depth {
                    then(depth);
                }
            }
        });
    }

    pub fn is_awaited(self) -> bool {
        self.awaited.get() && !self.arrived.get() && !self.failed.get()
    }

    pub fn failure(self) -> Option<Message> {
        self.failed.get().then(|| Message::new("load.unreachable").with("file", "split_depth.wasm"))
    }

    pub fn retry(self) {
        if self.failed.get() {
            self.fetch(Box::new(drop));
        }
    }
}

/// `part`, once it has arrived.
pub fn deep(part: Part, side: Side) -> AnyView {
    let loader = DepthLoader::here();
    if !loader.arrived.get_untracked() {
        loader.awaited.set(true);
        loader.fetch(Box::new(drop));
    }
    switch(
        move || loader.arrived.get().into(),
        move |_| match loader.depth.get_value() {
            Some(depth) => (depth.view)(part, side),
            None => view! { <Text text=t("load.waiting") class="hint" /> }.into_any(),
        },
    )
}
