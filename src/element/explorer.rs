//! One mounted app, and the element's members.

use super::attributes::Attributes;
use super::{result, theme};
use crate::browser::catalogue::Catalogue;
use crate::browser::js::object;
use crate::browser::timing::painted;
use crate::prelude::*;
use crate::state::generate::{LiveModel, LiveText};
use crate::state::lazy::{OnDemand, Task, lazy_task};
use crate::state::link::{Cause, Layout, Params};
use crate::state::own_data::{Input, OwnData, Place};
use crate::state::text::Passages;
use crate::state::{
    Absent, Condition, Language, Library, RareSources, Recordings, Scenario, Sources, Tasks,
    effect, keep_drafts,
};
use crate::views::{LazyCode, Root, text_report};
use js_sys::{Array, Promise};
use nucleus_data::{Message, Request, Run, js_pairs};
use std::any::Any;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

const DEFAULT_MAX_TOKENS: f64 = 40.0;

type Answer = Result<JsValue, Message>;

#[derive(Clone, Copy)]
struct State {
    scenario: Scenario,
    sources: Sources,
    attributes: Attributes,
    /// Nothing that the figure needs is on its way.
    is_settled: Condition,
    tasks: Tasks,
}

impl State {
    fn new(
        element: &HtmlElement,
        root: &HtmlElement,
        library: Library,
        catalogue: Catalogue,
        earlier_files: Array,
    ) -> Self {
        let params = Params::new(if element.has_attribute("page") {
            Layout::Page
        } else {
            Layout::Embedded
        });
        let (language, recordings, lazy_code) =
            (Language::new(catalogue), Recordings::new(library), LazyCode::new());
        let [own_data, other_data] =
            [Place::FIRST, Place::SECOND].map(|place| OwnData::new(place, params, language));
        let live = LiveText::new(LiveModel::new(language, params), recordings, params);
        let sources = Sources {
            recordings,
            own_data,
            other_data,
            live,
            passages: Passages::new(recordings),
            language,
            rare: OnDemand::new(RareSources::fetch),
        };
        if params.layout == Layout::Page {
            keep_drafts(sources);
        }
        let attributes = Attributes::watch(element, params, sources, earlier_files);
        let scenario = Scenario::new(sources, params);
        provide_context(language);
        provide_context(lazy_code);
        provide_context(theme::follow(element, root, params));
        let root = root.clone();
        effect(move || root.set_lang(language.words.read().get("language.code")));
        let is_settled = Condition::new(move || {
            scenario.absence() != Some(Absent::Loading)
                && !recordings.is_fetching()
                && (params.layout != Layout::Page || recordings.after_first_chart.holds())
                && language.is_loaded.holds()
                && live.is_idle.holds()
                && !own_data.is_reading()
                && !other_data.is_reading()
                && !lazy_code.is_awaited()
        });
        Self { scenario, sources, attributes, is_settled, tasks: Tasks::new() }
    }

    /// Until the current source is drawn from its exact logits; gives the reason if it cannot be.
    async fn ready(self) -> Answer {
        let recordings = self.sources.recordings;
        loop {
            self.is_settled.wait().await;
            painted().await;
            self.attributes.flush();
            if self.is_settled.holds() {
                break;
            }
        }
        let inexact = || recordings.failure().filter(|_| self.scenario.is_preview());
        match (self.sources.own_data.declared_failure().or_else(inexact), self.scenario.absence()) {
            (Some(failure), _) | (_, Some(Absent::Failed(failure))) => Err(failure),
            _ => Ok(JsValue::UNDEFINED),
        }
    }

    /// It rejects with an error in the user's language.
    fn promise(self, work: Task<JsValue>) -> Promise {
        let mut work = Some(work);
        Promise::new(&mut |resolve, reject| {
            let Some(work) = work.take() else { return };
            self.tasks.spawn(async move {
                _ = match work.await {
                    Ok(value) => resolve.call1(&JsValue::NULL, &value),
                    Err(failure) => {
                        self.sources.language.is_loaded.wait().await;
                        let text = self.sources.language.words.read().message(&failure);
                        reject.call1(&JsValue::NULL, &js_sys::Error::new(&text))
                    }
                };
            });
        })
    }
}

