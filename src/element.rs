//! What the custom element in `web/element.ts` can do to the app inside it.

use crate::chart::Palette;
use crate::host::{self, Host};
use crate::state::{
    Absent, App, ImportStatus, Key, Knobs, Layout, Library, Look, ModelStatus, Side, effect,
};
use crate::views::{DepthLoader, Root};
use js_sys::{Array, Object, Reflect};
use leptos::prelude::*;
use nucleus_data::{Message, Run, decode, encode};
use plotters::style::RGBAColor;
use std::any::Any;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

/// How many of the kept tokens `result.top` lists.
const TOP: usize = 20;

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    fields.iter().for_each(|(name, value)| _ = Reflect::set(&object, &(*name).into(), value));
    object.into()
}

fn optional_message(value: &JsValue) -> Option<Message> {
    value.is_object().then(|| host::message(value))
}

/// One mounted app. Freeing it removes the app and all it holds.
#[wasm_bindgen]
pub struct Explorer {
    app: App,
    side: Side,
    depth: DepthLoader,
    started: RwSignal<bool>,
    _mounted: Box<dyn Any>,
}

#[wasm_bindgen]
impl Explorer {
    /// Mounts in `container`: the whole app if `page`, else a figure. It shows once it has words.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, library: &Library, container: web_sys::HtmlElement, page: bool) -> Self {
        let made = std::rc::Rc::new(std::cell::Cell::new(None));
        let (slot, library) = (made.clone(), library.clone());
        let mounted = leptos::mount::mount_to(container, move || {
            let app = App::new(host, library, if page { Layout::Page } else { Layout::Figure });
            let side = Side::new(app, app.params, Key::Example, Knobs::FIRST);
            let started = RwSignal::new(false);
            let depth = DepthLoader::new();
            provide_context(app);
            provide_context(depth);
            slot.set(Some((app, side, depth, started)));
            effect(move || {
                if started.get() {
                    _ = (side.absence(), app.live.busy.get(), depth.is_awaited());
                    app.host().settled();
                }
            });
            view! { <Root side started /> }
        });
        let (app, side, depth, started) = made.take().expect("mounting runs the closure");
        Self { app, side, depth, started, _mounted: Box::new(mounted) }
    }

    /// Takes a key's value from an attribute or link; none means the default.
    pub fn set(&self, name: &str, value: Option<String>) {
        let key = Key::named(name);
        let name = key.map_or(name, |key| key.name());
        let valid = key.is_some_and(|key| {
            self.app.params.assign(key, value.as_deref().unwrap_or(key.default()))
        });
        self.flag(name, value.filter(|_| !valid));
    }

    /// Shows a notice that `value` could not be used for `name`; none takes the notice away.
    pub fn flag(&self, name: &str, value: Option<String>) {
        self.app.flag(name, value);
    }

    /// Takes all such notices away.
    #[wasm_bindgen(js_name = unflagAll)]
    pub fn unflag_all(&self) {
        self.app.rejected.write().clear();
    }

    /// The keys that differ from their defaults, each followed by its value.
    pub fn entries(&self) -> Vec<String> {
        self.app.params.entries()
    }

    /// The element's `result`.
    pub fn result(&self) -> JsValue {
        let Some(analysis) = self.side.analysis() else { return JsValue::NULL };
        let (source, size) = (&analysis.source, analysis.outcome.size());
        let token = |rank| {
            let text = source
                .token(rank)
                .map_or_else(|| source.label(rank), |bytes| String::from_utf8_lossy(bytes).into());
            let probability = analysis.outcome.after(rank).low;
            object(&[
                ("id", source.id(rank).into()),
                ("token", text.into()),
                ("probability", probability.into()),
            ])
        };
        let top: Array = (0..analysis.outcome.kept_listed().min(TOP)).map(token).collect();
        object(&[
            ("size", size.low.into()),
            ("exact", size.exact().is_some().into()),
            ("mass", analysis.outcome.mass().low.into()),
            ("top", top.into()),
        ])
    }

    /// Whether the source is still on its way.
    #[wasm_bindgen(js_name = isLoading)]
    pub fn is_loading(&self) -> bool {
        !self.started.get()
            || self.depth.is_awaited()
            || self.app.live.busy.get()
            || matches!(self.side.absence(), Some(Absent::Loading))
    }

    /// Why the source could not be loaded.
    pub fn failure(&self) -> Option<String> {
        let Some(Absent::Failed(failure)) = self.side.absence() else { return None };
        Some(self.app.words.get().message(&failure))
    }

    /// Takes the catalogue, as an array of `[key, text]`, and the `Message` if part of it failed to load.
    #[wasm_bindgen(js_name = setWords)]
    pub fn set_words(&self, entries: &JsValue, failure: &JsValue) {
        self.app.words_failure.set(optional_message(failure));
        self.app.words.set(Arc::new(host::pairs(entries).collect()));
        self.started.set(true);
    }

    /// Takes the charts' colours, as an object of `[red, green, blue, alpha]` from 0 to 1.
    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&self, colours: &JsValue, font: String, pixel_ratio: f64) {
        let palette = Palette::read(&|name| {
            let channels: Array = host::field(colours, name).unchecked_into();
            let channel = |index| channels.get(index).as_f64().unwrap_or(1.0);
            let [red, green, blue] = [0, 1, 2].map(|index| (channel(index) * 255.0).round() as u8);
            RGBAColor(red, green, blue, channel(3))
        });
        let look = Look { palette, font, pixel_ratio };
        if *self.app.look.read() != look {
            self.app.look.set(look);
        }
    }

    /// Reports on an import: the share read so far, or the `Message` that it failed with.
    #[wasm_bindgen(js_name = setImportStatus)]
    pub fn set_import_status(&self, status: &JsValue) {
        let analysis = status.as_f64().map_or(ImportStatus::Idle, ImportStatus::Reading);
        self.app.own.status.set(optional_message(status).map_or(analysis, ImportStatus::Failed));
    }

    /// Takes what the import worker made of the user's data; none forgets the data.
    #[wasm_bindgen(js_name = setImported)]
    pub fn set_imported(&self, bytes: Option<Vec<u8>>) {
        self.app.own.imported.set(bytes.and_then(|bytes| decode(&bytes)).map(Arc::new));
        self.app.own.status.set(ImportStatus::Idle);
    }

    /// Reports on the live model: absent, the share loaded, or `true` once it is ready.
    #[wasm_bindgen(js_name = setModelStatus)]
    pub fn set_model_status(&self, status: &JsValue, problem: &JsValue) {
        let settled = if status.is_truthy() { ModelStatus::Ready } else { ModelStatus::Absent };
        self.app.live.status.set(status.as_f64().map_or(settled, ModelStatus::Loading));
        self.app.live.problem.set(optional_message(problem));
    }

    /// The model worker's input for continuing `prompt` under the current settings.
    pub fn request(&self, prompt: &str, max_tokens: usize) -> Vec<u8> {
        encode(&self.app.params.request(prompt, max_tokens))
    }
}

/// The text in the model worker's answer to a request.
#[wasm_bindgen]
pub fn continuation(run: &[u8]) -> String {
    let tokens = decode::<Run>(run).map(|run| run.tokens).unwrap_or_default();
    String::from_utf8_lossy(&tokens.into_iter().flat_map(|token| token.bytes).collect::<Vec<u8>>())
        .into()
}

/// The name of every key.
#[wasm_bindgen(js_name = keyNames)]
pub fn key_names() -> Vec<String> {
    Key::ALL.iter().map(|key| key.name().into()).collect()
}
