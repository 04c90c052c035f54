//! What all figures of one element share.

use super::keys::SECTION_COUNT;
use super::own::OwnData;
use super::{Key, Library, Live, Load, Params, SideBySide, Source, library::Shelf, made_up};
use crate::chart::Palette;
use crate::host::{self, Host};
use crate::text::Words;
use leptos::prelude::*;
use nucleus_data::Message;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The whole app.
    Page,
    /// A figure in someone else's page.
    Figure,
}

/// What the charts need to know of the CSS and the screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub palette: Palette,
    pub font: String,
    pub pixel_ratio: f64,
}

#[derive(Clone)]
pub struct Visit {
    /// The figure's [`Params::entries`].
    pub entries: Vec<String>,
    pub guess: Option<usize>,
}

/// The way out to the browser. Its callbacks do nothing once the element is gone.
#[derive(Clone, Copy)]
pub struct Outside(StoredValue<Host, LocalStorage>);

type Answer = Result<JsValue, Message>;

impl Outside {
    pub fn host(self) -> Host {
        self.0.get_value()
    }

    /// For callbacks that touch a view's own signals: these do nothing once that view is gone.
    pub fn for_this_view(self) -> Self {
        Self(StoredValue::new_local(self.host()))
    }

    pub fn then(self, promise: js_sys::Promise, done: impl FnOnce(Answer) + 'static) {
        self.then_boxed(promise, Box::new(done));
    }

    fn then_boxed(self, promise: js_sys::Promise, done: Box<dyn FnOnce(Answer)>) {
        wasm_bindgen_futures::spawn_local(async move {
            let answer = wasm_bindgen_futures::JsFuture::from(promise).await;
            if !self.0.is_disposed() {
                done(answer.map_err(|error| host::message(&error)));
            }
        });
    }

    /// A function for JavaScript to call, which its garbage collector frees.
    pub fn listener(self, listen: Box<dyn Fn(JsValue)>) -> JsValue {
        let guarded = move |value| {
            if !self.0.is_disposed() {
                listen(value);
            }
        };
        Closure::<dyn Fn(JsValue)>::new(guarded).into_js_value()
    }
}

#[derive(Clone, Copy)]
pub struct App {
    pub outside: Outside,
    pub layout: Layout,
    pub words: RwSignal<Arc<Words>>,
    pub words_failure: RwSignal<Option<Message>>,
    pub look: RwSignal<Look>,
    pub params: Params,
    /// Names and values from a link or attribute that could not be used.
    pub rejected: RwSignal<Vec<(String, String)>>,
    /// A slider or handle is held, so the bar scale holds still.
    pub dragging: RwSignal<bool>,
    pub shelf: Shelf,
    pub own: OwnData,
    pub live: Live,
    pub side_by_side: SideBySide,
    /// Each section of the lesson as it was left.
    pub lesson: StoredValue<[Option<Visit>; SECTION_COUNT]>,
}

fn flag(rejected: RwSignal<Vec<(String, String)>>, name: &str, value: Option<String>) {
    if value.is_some() || rejected.read_untracked().iter().any(|entry| entry.0 == name) {
        let mut list = rejected.write();
        list.retain(|entry| entry.0 != name);
        list.extend(value.map(|value| (name.into(), value)));
    }
}

impl App {
    pub fn new(host: Host, library: Library, layout: Layout) -> Self {
        let outside = Outside(StoredValue::new_local(host));
        let rejected = RwSignal::<Vec<(String, String)>>::default();
        let params = Params::new(Callback::new(move |(key, value): (Key, String)| {
            flag(rejected, key.name(), None);
            outside.host().changed(key.name(), &value);
        }));
        let shelf = Shelf::new(outside, library);
        Self {
            outside,
            layout,
            words: RwSignal::default(),
            words_failure: RwSignal::new(None),
            look: RwSignal::default(),
            params,
            rejected,
            dragging: RwSignal::new(false),
            shelf,
            own: OwnData::new(),
            live: Live::new(outside, shelf, params),
            side_by_side: SideBySide::new(),
            lesson: StoredValue::default(),
        }
    }

    /// Notes that `value` could not be used for `name`; `None` withdraws that.
    pub fn flag(self, name: &str, value: Option<String>) {
        flag(self.rejected, name, value);
    }

    /// Whether `params` drive the whole app, not a figure in it or in another page.
    pub fn is_page(self, params: Params) -> bool {
        self.layout == Layout::Page && params == self.params
    }

    /// Whether the figure with `params` has this optional part. The page has them all.
    pub fn shows(self, params: Params, part: &str) -> bool {
        self.is_page(params) || params.lists(Key::Show, part)
    }

    pub fn here() -> Self {
        expect_context()
    }

    pub fn host(self) -> Host {
        self.outside.host()
    }

    /// The source that goes by `name`, starting to load it if need be.
    pub fn source(self, name: &str, params: Params) -> Load<Source> {
        match name {
            "own" => self.own.source(params.number(Key::Position) as usize - 1),
            "live" => self.live.source(),
            _ if super::RECORDED.contains(&name) => self.shelf.example(name),
            _ => {
                let words = self.words.get();
                let (prompt, labels) =
                    (words.of("made_up_prompt", name), words.of("made_up_tokens", name));
                let made =
                    made_up::source(name, &prompt, &labels, &|| params.number(Key::Steepness));
                made.map_or(Load::Pending, Load::Ready)
            }
        }
    }
}