/// Freeing it removes the app and all it holds. `web/api.ts` documents the members.
#[wasm_bindgen]
pub struct Explorer {
    state: State,
    _mounted: Box<dyn Any>,
}

#[wasm_bindgen]
impl Explorer {
    /// Mounts in `root`, inside `element`. It shows once it has words.
    #[wasm_bindgen(constructor)]
    pub fn new(
        element: HtmlElement,
        root: HtmlElement,
        library: &Library,
        catalogue: Catalogue,
        earlier_files: Array,
    ) -> Self {
        let made = std::rc::Rc::new(std::cell::Cell::new(None));
        let (slot, library) = (made.clone(), library.clone());
        let mounted = leptos::mount::mount_to(root.clone(), move || {
            let state = untrack(|| State::new(&element, &root, library, catalogue, earlier_files));
            slot.set(Some(state));
            let State {
                scenario, sources, attributes: Attributes { rejected, page_url, .. }, ..
            } = state;
            view! { <Root scenario sources rejected page_url=Signal::derive(move || page_url.get()) /> }
        });
        Self { state: made.take().expect("mounting runs the closure"), _mounted: Box::new(mounted) }
    }

    /// With every attribute that has been set taken in.
    fn current(&self) -> State {
        self.state.attributes.flush();
        self.state
    }

    /// The element's `ready`.
    pub fn ready(&self) -> Promise {
        self.current().promise(Box::pin(self.state.ready()))
    }

    /// The element's `result`.
    pub fn result(&self) -> JsValue {
        self.current()
            .scenario
            .analysis()
            .map_or(JsValue::NULL, |analysis| result::result(&analysis))
    }

    /// The element's `summary`.
    pub fn summary(&self) -> Promise {
        let state = self.current();
        state.promise(Box::pin(async move {
            state.ready().await?;
            Ok(result::summary(&text_report(state.scenario, state.sources).await?))
        }))
    }

    /// The element's `state`.
    pub fn state(&self) -> JsValue {
        let entries = self.current().scenario.params.entries();
        object(&entries.iter().map(|(key, value)| (&**key, value.into())).collect::<Vec<_>>())
    }

    /// Takes an array of `[key, value]`.
    #[wasm_bindgen(js_name = setState)]
    pub fn set_state(&self, entries: &JsValue) {
        self.current().attributes.replace_state(&js_pairs(entries).collect::<Vec<_>>());
    }

    /// Takes the `[key, value]` of a link in the host page's prose.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&self, entries: &JsValue) {
        self.current().attributes.follow_link(&js_pairs(entries).collect::<Vec<_>>());
    }

    /// The user's files, which outlive a removal as attributes do.
    pub fn files(&self) -> Array {
        self.state.sources.own_data.files()
    }

    /// Takes an array of blobs.
    pub fn load(&self, files: Array) -> Promise {
        let state = self.current();
        let opening =
            state.sources.own_data.open_by(Cause::Script, Input::Files(files), String::new());
        state.promise(Box::pin(async move {
            opening.await?;
            state.ready().await
        }))
    }

    /// The element's `loadModel`.
    #[wasm_bindgen(js_name = loadModel)]
    pub fn load_model(&self) -> Promise {
        let model = self.current().sources.live.model;
        self.state.promise(lazy_task!(|model: LiveModel| -> JsValue {
            model.load().await.map(|()| JsValue::UNDEFINED)
        }))
    }

    /// The element's `generate`.
    pub fn generate(&self, prompt: &str, max_tokens: Option<f64>) -> Promise {
        let max_tokens = max_tokens.unwrap_or(DEFAULT_MAX_TOKENS);
        let state = self.current();
        let model = state.sources.live.model;
        let request = model.request(state.scenario.params, prompt, max_tokens as usize);
        state.promise(lazy_task!(|model: LiveModel,
                                  request: Request,
                                  max_tokens: f64|
         -> JsValue {
            if max_tokens < 0.0 || max_tokens.fract() != 0.0 {
                return Err(Message::new("live.bad_length"));
            }
            let runs = model.run(&[request], Box::new(drop)).await?;
            Ok(runs.first().map(Run::text).into())
        }))
    }
}
